// Chooses the trail's levels, and writes them as data. Players' stars are kept by level, so a released one must stay.
import { writeFileSync } from 'node:fs';
import { itemAt, range } from '@gridhall/shared/core/lists';
import { pick, shuffled, type Random } from '@gridhall/shared/core/random';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { rowsOf } from '@gridhall/shared/grid/cell';
import { neighboursOf } from '@gridhall/shared/grid/neighbours';
import { IDEAS, type Idea } from '@gridhall/shared/trail/ideas';
import { START_SIGN, TILE_SIGNS, type Level } from '@gridhall/shared/trail/level';
import { cellsOfRoute, distancesFrom, withTile, type Board, type Tile } from '@gridhall/shared/traps/board';
import { carefulWalk, fogBudget } from '@gridhall/shared/traps/fog';
import { solvePar } from '@gridhall/shared/traps/par';
import { difficultyOf } from './trail/difficulty';
import { LOOPS, RECIPES, type Candidate, type Recipe } from './trail/recipes';

const FILE = 'shared/src/trail/levels.ts';
const CANDIDATES = 24;

function blank(rows: number, cols: number, start: number): Board {
  return { size: { rows, cols }, tiles: Array<Tile>(rows * cols).fill('empty'), starts: [start] };
}

function drawBoard(
  idea: Idea,
  recipe: Recipe,
  at: (span: readonly [number, number]) => number,
  random: Random,
): Candidate | null {
  const count = (span: readonly [number, number] = [0, 0]): number => Math.round(at(span));
  const side = count(recipe.side);
  const isFoggy = idea.mode === 'fog';
  const start = isFoggy
    ? pick([0, side - 1, side * (side - 1)], random)
    : idea.name === 'first'
      ? side
      : random.below(side * side);
  let board = blank(side, side, start);
  const sheltered = [start, ...(isFoggy ? neighboursOf(board.size, start) : [])];
  const free = shuffled(
    range(side * side).filter((cell) => !sheltered.includes(cell)),
    random,
  );
  board = withTile(board, free.splice(0, count(recipe.gems)), 'item');
  board = withTile(board, free.splice(0, count(recipe.traps)), 'trap');
  board = withTile(board, free.splice(0, count(recipe.walls)), 'wall');
  if (distancesFrom(board, [start]).some((far, cell) => far === Infinity && board.tiles[cell] !== 'wall'))
    return null;
  // In fog, looking takes moves too.
  const moves = isFoggy ? fogBudget(carefulWalk(board, start)) + 2 : count(recipe.moves);
  const par = solvePar(board, start, moves);
  const isFit = isFoggy ? moves <= count(recipe.moves) : par.moves === moves;
  return isFit ? { board, moves, par } : null;
}

/** Gems lie along a repeating path, among traps. */
function drawLoop(index: number, random: Random): Candidate {
  const [unit, times] = itemAt(LOOPS, index);
  const route = unit.repeat(times);
  const wide = blank(15, 15, 0);
  const reach = cellsOfRoute(wide, 0, route);
  const extent = (of: (cell: number) => number): number => Math.max(4, 1 + Math.max(...reach.map(of)));
  let board = blank(
    extent((cell) => Math.floor(cell / 15)),
    extent((cell) => cell % 15),
    0,
  );
  const path = cellsOfRoute(board, 0, route);
  const isGem = (step: number): boolean => step > 0 && step % (unit.length === 3 ? 3 : 2) === 0;
  const off = range(board.tiles.length).filter((cell) => !path.includes(cell));
  board = withTile(
    board,
    path.filter((_, step) => isGem(step)),
    'item',
  );
  board = withTile(
    board,
    off.filter(() => random.fraction() < 0.65),
    'trap',
  );
  const par = solvePar(board, 0, route.length);
  return {
    board,
    moves: route.length,
    par: { ...par, route, proven: par.proven && par.moves === route.length },
  };
}

function levelOf({ board, moves, par }: Candidate, { mode }: Idea): Level {
  const signs = board.tiles.map((tile, cell) =>
    board.starts.includes(cell) ? START_SIGN : TILE_SIGNS[tile],
  );
  const difficulty = difficultyOf(board, moves, par.score, mode === 'fog');
  return { rows: rowsOf(board.size, signs).map((row) => row.join('')), moves, par: par.score, difficulty };
}

function choose(idea: Idea, index: number): Level {
  const recipe = RECIPES[idea.name];
  const random = seededRandom(`${idea.name}/${index}`);
  const at = ([first, last]: readonly [number, number]): number =>
    first + ((last - first) * index) / (idea.levels - 1 || 1);
  const found: Level[] = [];
  while (found.length < CANDIDATES) {
    const one = idea.name === 'loop' ? drawLoop(index, random) : drawBoard(idea, recipe, at, random);
    if (one?.par.proven && one.par.score > 0 && recipe.shows(one)) found.push(levelOf(one, idea));
  }
  const miss = ({ difficulty }: Level): number => Math.abs(difficulty - at(recipe.aim));
  return itemAt(
    found.sort((one, other) => miss(one) - miss(other)),
    0,
  );
}

const levels = IDEAS.flatMap((idea) => {
  const own = range(idea.levels)
    .map((index) => choose(idea, index))
    .sort((one, other) => one.difficulty - other.difficulty);
  console.log(idea.name, own.map(({ difficulty }) => difficulty).join(' '));
  return own;
});
const lines = levels.map((level) => `  ${JSON.stringify(level).replace(/"(\w+)":/g, '$1: ')},`);
writeFileSync(
  FILE,
  [
    "import type { Level } from './level';",
    '',
    '/** Chosen by `npm run trail`. */',
    'export const LEVELS: readonly Level[] = [',
    ...lines,
    '];',
    '',
  ].join('\n'),
);
