import { accept, refuse, type Result } from '../core/result';
import { isAcrossOrDown } from '../crosswords/fit';
import { areaOf } from '../grid/cell';
import { graphemes, toLetters } from '../letters/letters';
import { tidyText } from '../letters/text';
import { indexesOf, isPlaced, keyOf, type Draft, type Word } from './draft';
import { misfitOf } from './fit';
import { isTooShort, spellingOf } from './word';

export type DraftRefusal =
  | { readonly code: 'bad-layer'; readonly layer: 'holes' | 'loose' | 'filler' }
  | { readonly code: 'repeated-direction' }
  | { readonly code: 'untidy-text'; readonly text: string }
  | { readonly code: 'misspelled-word'; readonly label: string }
  | { readonly code: 'duplicate-word'; readonly label: string }
  | { readonly code: 'misplaced-word'; readonly label: string };

/** What `draftSchema` can't say: that the parts of a draft from outside agree with each other. */
export function checkDraft(draft: Draft): Result<Draft, DraftRefusal> {
  const refusal = layerFault(draft) ?? settingsFault(draft) ?? wordFault(draft) ?? placementFault(draft);
  return refusal ? refuse(refusal) : accept(draft);
}

function layerFault({ size, holes, loose, filler }: Draft): DraftRefusal | null {
  const area = areaOf(size);
  if (!holes.every((hole, position) => hole > (holes[position - 1] ?? -1) && hole < area)) {
    return { code: 'bad-layer', layer: 'holes' };
  }
  if (![0, area].includes(loose.length) || !loose.every((letter) => letter === '' || isOneLetter(letter))) {
    return { code: 'bad-layer', layer: 'loose' };
  }
  if (filler.length !== area || !filler.every(isOneLetter)) return { code: 'bad-layer', layer: 'filler' };
  return null;
}

function settingsFault({ directions, title, message }: Draft): DraftRefusal | null {
  if (new Set(directions).size < directions.length) return { code: 'repeated-direction' };
  return textFault([title, message]);
}

function wordFault({ words }: Draft): DraftRefusal | null {
  const spellings = new Set<string>();
  for (const word of words) {
    const untidy = textFault([word.label, word.clue, word.gridText ?? '']);
    if (untidy) return untidy;
    if (!spellsItsLabel(word)) return { code: 'misspelled-word', label: word.label };
    if (spellings.has(spellingOf(word))) return { code: 'duplicate-word', label: word.label };
    spellings.add(spellingOf(word));
  }
  return null;
}

function placementFault(draft: Draft): DraftRefusal | null {
  // Laid one at a time: `keyOf` would let a later word hide a clash, or cover a hole.
  const key = [...keyOf({ ...draft, words: [] })];
  for (const word of draft.words.filter(isPlaced)) {
    const isAskew = draft.isCrossword && !isAcrossOrDown(word.letters, word.placement);
    if (isTooShort(word) || isAskew || misfitOf(draft, word.letters, word.placement, key)) {
      return { code: 'misplaced-word', label: word.label };
    }
    indexesOf(draft.size, word).forEach((index, step) => (key[index] = word.letters[step] ?? ''));
  }
  return null;
}

function textFault(texts: readonly string[]): DraftRefusal | null {
  const untidy = texts.find((text) => tidyText(text) !== text);
  return untidy === undefined ? null : { code: 'untidy-text', text: tidyText(untidy) };
}

function isOneLetter(letter: string): boolean {
  return graphemes(letter).length === 1 && tidyText(letter) === letter;
}

/** Accents aside, since a word found in an imported grid is spelled as that grid has it. */
function spellsItsLabel(word: Word): boolean {
  const bare = (text: string): string => toLetters(text, { language: 'en', keepAccents: false }).join('');
  return word.letters.every(isOneLetter) && bare(word.gridText ?? word.label) === bare(spellingOf(word));
}
