import type { SoloResult } from '../activities/solo-rules';
import { ITEM_POINTS } from '../traps/board';

/** Three for par with no help, two for within a gem of it, and one for half of it. */
export function starsFor({
  score,
  outOf: par,
  hints,
}: Pick<SoloResult, 'score' | 'outOf' | 'hints'>): number {
  if (par === null || score <= 0) return 0;
  if (score >= par && hints === 0) return 3;
  if (score >= par - ITEM_POINTS) return 2;
  return 2 * score >= par ? 1 : 0;
}
