import type { Draft } from '../../wordsearch/draft';
import { draftWith } from '../../wordsearch/testing/drafts';

const CLUES = ['kitchen', 'house', 'child'];

/**
 * C O C I N A
 * A . . . I .
 * S . . . Ñ .
 * A . . . O .
 * It lies one cell in from the corner of a 10×10 draft.
 */
export function sampleCrossword(): Draft {
  const draft = draftWith(
    [
      ['cocina', 1, 1, 'E'],
      ['casa', 1, 1, 'S'],
      ['niño', 1, 5, 'S'],
    ],
    { title: 'La casa', language: 'es', isCrossword: true, filler: Array<string>(100).fill('X') },
  );
  return { ...draft, words: draft.words.map((word, index) => ({ ...word, clue: CLUES[index] ?? '' })) };
}
