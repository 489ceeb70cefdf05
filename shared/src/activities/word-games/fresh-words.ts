import { shuffled, type Random } from '../../core/random';
import { leastMetFirst, mergeMet, metKey, withWordsMet, type Met } from '../../themes/met';
import type { Word } from '../../wordsearch/draft';
import type { Context, Legacy } from '../activity';
import type { Source } from './types';

// A table meets no word of a theme again until it has met them all, whichever word game it plays.

/** What the table remembers, with what a device has told it. Undefined if neither remembers anything. */
export function metAt({ products }: Context, told?: Met): Met | undefined {
  const memories = products().flatMap((product) => (product.kind === 'met' ? [product.met] : []));
  return told || memories.length > 0 ? mergeMet([...memories, told ?? {}]) : undefined;
}

export function drawFromTheme({ draft, theme, seed, met }: Source, count: number, random: Random): Word[] {
  // A seed promises the same puzzle at every table, whatever each has played before.
  const counts = theme && !seed ? met?.[metKey(draft.language, theme)] : undefined;
  const placeOf = (word: Word): number => draft.words.indexOf(word);
  return leastMetFirst(shuffled(draft.words, random), counts, placeOf).slice(0, count);
}

/** The places in their theme of the words that a round has. */
export function placesMet({ draft, theme }: Source, labels: readonly string[]): number[] {
  return theme ? draft.words.flatMap(({ label }, place) => (labels.includes(label) ? place : [])) : [];
}

export function metProduct(source: Source, labels: readonly string[]): Legacy | null {
  const { draft, theme, met } = source;
  if (!met) return null;
  const key = theme && metKey(draft.language, theme);
  return { kind: 'met', met: key ? withWordsMet(met, key, placesMet(source, labels)) : met };
}
