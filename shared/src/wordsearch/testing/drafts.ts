import en from 'naughty-words/en.json' with { type: 'json' };
import { shuffled } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { DIRECTIONS, type Direction } from '../../grid/direction';
import { emptyDraft, type Draft } from '../draft';
import { makeWord } from '../word';
import { VOCABULARY } from './vocabulary';

/** A label, or a label pinned at a row, a column and a direction. */
export type Listed = string | readonly [string, number, number, Direction];

export const ENGLISH_RUDE: readonly string[] = en;

/** An English draft, 10×10 with all eight directions, unless the settings say otherwise. */
export function draftWith(list: readonly Listed[], settings: Partial<Draft> = {}): Draft {
  const draft: Draft = { ...emptyDraft('en'), directions: DIRECTIONS, ...settings };
  const words = list.map((listed) => {
    const made = makeWord({ label: typeof listed === 'string' ? listed : listed[0] }, draft);
    if (!made.ok) throw new Error(made.refusal.code);
    if (typeof listed === 'string') return made.value;
    const [, row, col, direction] = listed;
    return { ...made.value, pinned: true, placement: { row, col, direction } };
  });
  return { ...draft, words };
}

export function square(side: number): Pick<Draft, 'size'> {
  return { size: { rows: side, cols: side } };
}

/** A layer from its rows, with a dot for no letter. */
export function layer(...rows: string[]): string[] {
  return [...rows.join('')].map((letter) => (letter === '.' ? '' : letter));
}

/** Ordinary words with at least this many letters in all. */
export function wordsTotalling(letters: number, seed: string): string[] {
  let total = 0;
  return shuffled(VOCABULARY, seededRandom(seed)).filter(
    (word) => (total += word.length) - word.length < letters,
  );
}
