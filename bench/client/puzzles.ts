import { range } from '../../shared/src/core/lists';
import { seededRandom } from '../../shared/src/core/seeded';
import type { Draft } from '../../shared/src/wordsearch/draft';
import { drawFiller } from '../../shared/src/wordsearch/filler';
import { draftWith, square, wordsTotalling, type Listed } from '../../shared/src/wordsearch/testing/drafts';

const SIDE = 50;
const WORDS_IN_A_ROW = 4;
const SLOT = 12;

/** The largest grid, with 100 words laid across every other row. */
export function largeDraft(): Draft {
  const labels = wordsTotalling(SIDE * SIDE, 'bench').filter((label) => label.length < SLOT);
  const list = range((SIDE / 2) * WORDS_IN_A_ROW).flatMap((slot): Listed[] => {
    const label = labels[slot];
    const [row, col] = [2 * Math.floor(slot / WORDS_IN_A_ROW), SLOT * (slot % WORDS_IN_A_ROW)];
    return label ? [[label, row, col, 'E']] : [];
  });
  const draft = draftWith(list, square(SIDE));
  return { ...draft, filler: drawFiller(draft, seededRandom('bench')) };
}
