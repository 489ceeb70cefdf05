import { jumbleOf, lengthsOf } from '../../crosswords/clues';
import { isDown } from '../../crosswords/puzzle';
import type { Puzzle, PuzzleWord } from '../../wordsearch/puzzle';
import type { SheetWording } from './wording';

export interface ClueList {
  readonly heading: string;
  readonly lines: readonly { readonly number: number; readonly text: string }[];
}

/** Across and then down. On a key, the answers stand in place of the clues. */
export function clueLists({ words }: Puzzle, wording: SheetWording, showKey: boolean): ClueList[] {
  const textOf = (word: PuzzleWord): string =>
    showKey
      ? word.label
      : `${word.clue || wording.unscramble({ letters: jumbleOf(word.letters) })}\u00a0(${lengthsOf(word)})`;
  return [false, true]
    .map((down) => ({
      heading: down ? wording.down : wording.across,
      lines: words
        .filter((word) => isDown(word) === down)
        .map((word) => ({ number: word.number ?? 0, text: textOf(word) })),
    }))
    .filter(({ lines }) => lines.length > 0);
}

export function wordBankOf({ words, language }: Puzzle): string[] {
  return words.map(({ label }) => label).sort((one, other) => one.localeCompare(other, language));
}
