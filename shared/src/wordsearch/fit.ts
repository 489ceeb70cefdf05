import { indexOf, isInside, isSameCell, type Cell } from '../grid/cell';
import { advance, cellsAlong, type Placement } from '../grid/direction';
import { isPlaced, keyOf, type Letters, type Outline, type Placed, type Word } from './draft';

export type Misfit =
  | { readonly code: 'off-grid' }
  | { readonly code: 'outside-shape'; readonly cell: Cell }
  | { readonly code: 'clash'; readonly cell: Cell; readonly letter: string; readonly label: string }
  /** These two are for a crossword. */
  | { readonly code: 'not-across-or-down' }
  | { readonly code: 'side-by-side'; readonly label: string };

export type Laid<AnyWord extends Word = Word> = Outline & { readonly words: readonly AnyWord[] };

/** Why letters can't go somewhere, or null if they stay on the grid and change no letter there. */
export function misfitOf(
  draft: Laid<Word>,
  letters: readonly string[],
  placement: Placement,
  key: Letters = keyOf(draft),
): Misfit | null {
  const cells = cellsAlong(placement, letters.length);
  if (!cells.every((cell) => isInside(draft.size, cell))) return { code: 'off-grid' };
  const outside = cells.find((cell) => key[indexOf(draft.size, cell)] === null);
  if (outside) return { code: 'outside-shape', cell: outside };
  const [cell] = clashingCells(draft, letters, placement, key);
  if (!cell) return null;
  const letter = key[indexOf(draft.size, cell)] ?? '';
  return { code: 'clash', cell, letter, label: wordsAt(draft, cell)[0]?.label ?? '' };
}

/** The cells along a placement that already hold a different letter. */
export function clashingCells(
  draft: Laid<Word>,
  letters: readonly string[],
  placement: Placement,
  key: Letters = keyOf(draft),
): Cell[] {
  return cellsAlong(placement, letters.length).filter((cell, step) => {
    const held = isInside(draft.size, cell) && key[indexOf(draft.size, cell)];
    return Boolean(held) && held !== letters[step];
  });
}

export function wordsAt<AnyWord extends Word>(draft: Laid<AnyWord>, cell: Cell): Placed<AnyWord>[] {
  return draft.words.filter(isPlaced).filter(({ placement, letters }) => {
    const steps = Math.max(Math.abs(cell.row - placement.row), Math.abs(cell.col - placement.col));
    return steps < letters.length && isSameCell(advance(placement, placement.direction, steps), cell);
  });
}
