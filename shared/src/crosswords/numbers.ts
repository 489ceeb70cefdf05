import { indexOf } from '../grid/cell';
import { isPlaced, type Draft } from '../wordsearch/draft';
import { readsLeftwards } from '../wordsearch/presets';

/** By cell index, the number of each cell where a word starts. They rise in reading order. */
export function numbersOf(draft: Draft): Map<number, number> {
  const way = readsLeftwards(draft) ? -1 : 1;
  const starts = draft.words
    .filter(isPlaced)
    .map(({ placement }) => placement)
    .sort((one, other) => one.row - other.row || way * (one.col - other.col))
    .map((cell) => indexOf(draft.size, cell));
  return new Map([...new Set(starts)].map((index, position) => [index, position + 1]));
}
