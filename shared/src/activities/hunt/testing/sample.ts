import { seededRandom } from '../../../core/seeded';
import type { Draft } from '../../../wordsearch/draft';
import { drawFiller } from '../../../wordsearch/filler';
import { draftWith } from '../../../wordsearch/testing/drafts';

const CLUES: Record<string, string> = {
  platinum: 'A dear metal',
  tin: 'What cans are made of',
  level: 'Flat',
  stop: 'Halt',
  pots: 'Cooks use them',
};

/** A word inside another, a palindrome, two words that mirror each other, a bonus word, a message and a leftover. */
export function sampleDraft(settings: Partial<Draft> = {}): Draft {
  const plain = draftWith(
    [
      ['platinum', 0, 0, 'E'],
      ['tin', 2, 9, 'S'],
      ['level', 2, 0, 'SE'],
      ['stop', 8, 0, 'E'],
      ['pots', 9, 5, 'E'],
      ['quartz', 2, 7, 'S'],
      'zeppelin',
    ],
    { title: 'Odds and ends', message: 'Well done', ...settings },
  );
  const words = plain.words.map((word) => ({
    ...word,
    clue: CLUES[word.label] ?? '',
    bonus: word.label === 'quartz',
  }));
  const draft = { ...plain, words };
  return { ...draft, filler: drawFiller(draft, seededRandom('sample')) };
}
