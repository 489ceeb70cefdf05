import type { GameRound, RoundKind } from '../lesson-rules';
import { PAR_MODE } from './modes/defaults';
import type { Level } from '../bots';
import type { Mode } from './settings';

export interface RaceRound extends GameRound {
  readonly activity: 'race';
  readonly source: 'starter' | 'generated' | 'swap';
  readonly mode: Mode;
  readonly difficulty: Level;
  /** Off when left out. */
  readonly tricks?: boolean;
}

export const raceRoundKind: RoundKind<RaceRound> = {
  fresh: { activity: 'race', source: 'generated', mode: PAR_MODE, difficulty: 'medium', minutes: 3 },
  takes: ['board'],
  swaps: ({ source }) => (source === 'swap' ? 'board' : null),
};
