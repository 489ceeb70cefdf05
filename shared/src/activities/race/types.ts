import type { Result } from '../../core/result';
import type { Board, Move } from '../../traps/board';
import type { BoardRefusal } from '../../traps/check';
import type { Compromise } from '../../traps/generate';
import type { Par } from '../../traps/par';
import type { MemberId } from '../activity';
import type { GameRefusal } from '../refusals';
import type { RaceCommand, RaceSetup } from './commands';
import type * as registry from './modes/registry';
import type { Practice, PracticeEvent, PracticeRefusal } from './practice/types';
import type { RaceRound } from './round-kind';
import type { Mode, RaceSettings } from './settings';
import type { Landing } from './walking/step';
import type { RaceSeatView, RaceTableView } from './view-types';
import type { RaceJob, RaceJobResult } from './starting/work';

export type Phase = 'lobby' | 'preparing' | 'racing' | 'over';

/** The types of every mode together. */
export type AnyMode = NonNullable<(typeof registry)[Mode]['types']>;

/** What a racer did in a finished round. */
export interface Route {
  readonly member: MemberId;
  readonly start: number;
  readonly score: number;
  /** One letter for each move made. */
  readonly route: string;
  /** Milliseconds from the start. Empty unless the mode is replayed by the clock. */
  readonly stepTimes: readonly number[];
  readonly itemTimes: readonly number[];
}

export interface Racer<Part = unknown> extends Omit<Route, 'stepTimes' | 'itemTimes'> {
  readonly at: number;
  readonly isFinished: boolean;
  readonly awaySince: number | null;
  /** This racer's time beyond the course's limit. */
  readonly extraMs: number;
  /** When a bot next acts; null for a person. */
  readonly wakeAt: number | null;
  /** What the mode keeps for this racer. */
  readonly part: Part;
}

/** Where a shared board's items were from a certain time on, for the replay. */
export interface ItemSighting {
  readonly time: number;
  readonly items: readonly number[];
}

/** A board, and the moves allowed on it. */
export interface Layout {
  readonly board: Board;
  readonly budget: number | null;
  /** A score to aim at, in a mode that has no par. */
  readonly target: number | null;
  /** How the generator fell short of the settings, if it did. */
  readonly compromise: Compromise | null;
}

/** What is fixed when a race begins. */
export interface Course extends Layout {
  /** Where everyone starts, when each has a copy of the board. */
  readonly start: number;
  /** The end of the countdown. */
  readonly startsAt: number;
  readonly endsAt: number | null;
}

/** A board that the table made, or that came with the setup. */
export interface OwnBoard {
  readonly board: Board;
  /** Null only for a board that came with the setup. */
  readonly moves: number | null;
}

export interface Tally {
  readonly member: MemberId;
  readonly score: number;
  readonly moves: number;
  /** In a mode that has its own way to part equal scores. The higher wins, and a series adds them up. */
  readonly tieBreak?: number;
}

export interface Standing extends Tally {
  readonly place: number;
}

/** What a worker finds out about a finished round. */
export interface RoundReview {
  readonly par: Par | null;
  /** For each member who fell short of par, the move after which it was out of reach. */
  readonly slips: Readonly<Record<MemberId, number>>;
}

/** A finished round: enough for its results, its replay and a report. */
export interface RoundRecord {
  /** Counts up through rematches. */
  readonly number: number;
  readonly mode: Mode;
  readonly bots: RaceSettings['bots'];
  /** Whether each racer may see the others' results. */
  readonly isOpen: boolean;
  readonly course: Course;
  readonly endedAt: number;
  readonly entrants: number;
  readonly runs: readonly Route[];
  readonly sightings: readonly ItemSighting[];
  readonly standings: readonly Standing[];
  /** The series so far, this round included. */
  readonly totals: readonly Standing[];
  /** Null until the worker has answered; and in a mode that has no review. */
  readonly review: RoundReview | null;
  /** Whatever else its mode's replay and awards need. */
  readonly detail?: unknown;
}

export interface RaceState {
  readonly settings: RaceSettings;
  readonly phase: Phase;
  readonly ownBoard: OwnBoard | null;
  readonly seed: string;
  /** The seed came with the setup, so other tables may have it too. */
  readonly isSeedShared: boolean;
  /** This round's place in its series, from 0. Above 0 in the lobby, the series is waiting to go on. */
  readonly seriesRound: number;
  /** How far a shared board's seats are turned: by lot at first, and one more with each rematch. */
  readonly deal: number;
  /** Those who were there when the race was called, while its board is being made. */
  readonly called: readonly MemberId[];
  /** The last attempt to begin found no board for the settings. */
  readonly foundNoBoard: boolean;
  /** Null until the race begins. */
  readonly course: Course | null;
  /** 'owed' while a worker is on it. */
  readonly par: Par | 'owed' | null;
  readonly racers: readonly Racer[];
  /** What the mode keeps for the whole table. Null until the race begins. */
  readonly modeState: unknown;
  /** How many races each member has run, so that those who watched go next. Anyone listed is no latecomer. */
  readonly turns: Readonly<Record<MemberId, number>>;
  /** The latest finished rounds, oldest first. Once this one is over, it is the last. */
  readonly records: readonly RoundRecord[];
  /** Null unless the setup asked for it. */
  readonly practice: Practice | null;
}

export interface Stepped {
  readonly type: 'stepped';
  readonly member: MemberId;
  readonly move: Move;
  readonly to: number;
  readonly outcome: Landing;
  readonly points: number;
  /** Whether the table saw where this step went. */
  readonly seen: boolean;
  /** In a mode that paces steps: when this one was made, and when the next is due. */
  readonly pace?: { readonly time: number; readonly dueAt: number };
}

export type RaceEvent = CommonEvent | PracticeEvent | AnyMode['event'];

export type CommonEvent =
  | { readonly type: 'configured'; readonly settings: RaceSettings }
  | { readonly type: 'prepare-began'; readonly members: readonly MemberId[] }
  | {
      readonly type: 'prepare-stopped';
      readonly foundNoBoard: boolean;
      readonly seed: string;
      /** The round of the series that is still to be played. */
      readonly seriesRound: number;
    }
  /** Someone who has yet to race has dropped out between rounds. */
  | { readonly type: 'place-kept'; readonly member: MemberId }
  | {
      readonly type: 'began';
      readonly course: Course;
      readonly racers: readonly Racer[];
      readonly modeState: unknown;
      readonly par: 'owed' | null;
    }
  | { readonly type: 'time-added'; readonly member: MemberId | null; readonly milliseconds: number }
  | { readonly type: 'joined'; readonly racer: Racer }
  | { readonly type: 'par-found'; readonly par: Par | null }
  | Stepped
  | { readonly type: 'bot-paused'; readonly member: MemberId; readonly until: number }
  | { readonly type: 'finished' | 'withdrawn'; readonly member: MemberId }
  | { readonly type: 'away-set'; readonly member: MemberId; readonly since: number | null }
  | { readonly type: 'ended'; readonly record: RoundRecord }
  | { readonly type: 'reviewed'; readonly number: number; readonly review: RoundReview };

export type RaceRefusal =
  | AnyMode['refusal']
  | GameRefusal
  | PracticeRefusal
  | { readonly code: 'no-own-board' }
  | { readonly code: 'unplayable-board'; readonly cause: BoardRefusal };

export type Decision = Result<RaceEvent[], RaceRefusal>;

export interface RaceCue {
  /** Only tricks give the others: a rival's trap sprung or absorbed, a trap dropped, and a gift opened. */
  readonly type: 'item' | 'trap' | 'slip' | 'shielded' | 'drop' | 'gift';
  readonly member: MemberId;
  readonly cell: number;
  /** Where they aren't the usual ten. */
  readonly points?: number;
  /** Whose trap it was. */
  readonly by?: MemberId;
  /** What the gift held. */
  readonly power?: 'shield' | 'boots' | 'magnet';
}

export interface RaceTypes {
  readonly setup: RaceSetup;
  readonly state: RaceState;
  readonly command: RaceCommand;
  readonly event: RaceEvent;
  readonly refusal: RaceRefusal;
  readonly tableView: RaceTableView;
  readonly seatView: RaceSeatView;
  readonly cue: RaceCue;
  readonly presence: never;
  readonly jobInput: RaceJob;
  readonly jobResult: RaceJobResult;
  readonly round: RaceRound;
}
