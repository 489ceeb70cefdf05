import type { Board } from '../../traps/board';
import type { MemberId } from '../activity';
import type { ListedWord } from '../lesson-rules';
import type { GameRefusal } from '../refusals';
import type {
  ArrangingTypes,
  Entrant,
  RoundEvent,
  SourceRefusal,
  Timing,
  WordRound,
} from '../word-games/types';
import type { WordRunCommand, WordRunSettings, WordRunSetup } from './commands';
import type { WordRunRound } from './round-kind';
import type { WordRunSeatView, WordRunTableView } from './view-types';

export interface Course extends Timing {
  /** The list's come first, and then those for review. A word's index is its id. */
  readonly words: readonly ListedWord[];
  readonly listed: number;
  /** Each runner starts at another place in it, so that neighbours have different questions. */
  readonly order: readonly number[];
  /** As every runner finds it. */
  readonly board: Board;
}

/** `shared` is another word with the same clue. `slip`, `accent` and `article` are nearly right. */
export type Verdict =
  'typed' | 'shared' | 'chosen' | 'slip' | 'accent' | 'article' | 'missed' | 'copied' | 'miscopied';

export interface Place {
  readonly at: number;
  readonly items: readonly number[];
  readonly moves: number;
  readonly gems: number;
}

export interface Runner extends Entrant, Place {
  /** The words still to be answered right. The first is being asked. */
  readonly queue: readonly number[];
  /** Goes up with each answer. */
  readonly turn: number;
  /** Word ids, while they are on offer. */
  readonly choices: readonly number[] | null;
  readonly last: {
    readonly word: number;
    readonly verdict: Verdict;
    readonly text: string;
    readonly moves: number;
  } | null;
  /** By word, how its first asking went. Asking for choices settles that. */
  readonly firsts: Readonly<Record<number, Verdict>>;
  readonly progressAt: number;
}

export interface Score {
  readonly member: MemberId;
  readonly gems: number;
  /** The list's words that were typed right at first asking. */
  readonly recalled: number;
}

export interface Standing extends Score {
  readonly place: number;
}

export interface WordRunState extends WordRound<WordRunSettings, Course, Runner, Standing> {
  readonly review: readonly ListedWord[];
}

export type WordRunEvent =
  | RoundEvent<WordRunState>
  | {
      readonly type: 'offered';
      readonly member: MemberId;
      readonly word: number;
      readonly choices: readonly number[];
    }
  | {
      readonly type: 'answered';
      readonly member: MemberId;
      readonly answer: NonNullable<Runner['last']>;
      /** Where in the queue the word goes back; null once it has been answered right. */
      readonly returnsAt: number | null;
      readonly at: number;
    }
  | { readonly type: 'stepped'; readonly member: MemberId; readonly place: Place };

export type WordRunRefusal =
  SourceRefusal | GameRefusal | { readonly code: 'not-asked' | 'no-moves' | 'off-board' };

export interface WordRunTypes extends ArrangingTypes {
  readonly round: WordRunRound;
  readonly setup: WordRunSetup;
  readonly state: WordRunState;
  readonly command: WordRunCommand;
  readonly event: WordRunEvent;
  readonly refusal: WordRunRefusal;
  readonly tableView: WordRunTableView;
  readonly seatView: WordRunSeatView;
  readonly cue: never;
  readonly presence: never;
}
