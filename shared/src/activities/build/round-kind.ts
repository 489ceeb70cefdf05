import type { RoundKind } from '../lesson-rules';

export interface BuildRound {
  readonly activity: 'build';
  /** How the builder starts. Pupils can switch it. */
  readonly isCrossword?: boolean;
}

export const buildRoundKind: RoundKind<BuildRound> = { fresh: { activity: 'build' }, makes: 'draft' };
