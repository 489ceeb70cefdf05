import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/lists';
import { cellsWith } from '../../../../traps/board';
import { RaceTable } from '../../testing/table';
import { BEAT_BY_BEAT, revealOf } from './reveal';

/** Cells count from 0, seven to a row, and the start is 24. */
const [GEM, FAR_GEM, BARE, FIRE] = [26, 27, 10, 0];

function ambush(players: number) {
  const table = RaceTable.running({ settings: { mode: 'ambush' } }, players);
  const course = table.state.course!;
  const tiles = range(49).map((cell) =>
    cell === GEM || cell === FAR_GEM ? 'item' : cell === FIRE ? 'trap' : 'empty',
  );
  table.state = { ...table.state, course: { ...course, board: { ...course.board, tiles } } };
  return table;
}

const plan = (table: RaceTable, member: number, text: string, traps: number[], ready = true) =>
  table.send(member, { type: 'plan', text, traps, ready });
const scores = (table: RaceTable) => table.state.racers.map(({ score }) => score);

it('is five rounds of 40 s, from the centre of a new board with seven gems', () => {
  const boards = range(8).map((seed) => {
    const table = RaceTable.running({ settings: { mode: 'ambush' } }, 2, `seed${seed}`);
    const { board, start, startsAt, endsAt } = table.state.course!;
    expect([table.state.settings.rounds, endsAt! - startsAt, start]).toEqual([5, 40_000, 24]);
    return board;
  });
  for (const board of boards) expect(cellsWith(board, 'item')).toHaveLength(7);
  expect(new Set(boards.map(({ tiles }) => tiles.join())).size).toBe(8);
});

describe('hiding', () => {
  it.each([
    [2, 3],
    [3, 2],
    [4, 2],
    [5, 1],
  ])('gives each of %i players %i traps', (players, most) => {
    const table = ambush(players);
    expect(plan(table, 0, '', [1, 2, 3, 4].slice(0, most + 1))).toBe('too-many-traps');
    expect(plan(table, 0, '', [1, 2, 3].slice(0, most))).toBeUndefined();
  });

  it.each([
    [[24], 'trap-near-start'],
    [[25], 'trap-near-start'],
    [[17], 'trap-near-start'],
    [[FIRE], 'no-place-for-trap'],
    [[49], 'no-place-for-trap'],
    [[BARE, BARE], 'no-place-for-trap'],
    [[GEM, BARE], undefined],
  ])('on %j gives %s', (traps, refusal) => expect(plan(ambush(2), 0, 'R', traps)).toBe(refusal));

  it('changes nothing that a rival or a watcher is sent', () => {
    const [one, other] = [ambush(2), ambush(2)];
    plan(one, 0, 'RRR', [GEM, BARE]);
    plan(other, 0, 'L', [1]);
    for (const viewer of [1, 9]) expect(one.sight(viewer)).toEqual(other.sight(viewer));
    expect(one.sight(0).seat.own).toMatchObject({ plan: 'RRR', traps: [GEM, BARE] });
  });
});

describe('the reveal', () => {
  it('costs 10 for a cell, once, pays each who hid there, and spares one’s own traps', () => {
    const table = ambush(3);
    plan(table, 0, 'RRRLR', [FAR_GEM]);
    plan(table, 1, '', [GEM, BARE]);
    plan(table, 2, '', [GEM]);
    expect(scores(table)).toEqual([10, 10, 10]);
    expect(revealOf(table.record)).toEqual({
      springs: [{ step: 2, cell: GEM, victim: 0, hiders: [1, 2] }],
      hidden: [
        { member: 0, traps: [FAR_GEM] },
        { member: 1, traps: [GEM, BARE] },
        { member: 2, traps: [GEM] },
      ],
    });
  });

  it('gives each racer their own gems, and plays an unfinished plan when time is up', () => {
    const table = ambush(2);
    plan(table, 0, 'RRR', []);
    plan(table, 1, 'RR', [], false);
    expect(scores(table.wait(60_000))).toEqual([20, 10]);
  });

  it('rests on a spring, and ends on the scores that count', () => {
    const table = ambush(2);
    plan(table, 0, 'RRR', []);
    plan(table, 1, 'U', [GEM]);
    const { record } = table;
    const run = record.runs.find(({ member }) => member === 0)!;
    const shown = range(BEAT_BY_BEAT.lengthOf(record) + 1).map(
      (moment) => BEAT_BY_BEAT.snapshotOf(record, run, moment).score,
    );
    expect(shown).toEqual([0, 0, 10, 0, 0, 10, 10, 10, 10]);
  });

  it('breaks a tie by traps sprung on others, and then by moves', () => {
    const order = (table: RaceTable) => table.record.totals.map(({ member, place }) => [member, place]);
    const trapped = ambush(2);
    plan(trapped, 0, 'RRR', []);
    plan(trapped, 1, 'UDUDUD', [GEM]);
    expect(scores(trapped)).toEqual([10, 10]);
    expect(order(trapped)).toEqual([
      [1, 1],
      [0, 2],
    ]);

    const walked = ambush(2);
    plan(walked, 0, 'UDRR', []);
    plan(walked, 1, 'RR', []);
    expect(order(walked)).toEqual([
      [1, 1],
      [0, 2],
    ]);
  });
});
