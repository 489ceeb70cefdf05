import { describe, expect, it } from 'vitest';
import { RoomDriver } from '../../../room/testing/room-driver';
import { STARTER_BOARD, STARTER_MOVES } from '../../../traps/board';
import { solvePar } from '../../../traps/par';
import { race } from '../race';
import { RaceTable } from '../testing/table';

const PAR = solvePar(STARTER_BOARD, 0, STARTER_MOVES);

const practising = (maxTries: number | null, mode: any = 'classic') =>
  RaceTable.running({ settings: { mode, board: 'starter' }, practice: { maxTries } }).work();

function tryRoute(table: RaceTable, route: string) {
  table.walk(0, route);
  table.send(0, { type: 'finish' });
  return table.work();
}

const routeShown = (table: RaceTable) => table.sight(0).seat.records.at(-1)!.review!.par!.route;

describe('three tries', () => {
  it('withholds the route until the last, and counts the best', () => {
    const table = practising(3);
    for (const route of ['D', 'DR']) {
      expect(JSON.stringify(tryRoute(table, route).sight(0))).not.toContain(PAR.route);
      expect(race.solo!.result(table.state, 0)!.isSettled).toBe(false);
      expect(table.send(0, { type: 'retry' })).toBeUndefined();
    }
    expect(routeShown(tryRoute(table, 'R'))).toBe(PAR.route);
    expect(table.send(0, { type: 'retry' })).toBe('no-tries-left');
    expect(race.solo!.result(table.state, 0)).toMatchObject({
      score: 10,
      tries: [0, 10, 0],
      isSettled: true,
      walk: { route: 'DR' },
    });
  });

  it('ends early with par, or by giving up', () => {
    const [made, given] = [tryRoute(practising(3), PAR.route), tryRoute(practising(3), 'D')];
    given.send(0, { type: 'reveal' });
    for (const table of [made, given])
      expect([routeShown(table), table.send(0, { type: 'retry' })]).toEqual([PAR.route, 'no-tries-left']);
  });

  it('has no undo, hint or fresh start in the middle of a try', () => {
    const table = practising(3);
    table.walk(0, 'D');
    expect((['undo', 'hint', 'retry'] as const).map((type) => table.send(0, { type }))).toEqual([
      'wrong-mode',
      'wrong-mode',
      'already-begun',
    ]);
  });
});

describe('with help', () => {
  it('takes back a gem with the move that took it', () => {
    const table = practising(null);
    const before = (table.walk(0, 'D'), table.sight(0));
    table.walk(0, 'R');
    table.send(0, { type: 'undo' });
    expect(table.sight(0)).toEqual(before);
  });

  it('hints from where one stands, and says what can still be had', () => {
    const table = practising(null);
    table.walk(0, 'RRRRDD');
    table.send(0, { type: 'hint' });
    table.send(0, { type: 'hint' });
    expect(table.work().sight(0).table.practice).toMatchObject({ hints: 1, hint: { move: 'D', score: 30 } });
  });

  it('keeps hidden traps hidden until the solution is asked for, which then counts as help', () => {
    const table = tryRoute(practising(null, 'fog'), 'RRRD');
    const traps = () =>
      table.sight(0).seat.records[0]!.course.board.tiles.filter((tile) => tile === 'trap').length;
    expect([traps(), table.sight(0).table.course!.board.tiles.includes('trap')]).toEqual([1, false]);
    const { walk, isSettled } = race.solo!.result(table.state, 0)!;
    expect([walk!.board.tiles.filter((tile) => tile === 'trap').length, isSettled]).toEqual([1, false]);
    table.send(0, { type: 'reveal' });
    expect(traps()).toBe(4);
    table.send(0, { type: 'retry' });
    expect(table.sight(0).table.practice).toMatchObject({ hints: 1, showsSolution: false });
  });
});

describe('any race', () => {
  it('can be tried again alone, on the same board, and a series counts the last try', () => {
    const table = RaceTable.running({ settings: { mode: 'classic', rounds: 2 } });
    const { board } = tryRoute(table, '').state.course!;
    expect(routeShown(table)).not.toBe('');
    const route = routeShown(table);
    table.send(0, { type: 'retry' });
    expect(tryRoute(table, route).state.course!.board).toBe(board);
    expect(table.state.records.map(({ totals }) => totals[0]!.score)).toEqual([
      table.record.review!.par!.score,
    ]);
  });

  it('cannot be, with another person in it', () => {
    const table = RaceTable.running({ settings: { mode: 'classic' } }, 2);
    table.send(0, { type: 'end' });
    expect([table.send(0, { type: 'retry' }), race.solo!.result(table.work().state, 0)]).toEqual([
      'not-alone',
      null,
    ]);
  });
});

it('allows no second try in a cup, and nobody else into a room for one', () => {
  const driver = new RoomDriver('race', { settings: { mode: 'classic', board: 'starter' }, begin: true }, 1);
  driver.play(0, { type: 'end' });
  Object.assign(driver.room.tables[0]!.round, { isOfCup: true });
  expect(driver.play(0, { type: 'retry' })).toEqual({ code: 'not-alone' });
  Object.assign(driver.room.members[0]!, { isAlone: true });
  expect(driver.knock('screen', false, { sponsorHash: 'seat0' })).toEqual({ code: 'room-locked' });
});
