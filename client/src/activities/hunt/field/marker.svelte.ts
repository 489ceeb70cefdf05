import { lettersAlong, type LetterGrid, type Line } from '@gridhall/shared/activities/hunt/line';
import { isSameCell, type Cell } from '@gridhall/shared/grid/cell';
import { cellUnder, type Gesture, type Point } from '../../../grid/gesture';
import { lineBetween, snapLine } from './snap';

/** In cells. A finger that moves less is tapping, even if it rolls over the edge of its cell. */
const TAP_WOBBLE = 0.5;

/** The line that is being drawn: by a drag, by two taps, or by Enter on its two ends. */
export class Marker {
  /** The end that is chosen, while the other is awaited. */
  anchor = $state.raw<Cell | null>(null);
  /** One cell long until it has a direction. */
  line = $state.raw<Line | null>(null);

  readonly #grid: () => LetterGrid;
  readonly #onMark: (line: Line) => void;
  #isPressEnding = false;

  constructor(grid: () => LetterGrid, onMark: (line: Line) => void) {
    this.#grid = grid;
    this.#onMark = onMark;
  }

  press(down: Point): Gesture<Point> | null {
    const start = cellUnder(down);
    if (!lettersAlong(this.#grid(), dot(start))) return null;
    let isDragging = false;
    if (this.anchor) this.aimAt(start);
    else this.line = dot(start);
    const move = (finger: Point): void => {
      isDragging ||= Math.hypot(finger.row - down.row, finger.col - down.col) > TAP_WOBBLE;
      if (!isDragging) return;
      this.anchor = null;
      const heading = this.line && this.line.length > 1 ? this.line.direction : null;
      this.line = snapLine(this.#grid(), start, finger, heading) ?? dot(start);
    };
    const end = (finger: Point): void => {
      move(finger);
      if (isDragging) this.#submit(this.line);
      else this.tap(start);
      // The grid reports the same lift as a tap too, if it never left its cell.
      this.#isPressEnding = true;
      queueMicrotask(() => (this.#isPressEnding = false));
    };
    // A second finger pans the grid, and the first end is kept for a tap on the far one.
    return { move, end, cancel: () => (this.line = this.anchor && dot(this.anchor)) };
  }

  /** A cell that is in no line with the first end becomes the first end itself. */
  tap(cell: Cell): void {
    if (this.#isPressEnding || !lettersAlong(this.#grid(), dot(cell))) return;
    if (this.anchor && isSameCell(this.anchor, cell)) return this.clear();
    const line = this.anchor && lineBetween(this.#grid(), this.anchor, cell);
    if (line) return this.#submit(line);
    this.anchor = cell;
    this.line = dot(cell);
  }

  aimAt(cell: Cell): void {
    if (this.anchor) this.line = lineBetween(this.#grid(), this.anchor, cell) ?? dot(this.anchor);
  }

  clear(): void {
    this.anchor = null;
    this.line = null;
  }

  #submit(line: Line | null): void {
    this.clear();
    if (line && line.length > 1) this.#onMark(line);
  }
}

function dot(cell: Cell): Line {
  return { ...cell, direction: 'E', length: 1 };
}
