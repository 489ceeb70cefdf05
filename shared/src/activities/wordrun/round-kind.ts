import type { GameRound, RoundKind } from '../lesson-rules';
import type { Side } from './sides';

export interface WordRunRound extends GameRound {
  readonly activity: 'wordrun';
  readonly asks: Side;
}

export const wordRunRoundKind: RoundKind<WordRunRound> = {
  fresh: { activity: 'wordrun', asks: 'word', minutes: 8 },
  takes: ['list', 'draft'],
};
