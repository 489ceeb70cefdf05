import { accept, refuse, type Result } from '../core/result';
import { toLetters, type Lettering } from '../letters/letters';
import { tidyText } from '../letters/text';
import { ownSpellingOf, type OwnSpelling, type Word } from './draft';
import { MAX_CLUE_LENGTH, MAX_LABEL_LENGTH, MAX_SIDE, MIN_WORD_LETTERS } from './limits';

/** A word as a list gives it. */
export interface Entry extends OwnSpelling {
  readonly label: string;
  readonly clue?: string;
}

export type WordRefusal =
  | { readonly code: 'word-too-short'; readonly label: string; readonly min: number }
  | { readonly code: 'word-too-long'; readonly label: string; readonly max: number }
  | { readonly code: 'clue-too-long'; readonly label: string; readonly max: number };

export function lettersFor({ label, gridText, keepAccents }: Entry, lettering: Lettering): string[] {
  return toLetters(
    gridText ?? label,
    keepAccents ? { language: lettering.language, keepAccents } : lettering,
  );
}

/** A new word, not yet placed. */
export function makeWord(entry: Entry, lettering: Lettering): Result<Word, WordRefusal> {
  return wordOf(entry, lettering, MIN_WORD_LETTERS);
}

/** The same for a list, which also keeps a word of one character that no grid can hide. */
export function makeListedWord(entry: Entry, lettering: Lettering): Result<Word, WordRefusal> {
  return wordOf(entry, lettering, isOneCharacterWord(entry) ? 1 : MIN_WORD_LETTERS);
}

export function isTooShort({ letters }: Pick<Word, 'letters'>): boolean {
  return letters.length < MIN_WORD_LETTERS;
}

function wordOf(entry: Entry, lettering: Lettering, leastLetters: number): Result<Word, WordRefusal> {
  const label = tidyText(entry.label);
  const clue = tidyText(entry.clue ?? '');
  const own = ownSpellingOf({ ...entry, gridText: tidyText(entry.gridText ?? '') });
  const letters = lettersFor({ label: label.slice(0, MAX_LABEL_LENGTH), ...own }, lettering);
  if (label.length > MAX_LABEL_LENGTH || letters.length > MAX_SIDE) {
    return refuse({
      code: 'word-too-long',
      label: tidyText(label.slice(0, MAX_LABEL_LENGTH)),
      max: MAX_SIDE,
    });
  }
  if (letters.length < leastLetters) return refuse({ code: 'word-too-short', label, min: MIN_WORD_LETTERS });
  if (clue.length > MAX_CLUE_LENGTH) return refuse({ code: 'clue-too-long', label, max: MAX_CLUE_LENGTH });
  return accept({ label, ...own, letters, clue, bonus: false, pinned: false, placement: null });
}

/** Two words with one spelling are the same word to a player, whatever their labels. */
export function spellingOf(word: Pick<Word, 'letters'>): string {
  return word.letters.join('');
}

/** Only the fields of an entry, and only those that it uses. */
export function entryOf(word: Entry): Entry {
  return { label: word.label, ...(word.clue && { clue: word.clue }), ...ownSpellingOf(word) };
}

/** Such as 水, or the Spanish "y". No grid can hide it, but a list keeps it. */
export function isOneCharacterWord({ label, gridText = label }: Entry): boolean {
  return (
    /^[^\p{L}\p{N}]*\p{L}[^\p{L}\p{N}]*$/u.test(gridText) &&
    toLetters(gridText, { language: 'en', keepAccents: false }).length === 1
  );
}
