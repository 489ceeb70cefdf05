import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/lists';
import { RaceTable } from '../../testing/table';
import { itemsOnArrival } from './foresight';
import { ARMING_MS, POWER_MS } from './pace';

/** A bare board, with racers 0, 1, 2… on every other cell of its top row, and only the gems and gift that are asked for. */
function scramble({ players = 2, items = [] as number[], gift = -1, points = [] as number[] } = {}) {
  const table = RaceTable.running({ settings: { mode: 'scramble', tricks: true, timeLimit: 60 } }, players);
  const { course, racers, modeState } = table.state as any;
  const litter = {
    traps: [],
    gift: gift < 0 ? null : { cell: gift, at: 0 },
    openedGift: null,
    giftDueAt: null,
  };
  table.state = {
    ...table.state,
    course: { ...course, board: { ...course.board, tiles: course.board.tiles.map(() => 'empty') } },
    racers: racers.map((racer: any) => ({
      ...racer,
      at: racer.member * 2,
      score: points[racer.member] ?? 0,
    })),
    modeState: {
      ...modeState,
      spoils: { ...modeState.spoils, items, coming: [] },
      tricks: { ...modeState.tricks, litter },
    },
  };
  return table;
}

const drop = (table: RaceTable, member: number) => table.send(member, { type: 'drop' });
const scores = (table: RaceTable) =>
  range(table.state.racers.length).map((member) => table.racer(member).score);
const tricks = (table: RaceTable) => table.sight(1).table.tricks!;
const held = (table: RaceTable, member: number) => table.sight(member).seat.own!.trapsHeld;

it('is off for a program that leaves it out', () => {
  const table = RaceTable.running({ settings: { mode: 'scramble' } }, 2);
  expect(drop(table, 0)).toBe('wrong-mode');
  expect(table.wait(30_000).sight(0).table).not.toHaveProperty('tricks');
});

describe('a dropped trap', () => {
  it('is seen at once, arms after 700 ms, springs once, and moves 10 points', () => {
    const table = scramble();
    drop(table, 0);
    expect(tricks(table).traps).toEqual([{ cell: 0, by: 0, armsAt: table.now + 700 }]);
    table.wait(ARMING_MS - 1).walk(1, 'LLR');
    expect(scores(table)).toEqual([0, 0]);
    table.wait(1).walk(1, 'LRL');
    expect(scores(table)).toEqual([10, -10]);
    expect(tricks(table).traps).toEqual([]);
  });

  it('spares whoever dropped it', () => {
    const table = scramble();
    drop(table, 0);
    table.wait(1000).walk(0, 'RL');
    expect([scores(table), tricks(table).traps.length]).toEqual([[0, 0], 1]);
  });

  it('is earned by three gems, up to two in hand', () => {
    const table = scramble({ players: 1, items: [1, 2, 3, 4, 5, 6] });
    table.walk(0, 'RR');
    expect(held(table, 0)).toBe(1);
    table.walk(0, 'R');
    expect(held(table, 0)).toBe(2);
    table.wait(500).walk(0, 'RRR');
    expect([drop(table, 0), drop(table, 0), held(table, 0)]).toEqual([undefined, 'no-place-for-trap', 1]);
    table.wait(300).walk(0, 'D');
    expect([drop(table, 0), drop(table, 0)]).toEqual([undefined, 'no-trap-held']);
  });
});

describe('a gift', () => {
  it.each([
    [[30, 20, 10, 0], 'shield'],
    [[20, 30, 10, 0], 'boots'],
    [[0, 30, 20, 10], 'magnet'],
  ])('is better for those behind: with %j, the first gets a %s', (points, power) => {
    const table = scramble({ players: 4, gift: 1, points });
    table.walk(0, 'R');
    expect(tricks(table)).toMatchObject({ gift: null, powers: [{ member: 0, power }] });
  });

  it('also opens for a rival in a photo finish, once', () => {
    const table = scramble({ gift: 1, points: [0, 50] });
    table.walk(0, 'R');
    table.wait(300).walk(1, 'LRL');
    expect(tricks(table).powers).toMatchObject([{ power: 'magnet' }, { member: 1, power: 'shield' }]);
  });

  it('of a shield absorbs one trap', () => {
    const table = scramble({ gift: 1 });
    drop(table, 1);
    table.wait(1000).walk(0, 'RR');
    expect([scores(table), tricks(table).powers, tricks(table).traps]).toEqual([[0, 0], [], []]);
  });

  it('of a magnet takes adjacent gems for five seconds', () => {
    const { cols } = scramble().state.course!.board.size;
    const table = scramble({ gift: 1, items: [cols + 2, cols + 5], points: [0, 50] });
    table.walk(0, 'RR');
    expect(scores(table)).toEqual([10, 50]);
    table.wait(POWER_MS).walk(0, 'RRR');
    expect(table.sight(0).table.items).toContain(cols + 5);
  });

  it('of boots allows a step in 100 ms', () => {
    const refusals = (gift: number) => {
      const table = scramble({ players: 4, gift, points: [20, 30, 10, 0] });
      table.walk(0, 'R');
      return range(20).flatMap(
        () => table.wait(100).walk(0, 'DU'.charAt(table.racer(0).at > 1 ? 1 : 0)) ?? [],
      );
    };
    expect(refusals(1)).toEqual([]);
    expect(refusals(-1)).toContain('slow-down');
  });
});

it('shows a taken gem to rivals for as long as it still scores', () => {
  const table = scramble({ items: [1] });
  table.walk(0, 'R');
  const seenBy = (member: number, after: number) =>
    itemsOnArrival(table.sight(member).table, table.now + after, 9, member).items;
  expect([seenBy(0, 0), seenBy(1, 300), seenBy(1, 301)]).toEqual([[], [1], []]);
  table.wait(300).walk(1, 'L');
  expect(scores(table)).toEqual([10, 10]);
});

it('counts gems double in the last ten seconds', () => {
  const table = scramble({ players: 1, items: [1, 2] });
  table.wait(49_999).walk(0, 'R');
  table.wait(1).walk(0, 'R');
  expect(scores(table)).toEqual([30]);
});

it('lets those who end with no points share a place, whatever they once had', () => {
  const table = scramble({ items: [3], points: [0, -10] });
  table.walk(1, 'R');
  table.send(0, { type: 'end' });
  expect(table.record.standings).toMatchObject([
    { score: 0, place: 1 },
    { score: 0, place: 1 },
  ]);
});

it('gives a tie to whoever reached the score first', () => {
  const table = scramble({ items: [1, 3] });
  table.walk(1, 'R');
  table.wait(400).walk(0, 'R');
  table.send(0, { type: 'end' });
  expect(table.record.standings).toMatchObject([
    { member: 1, score: 10, place: 1 },
    { member: 0, score: 10, place: 2 },
  ]);
});
