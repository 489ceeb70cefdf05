import { reversed } from '@gridhall/shared/activities/hunt/line';
import { LINES, Table, WRONG } from '@gridhall/shared/activities/hunt/testing/table';
import { expect, test } from 'vitest';
import { nearlyMarked } from './nearly';

const short = (length: number) => ({ ...LINES.platinum, length });

test('a line along most of a word names it, either way round, until it is found', () => {
  const table = new Table();
  const named = () =>
    [short(6), reversed(short(6)), short(4), WRONG].map((line) =>
      nearlyMarked(table.view.course!, table.view.finds, line),
    );
  expect(named()).toEqual(['platinum', 'platinum', null, null]);
  table.mark(0, LINES.platinum);
  expect(named()).toEqual([null, null, null, null]);
});

test('the end of a word names it too, but a decoy of its start does not', () => {
  const course = {
    size: { rows: 2, cols: 7 },
    cells: [...'LECHIEN', ...'LECHIXX'],
    list: [{ text: 'le chien', isClue: false }],
    spellings: ['LECHIEN'],
  } as any;
  expect(nearlyMarked(course, [], { row: 1, col: 0, direction: 'E', length: 5 })).toBeNull();
  expect(nearlyMarked(course, [], { row: 0, col: 2, direction: 'E', length: 5 })).toBe('le chien');
});

test('a word behind a clue is never named', () => {
  const { view } = new Table({ settings: { list: 'clues' } });
  expect(nearlyMarked(view.course!, [], short(6))).toBeNull();
});
