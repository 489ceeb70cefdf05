import { pick, shuffled, type Random } from '../../core/random';
import { cellAt, indexOf, isInside } from '../../grid/cell';
import { cellsAlong, DIRECTIONS } from '../../grid/direction';
import { isPlaced, type Draft } from '../draft';
import { lettersOf } from '../shown-letters';

/** Shorter words have no near-miss that looks like more than chance. */
const MIN_LETTERS = 3;
const MISSES_PER_WORD = 2;
const TRIES = 40;

/**
 * A filler layer that is empty except for false starts: a word's letters, stopping one short of its end,
 * or sooner where there is little room. The cell after is left to mending, which never completes a word.
 */
export function plantNearMisses(draft: Draft, open: readonly number[], random: Random): string[] {
  const shown = [...lettersOf({ ...draft, filler: [] })];
  const layer = shown.map(() => '');
  if (open.length === 0) return layer;
  const directions = draft.directions.length > 0 ? draft.directions : DIRECTIONS;

  const tryPlanting = (letters: readonly string[]): boolean => {
    const start = { ...cellAt(draft.size, pick(open, random)), direction: pick(directions, random) };
    const cells = cellsAlong(start, letters.length);
    if (!cells.every((cell) => isInside(draft.size, cell))) return false;
    const indexes = cells.map((cell) => indexOf(draft.size, cell));
    if (!indexes.every((index, step) => shown[index] === '' || shown[index] === letters[step])) return false;
    indexes.forEach((index, step) => (shown[index] = layer[index] = letters[step] ?? ''));
    return true;
  };

  const words = draft.words.filter((word) => isPlaced(word) && word.letters.length >= MIN_LETTERS);
  for (let round = 0; round < MISSES_PER_WORD; round++) {
    for (const { letters } of shuffled(words, random)) {
      for (let tries = 0; tries < TRIES; tries++) {
        const length = letters.length - 1 - Math.floor(((letters.length - MIN_LETTERS) * tries) / TRIES);
        if (tryPlanting(letters.slice(0, length))) break;
      }
    }
  }
  return layer;
}
