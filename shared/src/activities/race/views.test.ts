import { dequal } from 'dequal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff } from '../../protocol/patch';
import { MOVES } from '../../traps/board';
import type { RaceCommand } from './commands';
import { MODES } from './modes/mode-of';
import { predictRace } from './predict';
import { race } from './race';
import type { Level } from '../bots';
import { drawn } from './testing/boards';
import { RaceTable } from './testing/table';

const WATCHER = 9;
const BOARD = drawn('S..*', '..x.', '....', '*.x*');

describe('Fog', () => {
  const foggy = (board = BOARD, seed = 'one') =>
    RaceTable.running({ board, seed, settings: { mode: 'fog', moves: 12 } }, 2);

  it('shows the number on each visited cell, and a trap once it is stepped on', () => {
    const table = foggy();
    table.walk(0, 'RDR');
    expect(table.sight(0).seat.own).toMatchObject({
      score: -10,
      survey: { counts: { 0: 0, 1: 1, 5: 1, 6: 0 }, traps: [6] },
    });
    expect(table.sight(0).table.course!.board.tiles).not.toContain('trap');
    expect(race.cues(table.events.at(-1)!)).toEqual([{ to: 0, cue: { type: 'trap', member: 0, cell: 6 } }]);
  });

  it('keeps a racer’s flags, on the board only', () => {
    const table = foggy();
    for (const [cell, flagged] of [
      [6, true],
      [7, true],
      [7, true],
      [6, false],
    ] as const)
      table.send(0, { type: 'flag', cell, flagged });
    expect(table.send(0, { type: 'flag', cell: 16, flagged: true })).toBe('no-such-cell');
    expect(table.sight(0).seat.own!.flags).toEqual([7]);
  });

  it('looks the same whatever the hidden traps, the seed, and a rival’s route and flags', () => {
    const [one, other] = [foggy(), foggy(drawn('S..*', '..x.', '....', '*x.*'), 'other')];
    // The target is public, and would otherwise differ with the board.
    other.state = { ...other.state, course: { ...other.state.course!, target: one.state.course!.target } };
    one.walk(1, 'RR');
    other.walk(1, 'DD');
    other.send(1, { type: 'flag', cell: 9, flagged: true });
    for (const table of [one, other]) {
      table.walk(0, 'RD');
      table.send(0, { type: 'finish' });
    }
    for (const viewer of [0, WATCHER]) expect(one.sight(viewer)).toEqual(other.sight(viewer));
    expect(one.sight(1)).not.toEqual(other.sight(1));
  });

  it('hides the traps of the room’s own board in the lobby, and shows everything at the end', () => {
    expect(
      new RaceTable({ board: BOARD, settings: { mode: 'fog' } }).sight(0).table.preview!.tiles,
    ).not.toContain('trap');
    const table = foggy();
    table.walk(1, 'DD');
    table.send(0, { type: 'end' });
    expect(table.sight(0).seat.records).toMatchObject([
      { course: { board: BOARD }, runs: [{}, { route: 'DD' }] },
    ]);
  });
});

it('Plan looks the same whatever a rival has written', () => {
  const [one, other] = ['3R', 'DDDUU'].map((text) => {
    const table = RaceTable.running({ board: BOARD, seed: text, settings: { mode: 'plan' } }, 3).work();
    table.send(0, { type: 'plan', text: 'D', ready: true });
    table.send(1, { type: 'plan', text, ready: true });
    return table;
  });
  for (const viewer of [0, 2, WATCHER]) expect(one!.sight(viewer)).toEqual(other!.sight(viewer));
  expect(one!.sight(2).table.racers.map(({ isFinished }) => isFinished)).toEqual([true, true, false]);
});

it('without live standings, tells a racer nothing of a rival but their own place', () => {
  const [one, other] = ['RD', 'RDDD'].map((route) => {
    const table = RaceTable.running(
      { settings: { mode: 'classic', board: 'starter', liveStandings: false } },
      2,
    );
    table.send(0, { type: 'finish' });
    table.walk(1, route);
    const during = table.sight(0);
    table.send(1, { type: 'finish' });
    expect(table.events.flatMap(race.cues).map(({ to }) => to)).toContain(1);
    expect(table.events.flatMap(race.cues).filter(({ to }) => to !== 1)).toEqual([]);
    return { during, after: table.work().sight(0) };
  });
  expect(one).toEqual(other);
  expect(one!.after.seat.records).toMatchObject([{ entrants: 2, standings: [{ member: 0, place: 2 }] }]);
});

it('a step among 200 racers touches one seat and makes a small patch', () => {
  const table = RaceTable.running({ settings: { mode: 'classic', board: 'starter' } }, 200);
  for (let member = 1; member < 150; member++) table.send(member, { type: 'finish' });
  const before = table.sight(0);
  table.walk(0, 'D');
  expect(race.touches(table.events.at(-1)!, table.state)).toEqual([0]);
  expect(JSON.stringify(diff(before, table.sight(0))).length).toBeLessThan(200);
});

describe.each(MODES)('in any %s race', (mode) => {
  const action = fc.record({
    member: fc.nat(2),
    move: fc.constantFrom(...MOVES),
    kind: fc.constantFrom(...(['step', 'step', 'step', 'step', 'step', 'flag', 'plan', 'finish'] as const)),
  });

  function play(bots: Level[], check: (table: RaceTable, member: number, command: RaceCommand) => void) {
    fc.assert(
      fc.property(fc.array(action, { minLength: 20, maxLength: 60 }), (actions) => {
        const table = RaceTable.running({ board: BOARD, settings: { mode, bots } }, 3);
        for (const { member, move, kind } of actions) {
          const from = table.wait(200).racer(member).at;
          const commands = {
            step: { type: 'step', from, move },
            flag: { type: 'flag', cell: from, flagged: move < 'R' },
            plan: { type: 'plan', text: move, ready: move === 'R' },
            finish: { type: 'finish' },
          } as const;
          check(table, member, commands[kind]);
        }
      }),
      { numRuns: 25 },
    );
  }

  it('every seat that changes is among those touched', () => {
    const seats = (table: RaceTable) => [0, 1, 2, WATCHER].map((id) => ({ id, seat: table.sight(id).seat }));
    play(['easy'], (table, member, command) => {
      const before = seats(table);
      table.events = [];
      table.send(member, command);
      table.wait(400).work();
      const touched = table.events.flatMap((event): readonly unknown[] =>
        [race.touches(event, table.state)].flat(),
      );
      const changed = seats(table).filter((now, index) => !dequal(now, before[index]));
      if (!touched.includes('table'))
        expect(touched).toEqual(expect.arrayContaining(changed.map(({ id }) => id)));
    });
  });

  it('a prediction is what the server then says, hidden outcomes apart', () => {
    play([], (table, member, command) => {
      const predicted = predictRace(table.sight(member), command, member).seat.own!;
      const { score } = table.racer(member);
      if (table.send(member, command) || table.state.phase === 'over') return;
      const { own } = table.sight(member).seat;
      const isSurprise = own!.survey?.traps.length !== predicted.survey?.traps.length;
      expect(predicted).toEqual({ ...own, survey: predicted.survey, score: isSurprise ? score : own!.score });
    });
  });
});
