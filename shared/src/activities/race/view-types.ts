import type { Board } from '../../traps/board';
import type { MemberId } from '../activity';
import type { PracticeView } from './practice/types';
import type { RaceSettings } from './settings';
import type { Course, Phase, RaceCue, RoundRecord } from './types';

// Every mode's view has all of these fields, empty where it has no use for them. A mode may add others.

export type CourseView = Course;

/** An item on a shared board that has been announced, and can't be taken yet. */
export interface ComingItem {
  readonly cell: number;
  readonly at: number;
}

export type Power = NonNullable<RaceCue['power']>;

export interface DroppedTrap {
  readonly cell: number;
  readonly by: MemberId;
  /** Until then it is harmless. */
  readonly armsAt: number;
}

/** An item just taken, which still scores for anyone else who gets there in time. */
export interface PhotoFinish {
  readonly cell: number;
  readonly until: number;
  readonly scored: readonly MemberId[];
}

export interface TricksView {
  readonly photoFinishes: readonly PhotoFinish[];
  readonly traps: readonly DroppedTrap[];
  /** It is announced, as an item is, and can be opened from `at`. */
  readonly gift: ComingItem | null;
  /** The last one, which has a photo finish as an item has. */
  readonly openedGift: PhotoFinish | null;
  /** A shield has no end. */
  readonly powers: readonly {
    readonly member: MemberId;
    readonly power: Power;
    readonly until: number | null;
  }[];
  /** From when gems count double; null in an untimed race. */
  readonly doubleFrom: number | null;
}

export interface RacerView {
  readonly member: MemberId;
  /** Null where positions are secret, or too many to show. */
  readonly at: number | null;
  readonly score: number;
  readonly moves: number;
  readonly isFinished: boolean;
}

export interface RaceTableView {
  readonly settings: RaceSettings;
  readonly phase: Phase;
  readonly seriesRound: number;
  readonly hasOwnBoard: boolean;
  /** The room's own board, for the lobby to show. */
  readonly preview: Board | null;
  readonly foundNoBoard: boolean;
  /** Between rounds: those who would be let into an untimed one, if they were away at its start. */
  readonly expected: readonly MemberId[];
  /** Where traps are hidden, its board has none until the race is over. */
  readonly course: CourseView | null;
  /** Par's score, without its route. */
  readonly par: number | null;
  /** Empty while live standings are off. */
  readonly racers: readonly RacerView[];
  /** A shared board's items. */
  readonly items: readonly number[];
  readonly coming: readonly ComingItem[];
  /** Only in a race with tricks. */
  readonly tricks?: TricksView;
  /** Only where racers hide traps: how many each may. */
  readonly trapsEach?: number;
  /** Only where the setup asked for it. */
  readonly practice?: PracticeView;
}

/** What a racer has found out by walking among hidden traps. */
export interface Survey {
  /** The number of traps around each visited cell. */
  readonly counts: Readonly<Record<number, number>>;
  /** The traps stepped on. */
  readonly traps: readonly number[];
}

/** One's own part in the race. */
export interface OwnView extends RacerView {
  readonly at: number;
  readonly start: number;
  readonly endsAt: number | null;
  /** Empty on a shared board. */
  readonly route: string;
  /** The items on one's own copy of the board; null on a shared one. */
  readonly items: readonly number[] | null;
  readonly survey: Survey | null;
  readonly flags: readonly number[];
  readonly plan: string;
  /** Only where racers hide traps: one's own. */
  readonly traps?: readonly number[];
  /** Only in a race with tricks: how many traps one has to drop, and how many more gems earn another. */
  readonly trapsHeld?: number;
  readonly gemsToTrap?: number;
}

export interface RouteView {
  readonly member: MemberId;
  readonly start: number;
  readonly route: string;
}

export interface RaceSeatView {
  /** Null for someone who is watching. */
  readonly own: OwnView | null;
  /** The others' routes, once one has finished, in a mode that shows them. */
  readonly rivalRoutes: readonly RouteView[];
  /** Finished rounds, oldest first. Empty during a race, so that they weigh on no step. */
  readonly records: readonly RoundRecord[];
}
