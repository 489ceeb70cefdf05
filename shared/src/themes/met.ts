import type { ThemeId } from './ids';

/** How often each word has been met, by its place in its theme. The keys are like `en/space`. */
export type Met = Readonly<Record<string, readonly number[]>>;

/** Some words of one theme. */
export interface WordsMet {
  readonly key: string;
  readonly places: readonly number[];
}

export function metKey(language: string, theme: ThemeId): string {
  return `${language}/${theme}`;
}

/** The least met first, and otherwise in the order given. `placeOf` gives a word's place in its theme. */
export function leastMetFirst<Word>(
  words: readonly Word[],
  counts: readonly number[] | undefined,
  placeOf: (word: Word) => number,
): Word[] {
  const countOf = (word: Word): number => counts?.[placeOf(word)] ?? 0;
  return words.toSorted((one, other) => countOf(one) - countOf(other));
}

export function withWordsMet(met: Met, key: string, places: readonly number[]): Met {
  const before = met[key] ?? [];
  const length = Math.max(before.length, ...places.map((place) => place + 1));
  const counts = Array.from({ length }, (_, place) => (before[place] ?? 0) + Number(places.includes(place)));
  return { ...met, [key]: counts };
}

export function mergeMet(memories: readonly Met[]): Met {
  const merged: Record<string, number[]> = {};
  for (const [key, counts] of memories.flatMap((met) => Object.entries(met))) {
    const own = (merged[key] ??= []);
    counts.forEach((count, place) => (own[place] = Math.max(own[place] ?? 0, count)));
  }
  return merged;
}
