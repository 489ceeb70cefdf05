import type { MemberId } from '../../../activities/activity';
import type { ParadedBoard, Summary } from '../../../activities/summary';
import type { TableId } from '../../state';
import type { GroupSize, Lesson, LessonRound } from '../lessons/lesson';
import type { GroupTotal, Total } from '../results/totals';
import type { Sitting } from '../sitting/state';
import type { Classroom, ClassPhase, ClassSettings, HeldEdit } from '../state';
import type { Snag } from '../lessons/swap';

/** What everyone in a class may know. */
export interface ClassView {
  readonly title: string;
  readonly phase: ClassPhase;
  readonly settings: ClassSettings;
  readonly groupSize: GroupSize;
  readonly roundCount: number;
  /** The round that is on, or has just ended. */
  readonly current: {
    readonly position: number;
    readonly round: LessonRound;
    readonly startedAt: number;
  } | null;
  readonly homeworkUntil: number | null;
  /** Only in a lesson or homework of a class that lasts. */
  readonly sitting?: Pick<Sitting, 'classId' | 'classCode' | 'kind'>;
}

export interface PupilView {
  readonly kind: 'pupil';
  /** Null when the class doesn't work in groups. */
  readonly group: { readonly index: number; readonly members: readonly MemberId[] } | null;
  readonly askedName: string | null;
  /** The name that the teacher has just refused. */
  readonly refusedName: string | null;
  readonly held: readonly string[];
  /** In a swap, whose work this is. There is no group to name where pupils work alone. */
  readonly swap: { readonly isStandIn: boolean; readonly group: number | null; readonly isOwn?: true } | null;
  /** One's own, once the lesson is over. */
  readonly total: (Omit<Total, 'member'> & { readonly of: number; readonly most: number }) | null;
  readonly homework: {
    readonly rounds: readonly LessonRound[];
    readonly begun: number;
    /** Whether the last of those is still to be finished. */
    readonly isPlaying: boolean;
    /** Only in a sitting, where one pupil may have longer than the rest. */
    readonly until?: number;
  } | null;
}

/** The round's clock, on the server's. */
export interface RoundClock {
  readonly endsAt: number | null;
  readonly pausedAt: number | null;
}

/** A table, as the dashboard shows it. */
export interface WatchedTable {
  readonly table: TableId;
  readonly group: number | null;
  readonly members: readonly MemberId[];
  readonly clockOffset: number;
  readonly summary: Summary;
  /** In a round of making things: why another group couldn't play this, if it couldn't. */
  readonly snag: Snag | null;
}

/** How each pupil is getting on in a round, in its game's own terms. */
export interface Overview {
  readonly position: number;
  readonly round: LessonRound;
  readonly pupils: readonly { readonly member: MemberId; readonly detail: unknown }[];
}

export interface HostView {
  readonly kind: 'host';
  readonly lesson: Lesson;
  readonly position: number;
  /** The place in the lesson of each round that has been run, in order. */
  readonly runs: readonly number[];
  readonly groups: readonly (readonly MemberId[])[];
  readonly isArrangedByHand: boolean;
  readonly askedNames: Classroom['askedNames'];
  /** Those whose asked name the word filter doubts. */
  readonly doubted: readonly MemberId[];
  /** How many seats `clear-seats` would free. */
  readonly emptySeats: number;
  readonly held: readonly Omit<HeldEdit, 'command'>[];
  readonly clock: RoundClock;
  readonly tables: readonly WatchedTable[];
  /** Whether those tables are heats, rather than groups or pupils. */
  readonly isInHeats: boolean;
  /** How many of the lesson's rounds new homework would have. */
  readonly roundsForHome: number;
  /** How many homework rounds each pupil has finished, of how many. */
  readonly homework: { readonly rounds: number; readonly done: Readonly<Record<MemberId, number>> } | null;
  /** The latest homework, open or closed. It is outdated once the lesson's words or rounds have been edited. */
  readonly lastHomework: { readonly rounds: number; readonly isOutdated: boolean } | null;
  /** Left out unless a game has one. */
  readonly overviews?: readonly Overview[];
}

export interface ProjectorView {
  readonly kind: 'projector';
  readonly clock: RoundClock;
  /** How far the class has come in this round, from 0 to 1; null where there is no end to come to. */
  readonly progress: number | null;
  readonly finished: number;
  readonly playing: number;
  /** Empty unless the teacher shows them. Nobody with no points is listed. */
  readonly top: { readonly pupils: readonly Total[]; readonly groups: readonly GroupTotal[] };
  /** Whether the game has added fields of its own, for its scene. */
  readonly hasScene: boolean;
  /** For a game that shows something of its own while it is played. */
  readonly liveScene?: object;
  /** One such field, which is always there. */
  readonly plans: readonly ParadedBoard[];
}

export type ClassSeatView = PupilView | HostView | ProjectorView;
