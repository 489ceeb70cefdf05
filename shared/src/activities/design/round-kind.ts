import type { RoundKind } from '../lesson-rules';

export interface DesignRound {
  readonly activity: 'design';
}

export const designRoundKind: RoundKind<DesignRound> = { fresh: { activity: 'design' }, makes: 'board' };
