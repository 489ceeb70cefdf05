import { counting } from '../counting';
import { anyCell, flipped, namedCell, shifted, valueAt } from '../cases';
import type { Task } from '../task';
import { drawTiles, EMPTY, GEM, onStarterBoard, TRAP } from './boards';

export const cell: Task = {
  cells: 'tiles',
  args: ['row', 'col'],
  form: 'number',
  origin: 0,
  example: onStarterBoard(1, 3),
  draw(size, random) {
    const { row, col } = anyCell(size, random);
    return { size, cells: drawTiles(size, random, [EMPTY, GEM, TRAP]), args: [String(row), String(col)] };
  },
  answer: (one) => valueAt(one, namedCell(one)) ?? '',
  edges: [
    (one) => namedCell(one).row === one.size.rows - 1 && namedCell(one).col === one.size.cols - 1,
    (one) => namedCell(one).row + namedCell(one).col === 0,
  ],
  slips: {
    swapped: (one) => valueAt(one, flipped(namedCell(one))),
    'from-one': (one) => valueAt(one, shifted(namedCell(one), -1)),
  },
  sketch: (one) => ({ cells: [namedCell(one)] }),
};

const countingGems = counting(GEM);

export const gems: Task = {
  ...countingGems,
  cells: 'tiles',
  origin: 0,
  example: onStarterBoard(),
  draw: (size, random) => ({ size, cells: drawTiles(size, random), args: [] }),
  slips: {
    ...countingGems.slips,
    'traps-too': ({ cells }) => String(cells.filter((value) => value !== EMPTY).length),
    summed: ({ cells }) => String(cells.reduce((sum, value) => sum + Number(value), 0)),
  },
};
