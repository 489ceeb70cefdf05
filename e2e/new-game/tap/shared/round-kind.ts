import type { GameRound, RoundKind } from '../lesson-rules';

export interface TapRound extends GameRound {
  readonly activity: 'tap';
}

export const tapRoundKind: RoundKind<TapRound> = { fresh: { activity: 'tap', minutes: null } };
