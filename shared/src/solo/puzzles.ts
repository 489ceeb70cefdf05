import type { ActivityName } from '../activities/catalog';
import type { SoloResult } from '../activities/solo-rules';
import type { WordsMet } from '../themes/met';

export const DAILY_GAMES = ['board', 'words', 'crossword'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** Those with enough themes for a new puzzle every day. */
export const DAILY_LANGUAGES = ['en', 'es'] as const;
export type DailyLanguage = (typeof DAILY_LANGUAGES)[number];

export const DAY_MS = 86_400_000;
export const LEVEL_COUNT = 60;
export const LEVELS_A_PLACE = 12;
/** A day that is older than this can be played only if the server has it already. */
export const MOST_DAYS_BACK = 730;

export interface Daily {
  readonly kind: 'daily';
  readonly game: DailyGame;
  /** The player's own date, in days from 1 January 1970. */
  readonly day: number;
  readonly language: DailyLanguage;
}

/** A puzzle for one person, by a name that gives nothing away. */
export type SoloPuzzle =
  | Daily
  /** Levels count from 1. */
  | { readonly kind: 'level'; readonly level: number }
  | { readonly kind: 'challenge'; readonly id: string };

/** What starts a round of a puzzle. It holds the answers, so it stays on the server. */
export interface Opening {
  readonly activity: ActivityName;
  readonly setup: unknown;
}

/** What anyone with a challenge's link is told. */
export interface ChallengeView {
  /** The day's puzzle or the level that it was, if it was one. */
  readonly puzzle: SoloPuzzle;
  readonly activity: ActivityName;
  readonly result: SoloResult & { readonly walk: null };
}

export interface Results {
  /** Null until the round is over. */
  readonly own: SoloResult | null;
  /** A challenger's. It has no route until one's own is settled. */
  readonly rival: SoloResult | null;
  /** The round's words, if they were a theme's, for the device to remember. */
  readonly met: WordsMet | null;
}

export type SoloRefusal =
  | { readonly code: 'day-not-yet' }
  | { readonly code: 'day-too-old'; readonly days: number }
  | { readonly code: 'challenge-not-found' }
  | { readonly code: 'not-finished' }
  | { readonly code: 'half-played' };

export interface MadeChallenge {
  readonly id: string;
  readonly result: SoloResult;
}

/** An instant, and how far the player's clock was behind UTC then, in minutes. */
export interface Moment {
  readonly at: number;
  readonly offset: number;
}

export function dayAt({ at, offset }: Moment): number {
  return Math.floor((at - offset * 60_000) / DAY_MS);
}

/** 0 for Monday. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}
