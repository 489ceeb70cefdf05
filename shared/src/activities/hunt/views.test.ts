import { expect, test } from 'vitest';
import { range } from '../../core/lists';
import { pick } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { diff } from '../../protocol/patch';
import { MODES } from '../word-games/modes';
import type { HuntCommand } from './commands';
import { hunt } from './hunt';
import { sampleDraft } from './testing/sample';
import { BONUS, LINES, Table, WRONG } from './testing/table';

const MOVES: HuntCommand[] = [
  ...[...Object.values(LINES), BONUS, WRONG].map((line) => ({ type: 'mark', line }) as const),
  ...range(4).map((move) => ({ type: 'hint', word: move >> 1, step: move % 2 ? 2 : 1 }) as const),
];

test('clues are listed in their own order, and their words are not sent', () => {
  const { view } = new Table({ settings: { list: 'clues' } });
  const clues = ['A dear metal', 'Cooks use them', 'Flat', 'Halt', 'What cans are made of'];
  expect(view.course!.list).toEqual(clues.map((text) => ({ text, isClue: true })));
  expect(JSON.stringify(view)).not.toMatch(/platinum|level|quartz|zeppelin|well done/i);
});

test('two puzzles with the same letters and clues look the same, whatever their answers', () => {
  const draft = sampleDraft();
  const clues = draft.words.map(({ clue }) => clue);
  const words = draft.words.map((word, at) => (at < 5 ? { ...word, clue: clues[(at + 1) % 5]! } : word));
  const [one, other] = [draft, { ...draft, words }].map(
    (draft) => new Table({ source: { kind: 'draft', draft }, settings: { list: 'clues' } }),
  );
  expect([one!.view, one!.seat(1)]).toEqual([other!.view, other!.seat(1)]);
});

test('the end shows the key, the finders, the message and what was left out', () => {
  const table = new Table({ settings: { mode: 'own' } });
  table.mark(2, LINES.tin);
  expect(table.view).toMatchObject({ key: null, finds: [] });
  table.send(0, { type: 'end' });
  expect(table.view.key).toMatchObject({ message: { text: 'Well done' }, leftOut: ['zeppelin'] });
  expect(table.view.key!.words.slice(4)).toEqual([
    { word: 4, label: 'tin', line: LINES.tin, by: [2] },
    { word: 5, label: 'quartz', line: BONUS, by: [] },
  ]);
});

test('without live standings, rivals on their own copies change nothing that one sees but one’s place', () => {
  const random = seededRandom('rivals');
  const [busy, idle] = range(2).map(() => new Table({ settings: { mode: 'own', liveStandings: false } }));
  for (let move = 0; move < 60; move++) {
    busy!.send(1 + random.below(2), pick(MOVES, random));
    expect(busy!.events.flatMap(hunt.cues).filter(({ to }) => to === 'table' || to === 0)).toEqual([]);
    expect([busy!.view, busy!.seat(0)]).toEqual([idle!.view, idle!.seat(0)]);
  }
  for (const table of [busy!, idle!]) table.send(0, { type: 'end' });
  expect(busy!.view).toEqual(idle!.view);
  expect(diff(idle!.seat(0), busy!.seat(0))).toEqual([[['standing', 'place'], 3]]);
});

test('without live standings, a shared list names no finders', () => {
  const table = new Table({ settings: { mode: 'grab', liveStandings: false } });
  table.mark(1, LINES.tin);
  expect(table.view).toMatchObject({ finds: [{ label: 'tin', by: [] }], scores: [] });
});

test.each(MODES)(
  'in %s, a seat changes only when it is touched, and a move touches only its maker',
  (mode) => {
    const random = seededRandom(mode);
    const table = new Table({ settings: { mode } });
    for (let move = 0; move < 60; move++) {
      const before = table.players.map((member) => table.seat(member));
      const mover = pick(table.players, random);
      table.send(mover, pick(MOVES, random));
      const touched = table.events.flatMap((event) => hunt.touches(event, table.state));
      expect(touched.filter((member) => member !== mover)).toEqual([]);
      for (const member of table.players.filter((one) => !touched.includes(one))) {
        expect(table.seat(member)).toEqual(before[member]);
      }
    }
  },
);

test('a find among 200 players changes one score in the table’s view', () => {
  const table = new Table({ settings: { mode: 'own' } }, { players: range(200) });
  const before = table.view;
  table.mark(150, LINES.tin);
  expect(diff(before, table.view)).toEqual([[['scores', 150, 'found'], 1]]);
});

test.each(MODES)('lines are shared live only in Together: %s', (mode) => {
  expect(hunt.presence!(new Table({ settings: { mode } }).state) !== null).toBe(mode === 'together');
});
