import { indexesOf, isPlaced, keyOf, type Draft, type Placed } from '../wordsearch/draft';
import type { Flaw } from '../wordsearch/flaws';
import { runsOf } from './runs';

export function crosswordFlaws(draft: Draft): Flaw[] {
  const placed = draft.words.filter(isPlaced);
  const lines = new Set(
    placed.map((word) =>
      indexesOf(draft.size, word)
        .sort((one, other) => one - other)
        .join(),
    ),
  );
  const strays = runsOf(draft.size, keyOf(draft)).filter((indexes) => !lines.has(indexes.join()));
  const [, ...lesser] = piecesOf(draft, placed).sort((one, other) => other.length - one.length);
  return [
    ...strays.map((indexes): Flaw => ({ kind: 'stray', indexes })),
    ...lesser
      .flat()
      .map((word): Flaw => ({ kind: 'apart', label: word.label, indexes: indexesOf(draft.size, word) })),
  ];
}

/** Words that are joined to each other, however indirectly. */
function piecesOf({ size }: Draft, words: readonly Placed[]): Placed[][] {
  const byCell = new Map<number, Placed[]>();
  for (const word of words)
    for (const index of indexesOf(size, word)) byCell.set(index, [...(byCell.get(index) ?? []), word]);
  const unseen = new Set(words);
  const pieces: Placed[][] = [];
  for (const first of unseen) {
    const piece = new Set([first]);
    for (const word of piece) {
      unseen.delete(word);
      for (const other of indexesOf(size, word).flatMap((index) => byCell.get(index) ?? [])) piece.add(other);
    }
    pieces.push([...piece]);
  }
  return pieces;
}
