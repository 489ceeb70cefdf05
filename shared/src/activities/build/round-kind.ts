import type { RoundKind } from '../lesson-rules';

export interface BuildRound {
  readonly activity: 'build';
}

export const buildRoundKind: RoundKind<BuildRound> = { fresh: { activity: 'build' }, makes: 'draft' };
