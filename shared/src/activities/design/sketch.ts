import { range } from '../../core/lists';
import { areaOf, cellAt, indexOf, isInside, isSameCell, type Cell, type Size } from '../../grid/cell';
import type { Board } from '../../traps/board';
import { MAX_BOARD_SIDE } from '../../traps/limits';
import { boardOfPaints, type Paint } from '../../traps/paint';
import type { MemberId } from '../activity';
import type { Course, Setting, Signed, Sketch, Change } from './types';

export const CANVAS: Size = { rows: MAX_BOARD_SIDE, cols: MAX_BOARD_SIDE };

const SETTINGS: readonly Setting[] = ['rows', 'cols', 'moves'];
const UNPAINTED: Signed<Paint> = { value: 'empty', by: null };

/** What an edit asks for: some settings, and a paint for each cell of the canvas that it cares about. */
export interface Wish extends Partial<Record<Setting, number>> {
  readonly paintAt?: (cell: Cell) => Paint | null;
}

/** Leaves only the start that a board has anyway, painted so that it stays when another is added. */
export const CLEARING: Wish = { paintAt: ({ row, col }) => (row === 0 && col === 0 ? 'start' : 'empty') };

export function blankSketch({ rows, cols }: Size, moves: number): Sketch {
  const unsigned = (value: number): Signed<number> => ({ value, by: null });
  return { settings: { rows: unsigned(rows), cols: unsigned(cols), moves: unsigned(moves) }, cells: {} };
}

export function sizeOf({ settings }: Sketch): Size {
  return { rows: settings.rows.value, cols: settings.cols.value };
}

export function markAt(sketch: Sketch, cell: Cell): Signed<Paint> {
  return sketch.cells[indexOf(CANVAS, cell)] ?? UNPAINTED;
}

export function courseOf(sketch: Sketch): Course {
  const size = sizeOf(sketch);
  const paints = range(areaOf(size)).map((index) => markAt(sketch, cellAt(size, index)).value);
  return { board: boardOfPaints(size, paints), moves: sketch.settings.moves.value };
}

/** Makes the whole canvas this board, and nothing else. */
export function wishFor({ size, tiles, starts }: Board): Wish {
  return {
    ...size,
    paintAt(cell) {
      if (!isInside(size, cell)) return 'empty';
      const index = indexOf(size, cell);
      return starts.includes(index) ? 'start' : (tiles[index] ?? 'empty');
    },
  };
}

export function wishToPaint({ cells, paint }: { cells: readonly Cell[]; paint: Paint }): Wish {
  return { paintAt: (cell) => (cells.some((one) => isSameCell(one, cell)) ? paint : null) };
}

/** Only what would differ: painting an item over a friend's item leaves it theirs. */
export function changeFor(sketch: Sketch, wish: Wish, by: MemberId | null): Change {
  return {
    settings: SETTINGS.flatMap((key) => {
      const [before, value] = [sketch.settings[key], wish[key]];
      return value === undefined || value === before.value ? [] : { key, before, after: { value, by } };
    }),
    cells: range(areaOf(CANVAS)).flatMap((key) => {
      const cell = cellAt(CANVAS, key);
      const [before, value] = [markAt(sketch, cell), wish.paintAt?.(cell)];
      return !value || value === before.value ? [] : { key, before, after: { value, by } };
    }),
  };
}

export function isEmptyChange({ settings, cells }: Change): boolean {
  return settings.length + cells.length === 0;
}

export function withChange(sketch: Sketch, step: Change): Sketch {
  const [settings, cells] = [{ ...sketch.settings }, { ...sketch.cells }];
  for (const { key, after } of step.settings) settings[key] = after;
  for (const { key, after } of step.cells) cells[key] = after;
  return { settings, cells };
}
