import { ranked } from '../standings';
import type { Score, Standing } from './finding';
import type { PuzzleSettings } from './schemas';

/** By words found, then fewer hints; and then, if the host wants it, by the earlier last find. */
export function standingsOf({ ranksByTime }: PuzzleSettings, scores: readonly Score[]): Standing[] {
  return ranked(
    scores,
    (one, other) =>
      other.found - one.found || one.hints - other.hints || (ranksByTime ? one.time - other.time : 0),
  );
}
