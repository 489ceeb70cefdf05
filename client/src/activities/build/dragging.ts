import type { SharedWord } from '@gridhall/shared/activities/build/types';
import { indexOf, isInside, isSameCell, type Cell } from '@gridhall/shared/grid/cell';
import { strokeFrom } from '../../editing/stroke';
import { cellUnder, type Gesture, type Point } from '../../grid/gesture';
import type { Editor } from './editor.svelte';
import type { Pen } from './pen.svelte';

/** Carries a word under the pointer. `grip` is the cell by which a placed word was taken. */
export function dragWord(editor: Editor, pen: Pen, word: SharedWord, grip: Cell | null): Gesture<Point> {
  const first = word.placement;
  const offset =
    grip && first ? { row: grip.row - first.row, col: grip.col - first.col } : { row: 0, col: 0 };
  let isCarried = false;
  return {
    move(point) {
      const cell = cellUnder(point);
      if (!isInside(editor.draft.size, cell) || (!isCarried && grip && isSameCell(cell, grip))) return;
      if (!isCarried) pen.pickUp(word);
      pen.carriedFrom ??= pen.cursor;
      isCarried = true;
      const start = { row: cell.row - offset.row, col: cell.col - offset.col };
      if (!isSameCell(start, pen.cursor)) pen.moveTo(start);
    },
    end(point) {
      pen.carriedFrom = null;
      if (!isCarried) return;
      // Dropped where it doesn't fit, it stays in hand, to be turned or written over what is there.
      if (isInside(editor.draft.size, cellUnder(point))) pen.place();
      else pen.putDown();
    },
    cancel() {
      pen.carriedFrom = null;
      if (isCarried) pen.putDown();
    },
  };
}

/** Cuts out every cell that the pointer crosses, or puts them back if it began on one that was cut out. */
export function paintStroke(
  editor: Editor,
  start: Cell,
  show: (stroke: readonly Cell[]) => void,
): Gesture<Point> {
  const { size } = editor.draft;
  const inside = editor.key[indexOf(size, start)] === null;
  return strokeFrom(size, start, show, (cells) => editor.edit({ type: 'paint', cells, inside }));
}
