import type { Pile } from '../../core/pile';
import type { Result } from '../../core/result';
import type { Board, Move } from '../../traps/board';
import type { BoardRefusal } from '../../traps/check';
import type { Compromise } from '../../traps/generate';
import type { Par } from '../../traps/par';
import type { MemberId } from '../activity';
import type { GameRefusal } from '../refusals';
import type { RaceCommand, RaceSetup } from './commands';
import type { RouteRefusal } from './route-text';
import type { Mode, RaceSettings } from './settings';
import type { RaceSeatView, RaceTableView } from './view-types';
import type { RaceJob, RaceJobResult } from './work';

export type Phase = 'lobby' | 'preparing' | 'racing' | 'over';

/** What a racer has done in a round. Times are milliseconds from the start, and only Scramble keeps them. */
export interface Run {
  readonly member: MemberId;
  readonly start: number;
  readonly score: number;
  /** One letter for each move made. */
  readonly route: string;
  readonly stepTimes: readonly number[];
  readonly itemTimes: readonly number[];
}

export interface Racer extends Omit<Run, 'stepTimes' | 'itemTimes'> {
  readonly stepTimes: Pile<number>;
  readonly itemTimes: Pile<number>;
  readonly at: number;
  /** The items left on this racer's own copy of the board. Unused in Scramble. */
  readonly items: readonly number[];
  /** Where this racer suspects a trap, in Fog. */
  readonly flags: readonly number[];
  /** The route as written, in Plan. */
  readonly plan: string;
  /** In Plan, this means ready. */
  readonly isFinished: boolean;
  readonly awaySince: number | null;
  /** When the next step is due, at Scramble's pace. */
  readonly dueAt: number;
  /** This racer's time beyond the course's limit. */
  readonly extraMs: number;
  /** When a bot next acts; null for a person. */
  readonly wakeAt: number | null;
}

/** An item just taken in Scramble, which still scores for anyone else who gets there in time. */
export interface PhotoFinish {
  readonly cell: number;
  readonly until: number;
  readonly scored: readonly MemberId[];
}

/** A Scramble item that has been announced, and can't be taken yet. */
export interface ComingItem {
  readonly cell: number;
  readonly at: number;
}

/** The items that everyone is after in Scramble. */
export interface Spoils {
  readonly items: readonly number[];
  readonly coming: readonly ComingItem[];
  readonly photoFinishes: readonly PhotoFinish[];
}

/** Where Scramble's items were from a certain time on, for the replay. */
export interface ItemSighting {
  readonly time: number;
  readonly items: readonly number[];
}

/** A board, and the moves allowed on it. */
export interface Layout {
  readonly board: Board;
  readonly budget: number | null;
  /** The careful bot's score, in Fog. */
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
  /** How long a new Scramble item is announced for. */
  readonly noticeMs: number;
  /** How long one that has been taken still scores for others. */
  readonly photoFinishMs: number;
}

/** A board that the table made, or that came with the setup. */
export interface OwnBoard {
  readonly board: Board;
  /** Null only for a board that came with the setup. */
  readonly moves: number | null;
}

export interface Standing {
  readonly member: MemberId;
  readonly place: number;
  readonly score: number;
  readonly moves: number;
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
  readonly runs: readonly Run[];
  readonly sightings: readonly ItemSighting[];
  readonly standings: readonly Standing[];
  /** The series so far, this round included. */
  readonly totals: readonly Standing[];
  /** Null until the worker has answered; and in Scramble, which has no par. */
  readonly review: RoundReview | null;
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
  /** How far Scramble's seats are turned: by lot at first, and one more with each rematch. */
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
  readonly spoils: Spoils;
  readonly sightings: Pile<ItemSighting>;
  /** How many races each member has run, so that those who watched go next. Anyone listed is no latecomer. */
  readonly turns: Readonly<Record<MemberId, number>>;
  /** The latest finished rounds, oldest first. Once this one is over, it is the last. */
  readonly records: readonly RoundRecord[];
}

export type Outcome = 'item' | 'trap' | null;

export interface Stepped {
  readonly type: 'stepped';
  readonly member: MemberId;
  readonly move: Move;
  readonly to: number;
  readonly outcome: Outcome;
  readonly points: number;
  /** Whether the table saw where this step went. */
  readonly seen: boolean;
  /** Only in Scramble. */
  readonly pace?: { readonly time: number; readonly dueAt: number };
}

export type PlayedPlan = Pick<Racer, 'member' | 'route' | 'score' | 'at'>;

export type RaceEvent =
  | { readonly type: 'configured'; readonly settings: RaceSettings }
  | { readonly type: 'prepare-began'; readonly members: readonly MemberId[] }
  | {
      readonly type: 'prepare-stopped';
      readonly foundNoBoard: boolean;
      readonly seed: string;
      /** The round of the series that is still to be played. The first where it is left out. */
      readonly seriesRound?: number;
    }
  /** Someone who has yet to race has dropped out between rounds. */
  | { readonly type: 'place-kept'; readonly member: MemberId }
  | {
      readonly type: 'began';
      readonly course: Course;
      readonly racers: readonly Racer[];
      readonly items: readonly number[];
      readonly par: 'owed' | null;
    }
  | { readonly type: 'time-added'; readonly member: MemberId | null; readonly milliseconds: number }
  | { readonly type: 'joined'; readonly racer: Racer }
  | { readonly type: 'par-found'; readonly par: Par | null }
  | Stepped
  /** An announced item has appeared under a racer's feet. */
  | {
      readonly type: 'caught';
      readonly member: MemberId;
      readonly cell: number;
      readonly points: number;
      readonly time: number;
    }
  | { readonly type: 'spoils-set'; readonly spoils: Spoils; readonly time: number }
  | { readonly type: 'flags-set'; readonly member: MemberId; readonly flags: readonly number[] }
  | { readonly type: 'planned'; readonly member: MemberId; readonly text: string; readonly ready: boolean }
  | { readonly type: 'plans-played'; readonly plans: readonly PlayedPlan[] }
  | { readonly type: 'bot-paused'; readonly member: MemberId; readonly until: number }
  | { readonly type: 'finished' | 'withdrawn'; readonly member: MemberId }
  | { readonly type: 'away-set'; readonly member: MemberId; readonly since: number | null }
  | { readonly type: 'ended'; readonly record: RoundRecord }
  | { readonly type: 'reviewed'; readonly number: number; readonly review: RoundReview };

export type RaceRefusal =
  | RouteRefusal
  | GameRefusal
  | { readonly code: 'no-own-board' }
  | { readonly code: 'unplayable-board'; readonly cause: BoardRefusal }
  | { readonly code: 'wrong-cell' }
  | { readonly code: 'no-such-cell' }
  | { readonly code: 'blocked' };

export type Decision = Result<RaceEvent[], RaceRefusal>;

export interface RaceCue {
  readonly type: 'item' | 'trap';
  readonly member: MemberId;
  readonly cell: number;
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
}
