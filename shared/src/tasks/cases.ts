import { itemAt, range } from '../core/lists';
import type { Random } from '../core/random';
import { cellAt, indexOf, isInside, rowsOf, type Cell, type Size } from '../grid/cell';
import type { Case } from './task';

/** The input that a program reads. */
export function writeCases(cases: readonly Case[]): string {
  const lines = cases.flatMap(({ size, cells, args }) => [
    `${size.rows} ${size.cols}`,
    ...rowsOf(size, cells).map((row) => row.join(' ')),
    ...(args.length > 0 ? [args.join(' ')] : []),
  ]);
  return `${[cases.length, ...lines].join('\n')}\n`;
}

/** Reads back what `writeCases` wrote. */
export function readCases(input: string, argCount: number): Case[] {
  const words = input.trim().split(/\s+/);
  let next = 1;
  const take = (count: number): string[] => words.slice(next, (next += count));
  return range(Number(words[0])).map(() => {
    const [rows = 0, cols = 0] = take(2).map(Number);
    return { size: { rows, cols }, cells: take(rows * cols), args: take(argCount) };
  });
}

/** From rows of cells with spaces between. */
export function caseOf(grid: string, ownLine = ''): Case {
  const rows = grid.split('\n').map((line) => line.trim().split(' '));
  const size = { rows: rows.length, cols: itemAt(rows, 0).length };
  return { size, cells: rows.flat(), args: ownLine.split(' ').filter(Boolean) };
}

/** The cell that a case's own line begins with, counted from 0. */
export function namedCell({ args }: Case, origin = 0): Cell {
  return { row: Number(args[0]) - origin, col: Number(args[1]) - origin };
}

export function lastArg({ args }: Case): string {
  return args.at(-1) ?? '';
}

/** Null outside the grid. */
export function valueAt({ size, cells }: Case, cell: Cell): string | null {
  return isInside(size, cell) ? itemAt(cells, indexOf(size, cell)) : null;
}

export function cellsHolding({ size, cells }: Case, value: string): Cell[] {
  return cells.flatMap((own, index) => (own === value ? cellAt(size, index) : []));
}

export function anyCell({ rows, cols }: Size, random: Random): Cell {
  return { row: random.below(rows), col: random.below(cols) };
}

export function flipped({ row, col }: Cell): Cell {
  return { row: col, col: row };
}

export function shifted({ row, col }: Cell, by: number): Cell {
  return { row: row + by, col: col + by };
}

export function printCells(...cells: Cell[]): string {
  return cells.map(({ row, col }) => `${row} ${col}`).join(' ');
}

/** Reads back what `printCells` wrote. */
export function cellsIn(answer: string): Cell[] {
  const numbers = answer.split(' ').map(Number);
  return range(numbers.length / 2).map((pair) => ({
    row: itemAt(numbers, 2 * pair),
    col: itemAt(numbers, 2 * pair + 1),
  }));
}
