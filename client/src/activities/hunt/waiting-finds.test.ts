import { reversed, type Line } from '@gridhall/shared/activities/hunt/line';
import { BONUS, LINES, Table, WRONG } from '@gridhall/shared/activities/hunt/testing/table';
import { expect, test } from 'vitest';
import { waitingFinds } from './waiting-finds';

const waitingAt = ({ view }: Table, lines: Line[]) => waitingFinds(view.course!, view.finds, lines, 1);

test('waiting lines cross off just what the server will', () => {
  const table = new Table();
  table.mark(0, LINES.tin);
  const backwards = [LINES.platinum, LINES.level, LINES.stop].map(reversed);
  const lines = [LINES.tin, WRONG, LINES.level, ...backwards, LINES.stop, LINES.stop];
  const waiting = waitingAt(table, lines);
  expect(waiting.map(({ label }) => label)).toEqual(['level', 'platinum', 'pots', 'stop']);
  for (const line of lines) table.mark(1, line);
  expect(waiting).toEqual(table.view.finds.slice(1));
});

test('a bonus word, or a word behind a clue, is left to the server', () => {
  expect(waitingAt(new Table(), [BONUS])).toEqual([]);
  expect(waitingAt(new Table({ settings: { list: 'clues' } }), [LINES.tin])).toEqual([]);
});
