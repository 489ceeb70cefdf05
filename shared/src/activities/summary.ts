import type { Size } from '../grid/cell';
import type { Placement } from '../grid/direction';
import type { Board } from '../traps/board';
import type { Letters } from '../wordsearch/draft';
import type { MemberId } from './activity';

/** A word that someone has placed or found. */
export interface Mark extends Placement {
  readonly length: number;
  /** Its index in the summary's `words`; past the end for a bonus word. */
  readonly word: number;
}

export interface PlayerSummary {
  readonly member: MemberId;
  /** Words or points. Where a table shares a list, this is the table's. */
  readonly score: number;
  /** How many hints they have seen. */
  readonly hints: number;
  readonly isFinished: boolean;
  /** When they last got anywhere, on the table's clock; null where the activity can't tell. */
  readonly progressAt: number | null;
  readonly marks: readonly Mark[];
  /** In a game of words that has no grid to mark: the indexes of those that they knew. */
  readonly known?: readonly number[];
  /** On a trap board: where they are, and the way there. */
  readonly walk: { readonly start: number; readonly at: number; readonly route: string } | null;
  /** For the activity's own miniature to draw. */
  readonly detail?: unknown;
}

export type Picture =
  | { readonly kind: 'letters'; readonly size: Size; readonly cells: Letters }
  | { readonly kind: 'board'; readonly board: Board }
  /** For the activity's own miniature to draw. */
  | { readonly kind: 'custom'; readonly data: unknown };

/** How a round is going, in the same terms for every activity. It holds answers, so it is for hosts. */
export interface Summary {
  /** False in a lobby, and while a puzzle or a board is being made. */
  readonly hasBegun: boolean;
  readonly isOver: boolean;
  /** On the table's clock, without anyone's extra time. */
  readonly endsAt: number | null;
  /** Null when there is nothing to see. */
  readonly picture: Picture | null;
  /** Whether each player has a copy of the picture, rather than all sharing one. */
  readonly hasCopies: boolean;
  readonly words: readonly string[];
  /** Words of the list that the puzzle had no place for, if there are any. */
  readonly leftOut?: readonly string[];
  /** The number of words, or par; null where there is no such mark to aim at. */
  readonly outOf: number | null;
  readonly players: readonly PlayerSummary[];
  /** On a shared list, the finds of those who have been removed. The table keeps them. */
  readonly leftMarks: readonly Mark[];
}

/** A board, with every route that was played on it. */
export interface ParadedBoard {
  readonly board: Board;
  /** Those that played it at a table of their own. */
  readonly groups: readonly number[];
  readonly routes: readonly { readonly member: MemberId; readonly start: number; readonly route: string }[];
}

export const EMPTY_SUMMARY: Summary = {
  hasBegun: false,
  isOver: false,
  endsAt: null,
  picture: null,
  hasCopies: false,
  words: [],
  outOf: null,
  players: [],
  leftMarks: [],
};

/** The listed words that these marks find, by their index. */
export function wordsMarked({ words }: Pick<Summary, 'words'>, marks: readonly Mark[]): Set<number> {
  return new Set(marks.map(({ word }) => word).filter((word) => word < words.length));
}

export function allMarks({ players, leftMarks }: Pick<Summary, 'players' | 'leftMarks'>): Mark[] {
  return [...leftMarks, ...players.flatMap(({ marks }) => marks)];
}
