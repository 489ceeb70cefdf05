import { describe, expect, it } from 'vitest';
import { race } from '../activities/race/race';
import { RaceTable } from '../activities/race/testing/table';
import { range } from '../core/lists';
import { LEVEL_COUNT } from '../solo/puzzles';
import { cellsWith, exitsOn, type Board } from '../traps/board';
import { carefulWalk } from '../traps/fog';
import { solvePar } from '../traps/par';
import { ideaOf } from './ideas';
import { boardOfLevel } from './level';
import { LEVELS } from './levels';
import { openingOfLevel } from './opening';
import { starsFor } from './stars';

/** The best score of any route, found without the solver: a move at a time, over every place and set of gems taken. */
function bestOfAll(board: Board, moves: number) {
  const [exits, gems] = [exitsOn(board), cellsWith(board, 'item')];
  const seen = new Map([[board.starts[0]!, 0]]);
  for (let front = new Map(seen); moves-- > 0;) {
    const next = new Map<number, number>();
    for (const [key, score] of front)
      for (const { to } of exits[key % 256]!) {
        const [taken, gem] = [key >> 8, gems.includes(to) ? 1 << gems.indexOf(to) : 0];
        const after = score + (gem & ~taken ? 10 : board.tiles[to] === 'trap' ? -10 : 0);
        const onward = ((taken | gem) << 8) + to;
        if (after > (seen.get(onward) ?? -Infinity)) for (const map of [seen, next]) map.set(onward, after);
      }
    front = next;
  }
  return [...seen.values()].reduce((best, score) => Math.max(best, score));
}

function starsOf(number: number, play: (table: RaceTable) => void) {
  const table = new RaceTable(openingOfLevel(number).setup as any).go().work();
  play(table);
  const result = race.solo!.result(table.work().state, 0)!;
  expect(result.outOf).toBe(LEVELS[number - 1]!.par);
  return starsFor(result);
}

function follow(table: RaceTable, route: string, isLast = true) {
  if (table.state.settings.mode === 'plan')
    return table.send(0, { type: 'plan', text: route, ready: isLast });
  table.walk(0, route.slice(table.racer(0).route.length));
  if (isLast) table.send(0, { type: 'finish' });
}

it('has 60 different levels', () => {
  expect(new Set(LEVELS.map(({ rows }) => rows.join())).size).toBe(LEVEL_COUNT);
});

describe.each(range(LEVEL_COUNT).map((index) => index + 1))('level %i', (number) => {
  const level = LEVELS[number - 1]!;
  const board = boardOfLevel(level);
  const [start] = board.starts as [number];

  it('has a par that no route beats, and is no easier than the last of its idea', () => {
    expect(bestOfAll(board, level.moves)).toBe(level.par);
    const isOfSameIdea = number > 1 && ideaOf(number - 1) === ideaOf(number);
    expect(level.difficulty).toBeGreaterThanOrEqual(isOfSameIdea ? LEVELS[number - 2]!.difficulty : 0);
  });

  it('gives three stars for par, with no guess in fog, and none for staying put', () => {
    const { route } = (ideaOf(number).mode === 'fog' ? carefulWalk : solvePar)(board, start, level.moves);
    expect([route, ''].map((one) => starsOf(number, (table) => follow(table, one)))).toEqual([3, 0]);
  });

  it('gives two for following its hints', () => {
    const hinted = (table: RaceTable) => {
      for (let route = ''; table.state.phase === 'racing';) {
        table.send(0, { type: 'hint' });
        const { move, score } = table.work().sight(0).table.practice!.hint!;
        expect(score).toBe(level.par);
        follow(table, (route += move ?? ''), move === null);
      }
    };
    expect(starsOf(number, hinted)).toBe(2);
  });
});

it('gives one star for half of par, and two within a gem of it', () => {
  expect([20, 30, 40, 50, 60].map((score) => starsFor({ score, outOf: 60, hints: 0 }))).toEqual([
    0, 1, 1, 2, 3,
  ]);
});
