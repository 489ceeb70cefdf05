import type { LetterGrid, Line } from '@gridhall/shared/activities/hunt/line';
import { indexOf, isInside, isSameCell, type Cell } from '@gridhall/shared/grid/cell';
import { advance, DIRECTIONS, lastCell, type Direction } from '@gridhall/shared/grid/direction';
import type { Point } from '../../../grid/gesture';

/** In cells: how much nearer another direction must be before the line swings to it. */
const STICKINESS = 0.3;

/** Every line from a cell that stays on the grid. */
function linesFrom(grid: LetterGrid, anchor: Cell): Line[] {
  const lines: Line[] = [];
  for (const direction of DIRECTIONS) {
    for (let length = 2; ; length++) {
      const end = advance(anchor, direction, length - 1);
      if (!isInside(grid.size, end) || grid.cells[indexOf(grid.size, end)] === null) break;
      lines.push({ row: anchor.row, col: anchor.col, direction, length });
    }
  }
  return lines;
}

/** The line from the anchor that ends nearest to a finger; null while the anchor itself is nearer. */
export function snapLine(
  grid: LetterGrid,
  anchor: Cell,
  finger: Point,
  heading: Direction | null,
): Line | null {
  const distanceTo = ({ row, col }: Cell): number =>
    Math.hypot(row + 0.5 - finger.row, col + 0.5 - finger.col);
  let nearest: Line | null = null;
  let least = distanceTo(anchor) - STICKINESS;
  for (const line of linesFrom(grid, anchor)) {
    const distance = distanceTo(lastCell(line, line.length)) - (line.direction === heading ? STICKINESS : 0);
    if (distance < least) [nearest, least] = [line, distance];
  }
  return nearest;
}

/** Null unless the two cells share a row, a column or a diagonal. */
export function lineBetween(grid: LetterGrid, first: Cell, last: Cell): Line | null {
  return linesFrom(grid, first).find((line) => isSameCell(lastCell(line, line.length), last)) ?? null;
}
