import type { Cell } from '../../grid/cell';
import type { Board } from '../../traps/board';
import type { Paint } from '../../traps/paint';
import type { BoardReview } from '../../traps/review';
import type { MemberId } from '../activity';
import type { Histories, History, Edited, Travel, TravelRefusal } from '../history';
import type { DesignCommand, DesignPresence, DesignSetup } from './commands';
import type { DesignRound } from './round-kind';

/** A value, and who set it: null for nobody. Undo goes by both, so it can tell a friend's item from one's own. */
export interface Signed<Value> {
  readonly value: Value;
  readonly by: MemberId | null;
}

export type Setting = 'rows' | 'cols' | 'moves';

/**
 * A board being designed. Its cells lie on a canvas of the largest size, of which the board is the top
 * left corner. So resizing erases nothing, and doesn't change what an older change refers to.
 */
export interface Sketch {
  readonly settings: Readonly<Record<Setting, Signed<number>>>;
  /** By index on the canvas. A cell that was never painted is left out. */
  readonly cells: Readonly<Record<number, Signed<Paint>>>;
}

interface PartChange<Key, Value> {
  readonly key: Key;
  readonly before: Signed<Value>;
  readonly after: Signed<Value>;
}

/** The parts that one edit changed. */
export interface Change {
  readonly settings: readonly PartChange<Setting, number>[];
  readonly cells: readonly PartChange<number, Paint>[];
}

/** A board with its budget of moves. */
export interface Course {
  readonly board: Board;
  readonly moves: number;
}

export interface Reviewed {
  readonly course: Course;
  /** Null if the worker failed. */
  readonly review: BoardReview | null;
}

export interface DesignState {
  readonly sketch: Sketch;
  readonly histories: Histories<Change>;
  /** Counts the edits. */
  readonly revision: number;
  /** The sketch that a worker has in hand. */
  readonly reviewing: { readonly revision: number; readonly sketch: Sketch } | null;
  readonly reviewed: Reviewed | null;
}

/** Why an undo left some of a change, or all of it, as it was. */
export type UndoBlock =
  | { readonly code: 'cell-changed-since'; readonly cell: Cell }
  | { readonly code: 'setting-changed-since' }
  | { readonly code: 'would-hide-cell'; readonly cell: Cell };

export type EditEvent =
  | ({ readonly type: 'edited'; readonly by: MemberId } & Edited<Change>)
  | {
      readonly type: 'step-skipped';
      readonly by: MemberId;
      readonly travel: Travel;
      readonly block: UndoBlock;
      /** Nothing of the change was reversed. Otherwise an `edited` event reverses the rest. */
      readonly wholly: boolean;
    };

export type DesignEvent =
  | EditEvent
  | { readonly type: 'review-began' }
  | { readonly type: 'reviewed'; readonly review: BoardReview | null };

export interface DesignTypes {
  readonly round: DesignRound;
  readonly setup: DesignSetup;
  readonly state: DesignState;
  readonly command: DesignCommand;
  readonly event: DesignEvent;
  readonly refusal: TravelRefusal;
  readonly tableView: {
    readonly sketch: Sketch;
    /** The last review, which may be of an earlier course. */
    readonly reviewed: Reviewed | null;
  };
  readonly seatView: { readonly history: History<Change> };
  readonly cue:
    Extract<EditEvent, { type: 'step-skipped' }> | { readonly type: 'edited'; readonly by: MemberId };
  readonly presence: DesignPresence;
  readonly jobInput: Course;
  readonly jobResult: BoardReview;
}
