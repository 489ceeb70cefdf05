import type { Random } from '../../../core/random';
import type { Level } from '../../bots';

export interface BotPace {
  /** Milliseconds between moves. */
  readonly pauses: Readonly<Record<Level, number>>;
  /** How many pauses its look at the board takes, before its first move. */
  readonly firstLook: number;
}

/** Where moves are counted, a stronger bot takes longer to think. */
export const THOUGHTFUL: BotPace = { pauses: { easy: 900, medium: 1100, hard: 1300 }, firstLook: 3 };

/** Once every person has finished, the bots don't keep them waiting. */
const HURRIED_PAUSE = 180;

export function pause({ pauses }: BotPace, level: Level, isHurried: boolean, random: Random): number {
  return Math.round((isHurried ? HURRIED_PAUSE : pauses[level]) * (0.7 + 0.6 * random.fraction()));
}

export function firstPause(pace: BotPace, level: Level, random: Random): number {
  return pause(pace, level, false, random) * pace.firstLook;
}
