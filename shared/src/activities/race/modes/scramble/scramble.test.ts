import { describe, expect, it } from 'vitest';
import { distancesFrom } from '../../../../traps/board';
import { itemsOnArrival } from './foresight';
import { NOTICE_MS } from './pace';
import { BY_THE_CLOCK } from './replay';
import { drawn } from '../../testing/boards';
import { RaceTable } from '../../testing/table';

const { lengthOf, snapshotOf } = BY_THE_CLOCK;
const duel = () => RaceTable.running({ board: drawn('S*S..', '.....', '.....', '....x') }, 2);
const scores = (table: RaceTable) => table.state.racers.map(({ score }) => score);

describe('Scramble', () => {
  it('is by default 45 s on a 9×9 board, with a corner each and two more items than players', () => {
    const table = RaceTable.running({}, 4);
    expect(table.state.racers.map(({ at }) => at).sort((one, other) => one - other)).toEqual([0, 8, 72, 80]);
    expect(table.state.modeState.spoils.items).toHaveLength(6);
    expect(table.send(0, { type: 'finish' })).toBe('wrong-mode');
    expect(table.wait(44_999).state.phase).toBe('racing');
    expect(table.wait(1).state.phase).toBe('over');
  });

  it.each([
    [100, [10, 10]],
    [101, [10, 0]],
  ])('scores an item for someone %i ms behind as %j', (behind, expected) => {
    const table = duel();
    table.walk(0, 'R');
    table.wait(behind).walk(1, 'L');
    expect(scores(table)).toEqual(expected);
    expect(table.state.modeState.spoils.coming).toHaveLength(1);
  });

  it('gives nobody the same item twice in a photo finish', () => {
    const table = duel();
    table.walk(0, 'RLR');
    table.walk(1, 'LRL');
    expect(scores(table)).toEqual([10, 10]);
  });

  it('takes a bunch of six steps, and then one in each 150 ms', () => {
    const table = duel();
    expect(table.walk(0, 'DUDUDU')).toBeUndefined();
    expect(table.wait(149).walk(0, 'D')).toBe('slow-down');
    expect(table.wait(1).walk(0, 'DU')).toBe('slow-down');
    expect(table.racer(0).route).toHaveLength(7);
  });

  it('announces a new item two steps or more from everyone, before it can be taken', () => {
    const table = duel();
    table.walk(0, 'R');
    const [{ cell }] = table.state.modeState.spoils.coming as any;
    expect(distancesFrom(table.state.course!.board, [1, 2])[cell]).toBeGreaterThanOrEqual(2);
    expect(table.wait(NOTICE_MS - 1).state.modeState.spoils.items).toEqual([]);
    expect(table.wait(1).state.modeState.spoils).toMatchObject({ items: [cell], coming: [] });
  });

  it('gives an announced item to everyone who is standing there when it comes', () => {
    const table = duel();
    table.state = {
      ...table.state,
      modeState: {
        ...table.state.modeState,
        spoils: { items: [], coming: [{ cell: 6, at: table.now + 500 }], photoFinishes: [] },
      },
    };
    table.walk(0, 'DR');
    table.walk(1, 'DL');
    expect(scores(table)).toEqual([0, 0]);
    expect(scores(table.wait(500))).toEqual([10, 10]);
    expect(table.state.modeState.spoils).toMatchObject({
      items: [],
      coming: [{ at: table.now + NOTICE_MS }],
    });
  });

  it('shows an announcement for its last 600 ms, counted to when a step would arrive', () => {
    const sent = { items: [1], coming: [{ cell: 6, at: 1000 }] };
    expect(itemsOnArrival(sent, 399, 0)).toEqual({ items: [1], coming: [] });
    expect(itemsOnArrival(sent, 400, 0)).toEqual(sent);
    expect(itemsOnArrival(sent, 1000, 0)).toEqual({ items: [1, 6], coming: [] });
    expect(itemsOnArrival(sent, 1000, 6)).toEqual({ items: [1], coming: [] });
  });

  it('ranks by score alone', () => {
    const table = duel();
    table.walk(1, 'DU');
    expect(table.wait(45_000).record.standings.map(({ place }) => place)).toEqual([1, 1]);
  });

  it('goes to the first to reach 200 when there is no time limit', () => {
    const table = RaceTable.running({ settings: { timeLimit: null, bots: ['easy'] } }).wait(Infinity);
    expect(table.record.standings[0]).toMatchObject({ member: -1, score: 200 });
  });

  it('seats eight, people before bots, and those who watched go next', () => {
    const table = RaceTable.running({ settings: { bots: ['easy'] } }, 10);
    const seated = () => table.state.racers.map(({ member }) => member);
    expect(seated()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    table.wait(45_000).start({ begin: true });
    table.go();
    expect(seated()).toEqual([0, 1, 2, 3, 4, 5, 8, 9]);
  });

  it('replays to just what was on the board at each moment', () => {
    const table = RaceTable.running(
      { settings: { timeLimit: 20, difficulty: 'hard', bots: ['easy', 'easy', 'hard'] } },
      0,
    );
    const seen = Array.from({ length: 40 }, () => table.wait(500).state);
    expect(lengthOf(table.record)).toBe(20_000);
    expect(table.events).toContainEqual(expect.objectContaining({ outcome: 'trap' }));
    for (const [index, { racers, modeState }] of seen.entries()) {
      expect(table.record.runs.map((run) => snapshotOf(table.record, run, (index + 1) * 500))).toMatchObject(
        racers.map(({ at, score }) => ({ at, score, items: modeState.spoils.items })),
      );
    }
  });
});
