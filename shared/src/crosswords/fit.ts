import { indexOf, isInside, type Cell } from '../grid/cell';
import { advance, cellsAlong, turned, type Direction, type Placement } from '../grid/direction';
import { isRightToLeft } from '../letters/right-to-left';
import { keyOf, type Letters } from '../wordsearch/draft';
import { misfitOf, wordsAt, type Laid, type Misfit } from '../wordsearch/fit';

export function acrossFor(letters: readonly string[]): Direction {
  return isRightToLeft(letters.join('')) ? 'W' : 'E';
}

export function isAcrossOrDown(letters: readonly string[], { direction }: Placement): boolean {
  return direction === 'S' || direction === acrossFor(letters);
}

/** Why a word can't be put there by hand. In a crossword it must also go across or down, and touch others only by crossing. */
export function whyNotPlace(
  draft: Laid & { readonly isCrossword?: boolean },
  letters: readonly string[],
  placement: Placement,
  key: Letters = keyOf(draft),
): Misfit | null {
  if (!draft.isCrossword) return misfitOf(draft, letters, placement, key);
  const { direction } = placement;
  if (!isAcrossOrDown(letters, placement)) return { code: 'not-across-or-down' };
  const misfit = misfitOf(draft, letters, placement, key);
  if (misfit) return misfit;

  const isFilled = (cell: Cell): boolean =>
    isInside(draft.size, cell) && Boolean(key[indexOf(draft.size, cell)]);
  const cells = cellsAlong(placement, letters.length);
  const alongside = cells
    .filter(isFilled)
    .flatMap((cell) => wordsAt(draft, cell))
    .find((word) => (word.placement.direction === 'S') === (direction === 'S'));
  const beside = cells
    .filter((cell) => !isFilled(cell))
    .flatMap((cell) => [advance(cell, turned(direction, 2)), advance(cell, turned(direction, -2))]);
  const touched = [
    advance(placement, direction, -1),
    advance(placement, direction, letters.length),
    ...beside,
  ].find(isFilled);
  const other = alongside ?? (touched && wordsAt(draft, touched)[0]);
  return other ? { code: 'side-by-side', label: other.label } : null;
}
