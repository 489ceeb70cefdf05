import type { Verdict } from '../../tasks/judge';
import type { SlipName } from '../../tasks/task';
import type { TaskId } from '../../tasks/tracks';
import type { MemberId } from '../activity';
import type { CodeCommand, CodeSetup } from './commands';
import type { CodeRound } from './round-kind';

/** Cases that have been asked for, and whose output has yet to be judged. */
export interface Attempt {
  /** Counts a student's attempts, from 1. */
  readonly number: number;
  readonly task: TaskId;
  /** Whether these are the contest's boards. */
  readonly isEntry: boolean;
  /** Null until a worker has made the cases. */
  readonly input: string | null;
}

export interface Judged extends Attempt {
  readonly input: string;
  readonly verdict: Verdict;
}

/** A program's routes on the contest's boards. One that isn't allowed is empty, and scores nothing. */
export interface Entry {
  readonly score: number;
  readonly moves: number;
  readonly routes: readonly string[];
}

export interface Tries {
  readonly count: number;
  readonly isPassed: boolean;
  /** The latest that was recognised. */
  readonly slip: SlipName | null;
}

/** How far a student has come. It is all that their lecturer is shown while they work. */
export interface Progress {
  readonly task: TaskId;
  readonly tries: { readonly [Id in TaskId]?: Tries };
}

export interface Student extends Progress {
  readonly member: MemberId;
  /** False for a lecturer who joins in. */
  readonly isMarked: boolean;
  readonly attemptsMade: number;
  readonly open: readonly (Attempt & { readonly seed: string })[];
  readonly last: Judged | null;
  readonly entry: Entry | null;
  /** The failed attempts since their last pass, and when the first was. */
  readonly failures: { readonly count: number; readonly since: number } | null;
  readonly extraMs: number;
  readonly isFinished: boolean;
}

export interface Contest {
  readonly seed: string;
  /** Null until a worker has made the boards. */
  readonly input: string | null;
  /** Over all the boards. */
  readonly par: number;
}

export interface CodeState {
  readonly tasks: readonly TaskId[];
  readonly contest: Contest | null;
  readonly endsAt: number | null;
  readonly endsWhenDone: boolean;
  readonly isOver: boolean;
  readonly students: readonly Student[];
}

export type CodeEvent =
  | { readonly type: 'joined'; readonly member: MemberId; readonly isMarked: boolean }
  | { readonly type: 'withdrawn'; readonly member: MemberId }
  | { readonly type: 'finished'; readonly member: MemberId }
  | { readonly type: 'turned'; readonly member: MemberId; readonly task: TaskId }
  | { readonly type: 'asked'; readonly member: MemberId; readonly attempt: Student['open'][number] }
  /** A null input is for cases that couldn't be made. */
  | {
      readonly type: 'dealt';
      readonly member: MemberId;
      readonly number: number;
      readonly input: string | null;
    }
  | {
      readonly type: 'judged';
      readonly member: MemberId;
      readonly number: number;
      readonly verdict: Verdict;
      readonly entry: Entry | null;
      readonly at: number;
    }
  | { readonly type: 'contest-set'; readonly contest: Contest }
  | { readonly type: 'time-added'; readonly member: MemberId | null; readonly milliseconds: number }
  | { readonly type: 'ended' };

export type CodeRefusal =
  | { readonly code: 'not-playing' }
  | { readonly code: 'task-not-set' }
  /** Its output has been judged already, or it was never dealt. */
  | { readonly code: 'attempt-spent' }
  | { readonly code: 'no-contest' }
  | { readonly code: 'entry-miscounted'; readonly answers: number; readonly cases: number }
  | { readonly code: 'entered-already' }
  | { readonly code: 'boards-not-ready' };

export interface CodeTableView {
  readonly tasks: readonly TaskId[];
  /** Par over all its boards; null unless it is a contest. */
  readonly contest: { readonly par: number } | null;
  readonly isOver: boolean;
}

/** What a student's own program is told, through their link. */
export interface ProgramView {
  readonly open: readonly Attempt[];
  readonly last: Judged | null;
}

export interface CodeSeatView extends Progress, ProgramView {
  readonly entry: Pick<Entry, 'score' | 'moves'> | null;
  readonly endsAt: number | null;
}

/** What the projector plays when a contest is over. */
export interface ContestScene {
  readonly input: string;
  readonly par: Entry;
  readonly best: Entry;
  /** The first few of those who share first place. `best` is the first one's. */
  readonly named: readonly MemberId[];
  readonly winners: number;
  readonly entries: number;
}

export interface CodeTypes {
  readonly round: CodeRound;
  readonly setup: CodeSetup;
  readonly state: CodeState;
  readonly command: CodeCommand;
  readonly event: CodeEvent;
  readonly refusal: CodeRefusal;
  readonly tableView: CodeTableView;
  readonly seatView: CodeSeatView;
  readonly cue: never;
  readonly presence: never;
  readonly jobInput: { readonly task: TaskId; readonly seed: string };
  readonly jobResult: string;
}
