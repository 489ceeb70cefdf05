import type { ThemeLanguage } from '../themes/ids';
import type { ActivityTypes, MemberId } from './activity';
import type { Level } from './bots';

// All that a room of friends knows of a game, for its cup and its tally of wins.

/** The longest that a game of a cup may be played for, in all. */
export const MAX_CUP_SECONDS = 120;

/** A short way to play a game. */
export interface CupForm<Setup = unknown> {
  readonly name: string;
  /** A cup of more people doesn't offer it, so that nobody has to sit a game out. */
  readonly mostPlayers: number;
  /** The longest that it can take to play. */
  readonly seconds: number;
  /** It needs no thought, so a cup may open with it. */
  readonly isOpener?: true;
  /** It must skip the lobby, seat the bots, and let latecomers in. */
  setup(given: { readonly bots: readonly Level[]; readonly language: ThemeLanguage }): Setup;
}

/** How often someone did a thing that there is an award for. */
export interface Feat {
  readonly award: string;
  readonly member: MemberId;
  readonly count: number;
}

export interface GameResult<Setup = unknown> {
  /** Best first, bots included. Empty where players were a team, or their scores are private. */
  readonly places: readonly { readonly member: MemberId; readonly place: number; readonly score: number }[];
  /** The awards that say most come first. */
  readonly feats: readonly Feat[];
  /** How long its own ending takes to watch. */
  readonly endingMs: number;
  /** Starts the next round, if this was not the last of a series. */
  readonly next: Setup | null;
}

export interface PartyRules<T extends ActivityTypes = ActivityTypes> {
  /** Empty for a game that is too long for a cup. */
  readonly forms: readonly CupForm<T['setup']>[];
  /** Null until the round is over. It is asked after every move, so that answer must be cheap. */
  result(state: T['state']): GameResult<T['setup']> | null;
}
