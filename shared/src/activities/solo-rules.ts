import type { Board } from '../traps/board';
import type { ActivityTypes, MemberId } from './activity';

/** How someone did at a game that they played alone. */
export interface SoloResult {
  readonly score: number;
  /** Par, or the number of words; null where there is no such mark. */
  readonly outOf: number | null;
  readonly hints: number;
  /** Null where the game isn't about speed. */
  readonly seconds: number | null;
  /** On a trap board, the score of each try. */
  readonly tries: readonly number[];
  /** False while someone else's route would spoil their next try. */
  readonly isSettled: boolean;
  /** Only on a trap board. It gives the answer away. */
  readonly walk: { readonly board: Board; readonly start: number; readonly route: string } | null;
}

export interface SoloRules<T extends ActivityTypes = ActivityTypes> {
  /** A setup that begins this round's very puzzle; null until there is one. */
  again(state: T['state']): T['setup'] | null;
  /** The same for any two setups of one puzzle, of those that name theirs. */
  identityOf(setup: T['setup']): unknown;
  /** Whether this member has made moves that are in no result yet, which another puzzle would undo. */
  isHalfPlayed(state: T['state'], member: MemberId): boolean;
  /** Null unless the round is over, and this member was the one person in it. */
  result(state: T['state'], member: MemberId): SoloResult | null;
}
