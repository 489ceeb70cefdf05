import { asCrossword } from '../crosswords/puzzle';
import type { Size } from '../grid/cell';
import type { Lettering } from '../letters/letters';
import { isPlaced, type Draft, type Letters, type Placed } from './draft';
import { lettersOf, messageIndexes } from './shown-letters';

/** In a crossword it has a `number`. */
export type PuzzleWord = Omit<Placed, 'pinned'> & { readonly number?: number };

/** A finished word search or crossword: every cell has its letter, and every word its place. */
export interface Puzzle extends Lettering {
  readonly title: string;
  readonly isCrossword?: true;
  readonly lowerCase: boolean;
  readonly size: Size;
  /** By cell index, in upper case; null outside the shape, and where a crossword has no letter. */
  readonly cells: Letters;
  readonly words: readonly PuzzleWord[];
  readonly message: { readonly text: string; readonly indexes: readonly number[] } | null;
}

/** Words that are not placed are left out; the caller names them. */
export function toPuzzle(draft: Draft): Puzzle {
  const indexes = messageIndexes(draft);
  const puzzle = {
    title: draft.title,
    language: draft.language,
    keepAccents: draft.keepAccents,
    lowerCase: draft.lowerCase,
    size: draft.size,
    cells: lettersOf(draft),
    words: draft.words
      .filter(isPlaced)
      .map(({ label, letters, clue, bonus, placement }) => ({ label, letters, clue, bonus, placement })),
    message: indexes.length > 0 ? { text: draft.message, indexes } : null,
  };
  return draft.isCrossword ? asCrossword(draft, puzzle) : puzzle;
}
