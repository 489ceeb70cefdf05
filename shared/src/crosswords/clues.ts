import { toLetters } from '../letters/letters';
import type { Word } from '../wordsearch/draft';

/** What stands in for a missing clue. The order depends only on which letters there are, so it gives nothing away. */
export function jumbleOf(letters: readonly string[]): string {
  const sorted = letters.toSorted();
  return (sorted.join() === letters.join() ? sorted.toReversed() : sorted).join(' ');
}

/** "3,5" for "ice cream". */
export function lengthsOf({ label, letters }: Pick<Word, 'label' | 'letters'>): string {
  const parts = label
    .split(/[\s-]+/)
    .map((part) => toLetters(part, { language: 'en', keepAccents: true }).length)
    .filter(Boolean);
  const isWhole = parts.reduce((sum, length) => sum + length, 0) === letters.length;
  return isWhole ? parts.join(',') : `${letters.length}`;
}
