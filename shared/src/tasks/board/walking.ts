import { itemAt, range } from '../../core/lists';
import { pick } from '../../core/random';
import { indexOf, isInside, type Cell, type Size } from '../../grid/cell';
import { ITEM_POINTS, MOVES } from '../../traps/board';
import { positionAfter, type Position } from '../../traps/walk';
import { printGrid } from '../answers';
import { cellsIn, flipped, lastArg, namedCell, printCells, valueAt } from '../cases';
import type { Case, Misprint, Task } from '../task';
import {
  boardOf,
  COMPASS,
  drawStart,
  drawWalk,
  EMPTY,
  GEM,
  numberOf,
  onStarterBoard,
  pathOf,
  startOf,
  staysOn,
  stepFrom,
  SWAPPED,
  TRAP,
  UPSIDE_DOWN,
  withArg,
} from './boards';

const WALK = {
  cells: 'tiles',
  args: ['row', 'col', 'moves'],
  origin: 0,
  example: onStarterBoard(0, 0, 'DRD'),
} as const;

const pathIn = (one: Case): Cell[] => pathOf(one, lastArg(one));

const REACHING_EDGES: Task['edges'] = [
  (one) => pathIn(one).some(({ row }) => row === one.size.rows - 1),
  (one) => pathIn(one).some(({ col }) => col === one.size.cols - 1),
];

/** The cells that the moves stand on, where a move that isn't allowed is skipped. */
function pathWithin(one: Case, isAllowed = isInside, compass = COMPASS): Cell[] {
  const path = [namedCell(one)];
  for (const letter of lastArg(one)) {
    const next = stepFrom(itemAt(path, path.length - 1), letter, compass);
    if (isAllowed(one.size, next)) path.push(next);
  }
  return path;
}

function ending(isAllowed?: (size: Size, cell: Cell) => boolean, compass = COMPASS): (one: Case) => string {
  return (one) => printCells(...pathWithin(one, isAllowed, compass).slice(-1));
}

export const move: Task = {
  ...WALK,
  form: 'cell',
  draw: (size, random) =>
    withArg(
      drawStart(size, random, [EMPTY]),
      range(3 + random.below(6))
        .map(() => pick(MOVES, random))
        .join(''),
    ),
  answer: ending(),
  // Each of the four edges is walked into once, where forgetting it would matter.
  edges: [
    ending(({ rows, cols }, { row, col }) => row < rows && col >= 0 && col < cols),
    ending(({ cols }, { row, col }) => row >= 0 && col >= 0 && col < cols),
    ending(({ rows, cols }, { row, col }) => row >= 0 && row < rows && col < cols),
    ending(({ rows }, { row, col }) => row >= 0 && row < rows && col >= 0),
  ].map((careless) => (one) => careless(one) !== ending()(one)),
  slips: {
    'no-edges': ending(() => true),
    'one-past': ending(({ rows, cols }, cell) => isInside({ rows: rows + 1, cols: cols + 1 }, cell)),
    'from-one': ending((size, cell) => isInside(size, cell) && cell.row > 0 && cell.col > 0),
    square: ending(({ rows }, cell) => isInside({ rows, cols: rows }, cell)),
    swapped: (one) => printCells(...cellsIn(ending()(one)).map(flipped)),
    'swapped-moves': ending(isInside, SWAPPED),
    'upside-down': ending(isInside, UPSIDE_DOWN),
  },
  sketch: (one, answer) => ({ path: pathWithin(one), cells: cellsIn(answer) }),
};

function endOf(one: Case): Position {
  return positionAfter(boardOf(one), startOf(one), lastArg(one));
}

/** The board with some of the walk's cells emptied. */
function emptying(choose: (one: Case, stepped: Cell[]) => Cell[], compass = COMPASS): Misprint {
  return (one) => {
    const path = pathOf(one, lastArg(one), compass);
    const emptied = choose(one, path.slice(1)).map((cell) => indexOf(one.size, cell));
    const cells = one.cells.map((value, index) => (emptied.includes(index) ? EMPTY : value));
    return staysOn(one, path) ? printGrid(one.size, cells) : null;
  };
}

const gemsAmong = (one: Case, cells: Cell[]): Cell[] => cells.filter((cell) => valueAt(one, cell) === GEM);

export const update: Task = {
  ...WALK,
  form: 'grid',
  draw: drawWalk,
  answer: (one) => printGrid(one.size, endOf(one).board.tiles.map(numberOf)),
  edges: REACHING_EDGES,
  slips: {
    unchanged: emptying(() => []),
    'trap-cleared': emptying((_, stepped) => stepped),
    'last-only': emptying((one, stepped) => gemsAmong(one, stepped.slice(-1))),
    'last-move': emptying((one, stepped) => gemsAmong(one, stepped.slice(0, -1))),
    'swapped-moves': emptying(gemsAmong, SWAPPED),
    'upside-down': emptying(gemsAmong, UPSIDE_DOWN),
  },
  sketch: (one) => ({ path: pathIn(one) }),
};

/** The score of a program that empties these kinds of cell, and sees the walk in this way. */
function scoring(emptied: string[], see: (one: Case) => Cell[] = pathIn): Misprint {
  return (one) => {
    const path = see(one);
    if (!staysOn(one, path)) return null;
    const cells = [...one.cells];
    let total = 0;
    for (const index of path.slice(1).map((cell) => indexOf(one.size, cell))) {
      total += ITEM_POINTS * Number(cells[index]);
      if (emptied.includes(itemAt(cells, index))) cells[index] = EMPTY;
    }
    return String(total);
  };
}

export const score: Task = {
  ...WALK,
  form: 'number',
  draw: drawWalk,
  answer: (one) => String(endOf(one).score),
  edges: [...REACHING_EDGES, (one) => endOf(one).score < 0],
  slips: {
    'gem-twice': scoring([]),
    'trap-cleared': scoring([GEM, TRAP]),
    'last-move': scoring([GEM], (one) => pathIn(one).slice(0, -1)),
    swapped: scoring([GEM], (one) => pathIn(one).map(flipped)),
    'swapped-moves': scoring([GEM], (one) => pathOf(one, lastArg(one), SWAPPED)),
    'upside-down': scoring([GEM], (one) => pathOf(one, lastArg(one), UPSIDE_DOWN)),
  },
  sketch: (one) => ({ path: pathIn(one) }),
};
