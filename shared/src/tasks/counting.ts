import type { Cell, Size } from '../grid/cell';
import { cellsHolding } from './cases';
import type { Case, Task } from './task';

/** What the tasks that count one kind of cell have in common. */
export function counting(value: string): Omit<Task, 'cells' | 'origin' | 'example' | 'draw'> {
  const countWhere =
    (isSeen: (cell: Cell, size: Size) => boolean) =>
    (one: Case): string =>
      String(cellsHolding(one, value).filter((cell) => isSeen(cell, one.size)).length);
  const square = countWhere(({ col }, { rows }) => col < rows);
  return {
    args: [],
    form: 'number',
    answer: countWhere(() => true),
    edges: [({ cells }) => cells[0] === value && cells.at(-1) === value],
    slips: {
      'last-row': countWhere(({ row }, { rows }) => row < rows - 1),
      'last-col': countWhere(({ col }, { cols }) => col < cols - 1),
      'last-both': countWhere(({ row, col }, { rows, cols }) => row < rows - 1 && col < cols - 1),
      'from-one': countWhere(({ row, col }) => row > 0 && col > 0),
      square: (one) => (one.size.rows > one.size.cols ? null : square(one)),
      'first-row': countWhere(({ row }) => row === 0),
      'one-row': countWhere(({ row }, { rows }) => row === rows - 1),
    },
    sketch: (one) => ({ cells: cellsHolding(one, value) }),
  };
}
