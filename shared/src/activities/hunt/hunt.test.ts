import { describe, expect, test } from 'vitest';
import { range } from '../../core/lists';
import { MODES } from '../word-games/modes';
import { hunt } from './hunt';
import { reversed } from './line';
import { AWAY_PATIENCE_MS } from '../waits';
import { FINALE_MS } from '../waits';
import { MISSES, REACTING, SHARE_MS } from './pace';
import { predictHunt } from './predict';
import { BONUS, line, LINES, Table, WRONG } from './testing/table';

const labels = (finds: readonly { label: string }[]) => finds.map(({ label }) => label);
const places = (table: Table) => table.view.standings.map(({ member, place }) => [member, place]);

describe('marking', () => {
  test('a word counts from either end, and is kept from its first letter', () => {
    const table = new Table();
    table.mark(1, reversed(LINES.platinum));
    expect(table.view.finds).toMatchObject([{ label: 'platinum', line: LINES.platinum, by: [1] }]);
  });

  test('a palindrome counts once', () => {
    const table = new Table();
    expect([table.mark(0, LINES.level), table.mark(0, reversed(LINES.level))]).toEqual([
      'found',
      'already-found',
    ]);
  });

  test('a word counts inside another', () => {
    const table = new Table();
    table.mark(0, line(0, 3, 'E', 3));
    expect(table.view.finds).toMatchObject([{ label: 'tin', line: line(0, 3, 'E', 3) }]);
  });

  test('a line that spells two words finds one each time, the marked way first', () => {
    const table = new Table();
    const outcomes = range(3).map(() => table.mark(0, reversed(LINES.stop)));
    expect(outcomes).toEqual(['found', 'found', 'already-found']);
    expect(labels(table.view.finds)).toEqual(['pots', 'stop']);
  });

  test('a line off the grid, or before the start, is refused', () => {
    const table = new Table();
    expect(table.mark(0, line(0, 8, 'E', 3))).toBe('not-a-line');
    table.now--;
    expect(table.mark(0, LINES.tin)).toBe('too-early');
  });

  test('a burst of wrong lines holds up right ones too, for that player and for a moment', () => {
    const table = new Table();
    expect(new Set(range(MISSES.burst).map(() => table.mark(0, WRONG)))).toEqual(new Set(['missed']));
    expect([table.mark(0, LINES.tin), table.mark(1, LINES.level)]).toEqual(['slow-down', 'found']);
    table.wait(MISSES.interval);
    expect(table.mark(0, LINES.tin)).toBe('found');
  });

  test('a mark is predicted as pending, right or wrong, and as nothing more', () => {
    const table = new Table();
    const sight = { table: table.view, seat: table.seat(0) };
    const predicted = predictHunt(sight, { type: 'mark', line: LINES.tin });
    expect(predicted).toEqual({ table: sight.table, seat: { ...sight.seat, pending: [LINES.tin] } });
  });
});

describe('modes', () => {
  test('Together gives a word to its first finder alone', () => {
    const table = new Table();
    expect([table.mark(0, LINES.tin), table.mark(1, LINES.tin)]).toEqual(['found', 'already-found']);
  });

  test('a shared list is not one player’s to give up', () => {
    expect(new Table().send(0, { type: 'finish' })).toBe('wrong-mode');
  });

  test('Grab shares a word for half a second from its first find, once each', () => {
    const table = new Table({ settings: { mode: 'grab' } });
    expect([table.mark(2, LINES.tin), table.mark(2, LINES.tin)]).toEqual(['found', 'already-found']);
    table.wait(SHARE_MS);
    expect(table.mark(1, LINES.tin)).toBe('found');
    table.wait(1);
    expect(table.mark(0, LINES.tin)).toBe('already-found');
    expect(table.view.finds[0]!.by).toEqual([2, 1]);
  });

  test('Grab’s last word can be shared, and bonus words are not waited for', () => {
    const table = new Table({ settings: { mode: 'grab' } });
    table.markAll(0);
    table.wait(SHARE_MS);
    expect(table.mark(1, LINES.pots)).toBe('found');
    table.wait(FINALE_MS);
    expect(table.view.phase).toBe('over');
  });

  test('Own copy ends when each has found all or given up', () => {
    const table = new Table({ settings: { mode: 'own' } });
    table.markAll(0);
    table.markAll(1);
    expect(hunt.deadline!(table.state)).toBeNull();
    table.send(2, { type: 'finish' });
    expect(table.mark(2, LINES.tin)).toBe('not-playing');
    table.wait(FINALE_MS);
    expect(places(table)).toEqual([[0, 1], [1, 1], [2, 3]]); // prettier-ignore
  });

  test('those who have finished wait only so long for someone away, counted afresh after a restart', () => {
    const table = new Table({ settings: { mode: 'own' } }, { players: [0, 1] });
    table.markAll(0);
    table.notify({ type: 'left', member: 1 });
    table.wait(AWAY_PATIENCE_MS - 1);
    table.notify({ type: 'woke' });
    expect(hunt.deadline!(table.state)).toBeNull();
    table.notify({ type: 'arrived', member: 0 });
    expect(hunt.deadline!(table.state)).toBe(table.now + AWAY_PATIENCE_MS);
  });

  test('a latecomer plays at once, until the same deadline; a spectator is not seated', () => {
    const table = new Table({ settings: { timeLimit: 60 } }, { players: [0] });
    table.wait(59_999);
    table.players = [0, 1];
    for (const member of [1, 2]) table.notify({ type: 'arrived', member });
    expect([table.mark(1, LINES.tin), table.mark(2, LINES.level)]).toEqual(['found', 'not-playing']);
    table.now++;
    expect(table.mark(1, LINES.level)).toBe('not-playing');
    table.wait(0);
    expect(table.view.phase).toBe('over');
  });

  test('in Grab a friend who is away stays in the standings, with nothing found', () => {
    const table = new Table({ settings: { mode: 'grab' } });
    table.mark(0, LINES.tin);
    table.notify({ type: 'left', member: 1 });
    expect(table.view.scores.map(({ member }) => member)).toEqual([0, 1, 2]);
    table.send(0, { type: 'end' });
    expect(places(table)).toEqual([[0, 1], [1, 2], [2, 2]]); // prettier-ignore
  });

  test.each(MODES)('in %s, a friend who was away at the start plays on their return', (mode) => {
    const table = new Table({ settings: { mode } }, { players: [0] });
    table.players = [0, 1];
    table.notify({ type: 'arrived', member: 1 });
    expect(table.mark(1, LINES.tin)).toBe('found');
    expect(table.view.scores).toMatchObject([{ found: 0 }, { member: 1, found: 1 }]);
  });

  test('a removed member’s words count towards the end of a shared list, and are theirs in its key', () => {
    const table = new Table();
    for (const word of [LINES.platinum, LINES.tin, LINES.level]) table.mark(1, word);
    table.notify({ type: 'removed', member: 1 });
    for (const word of [LINES.stop, LINES.pots]) table.mark(0, word);
    table.wait(FINALE_MS);
    const theirs = table.view.key!.words.filter(({ by }) => by.includes(1));
    expect(labels(theirs)).toEqual(['level', 'platinum', 'tin']);
  });

  test('a removed member’s words stay found, but they are not ranked', () => {
    const table = new Table();
    table.mark(1, LINES.tin);
    table.notify({ type: 'removed', member: 1 });
    expect(labels(table.view.finds)).toEqual(['tin']);
    expect(table.view.scores.map(({ member }) => member)).toEqual([0, 2]);
  });
});

describe('hints and ranking', () => {
  test('a hint gives the first letter, then the direction, each once', () => {
    const table = new Table();
    const level = table.view.course!.list.findIndex(({ text }) => text === 'level');
    const hint = (member: number, step: 1 | 2) => table.send(member, { type: 'hint', word: level, step });
    expect([hint(0, 2), hint(0, 1), hint(1, 1)]).toEqual(['no-such-hint', 'hinted', 'no-such-hint']);
    expect(table.view.hints).toEqual([{ word: level, start: { row: 2, col: 0 }, direction: null }]);
    hint(1, 2);
    expect(table.view.hints[0]!.direction).toBe('SE');
  });

  test('a bonus word has no hint', () => {
    expect(new Table().send(0, { type: 'hint', word: 5, step: 1 })).toBe('no-such-hint');
  });

  test.each([
    [false, [1, 2, 2, 4]],
    [true, [1, 2, 3, 4]],
  ])('rank is by words, then hints; by time too: %s', (ranksByTime, expected) => {
    const table = new Table({ settings: { mode: 'own', ranksByTime } }, { players: [0, 1, 2, 3] });
    table.send(3, { type: 'hint', word: 0, step: 1 });
    for (const member of [3, 1, 2, 0]) {
      table.wait(1000);
      table.mark(member, LINES.tin);
    }
    table.mark(0, BONUS);
    table.send(0, { type: 'end' });
    expect(places(table)).toEqual(expected.map((place, member) => [member, place]));
  });
});

test('only a host directs, and only in the lobby', () => {
  const table = new Table({ begin: false });
  expect(table.send(1, { type: 'begin' })).toBe('host-only');
  table.send(0, { type: 'begin' });
  expect(table.send(0, { type: 'configure', settings: { list: 'words' } })).toBe('already-begun');
  expect(table.send(1, { type: 'end' })).toBe('host-only');
});

test('a flood of reactions is dropped', () => {
  const table = new Table();
  const outcomes = range(50).map(() => table.send(1, { type: 'react', reaction: 'wow' }));
  expect(outcomes.filter(Boolean)).toHaveLength(REACTING.burst);
});

test('in a matched list, a find counts only for the clue that is selected', () => {
  const table = new Table({ settings: { list: 'matched' } });
  const { list } = table.view.course!;
  const clued = table.state.course!.puzzle.words.flatMap(({ label, clue }, word) =>
    clue && word < list.length ? { label, word } : [],
  );
  const [one, other] = clued.map(({ label, word }) => ({ word, line: LINES[label as 'tin'] }));
  for (const word of [other!.word, undefined]) {
    table.send(0, { type: 'mark', line: one!.line, ...(word !== undefined && { word }) });
    expect(table.events).toMatchObject([{ type: 'missed', isOtherClue: true }]);
  }
  expect(table.send(0, { type: 'mark', ...one! })).toBe('found');
  expect(table.mark(0, BONUS)).toBe('found');
});
