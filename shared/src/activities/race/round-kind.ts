import type { GameRound, RoundKind } from '../lesson-rules';
import type { ModeTraits } from './modes/traits';
import type { Level, Mode } from './settings';

export interface RaceRound extends GameRound {
  readonly activity: 'race';
  readonly source: 'starter' | 'generated' | 'swap';
  readonly mode: Mode;
  readonly difficulty: Level;
}

/** The server and the browser each look a mode up in their own registry. */
export function raceRoundKind(traitsOf: (round: RaceRound) => ModeTraits): RoundKind<RaceRound> {
  return {
    fresh: { activity: 'race', source: 'generated', mode: 'classic', difficulty: 'medium', minutes: 3 },
    swaps: ({ source }) => (source === 'swap' ? 'board' : null),
    suitsHomework: (round) => !traitsOf(round).sharesBoard,
  };
}
