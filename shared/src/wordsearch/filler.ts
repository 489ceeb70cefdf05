import { range } from '../core/lists';
import { shuffled, type Random } from '../core/random';
import { areaOf } from '../grid/cell';
import { keyOf, type Draft } from './draft';
import { Mender } from './filling/mender';
import { plantNearMisses } from './filling/near-misses';
import { paletteOf, type Palette } from './filling/palette';
import { freeIndexes, messageIndexes } from './shown-letters';

/** How many cells an unusual letter is offered before it is given up. */
const PLANTING_TRIES = 30;

/** A fresh filler layer, of the draft's difficulty, that takes part in no flaw. */
export function drawFiller(draft: Draft, random: Random): string[] {
  const filler = draft.difficulty === 'hard' ? plantNearMisses(draft, fillerIndexes(draft), random) : [];
  return mendFiller({ ...draft, filler }, random);
}

/** A whole filler layer that takes part in no flaw, and differs from the draft's as little as it can. */
export function mendFiller(draft: Draft, random: Random): string[] {
  const palette = paletteOf(draft);
  const filler = range(areaOf(draft.size)).map((index) => {
    const letter = draft.filler[index] ?? '';
    return palette.letters.has(letter) ? letter : '';
  });
  const visible = fillerIndexes(draft);
  const mender = new Mender({ ...draft, filler }, filler, new Set(visible), palette, random);
  mender.breakStrays();
  for (const index of visible) {
    if (filler[index] !== '' || mender.redraw(index)) continue;
    const previous = draft.filler[index];
    if (!previous || !mender.tryLetter(index, previous)) mender.redrawFromOtherScript(index);
  }
  showUnusualLetters(mender, filler, visible, palette, random);
  return filler.map((letter) => letter || palette.draw(random));
}

/** The loose letters, with few of them changed, so that they take part in no flaw. */
export function mendLoose(draft: Draft, random: Random): string[] {
  const loose = [...draft.loose];
  const visible = keyOf(draft).flatMap((letter, index) => (letter === '' && loose[index] ? [index] : []));
  new Mender({ ...draft, loose }, loose, new Set(visible), paletteOf(draft), random).breakStrays();
  return loose;
}

/** The cells where filler shows. */
function fillerIndexes(draft: Draft): number[] {
  return freeIndexes(draft).slice(messageIndexes(draft).length);
}

function showUnusualLetters(
  mender: Mender,
  filler: readonly string[],
  visible: readonly number[],
  { unusual }: Palette,
  random: Random,
): void {
  if (unusual.size === 0) return;
  const missing = new Set(unusual);
  // The first showing of each unusual letter is kept. Any other cell can be spared.
  const spareInOrder = visible.filter((index) => !missing.delete(filler[index] ?? ''));
  if (missing.size === 0) return;
  const spare = shuffled(spareInOrder, random);
  for (const letter of missing) {
    const taken = spare.slice(0, PLANTING_TRIES).findIndex((index) => mender.tryLetter(index, letter));
    if (taken >= 0) spare.splice(taken, 1);
  }
}
