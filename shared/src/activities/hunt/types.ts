import type { Result } from '../../core/result';
import type { ThemeId } from '../../themes/ids';
import type { Arranged, ArrangeRefusal } from '../../wordsearch/arrange/outcome';
import type { DraftRefusal } from '../../wordsearch/check-draft';
import type { Draft } from '../../wordsearch/draft';
import type { Puzzle } from '../../wordsearch/puzzle';
import type { Entry, WordRefusal } from '../../wordsearch/word';
import type { MemberId } from '../activity';
import type { GameRefusal } from '../refusals';
import type { Reaction } from './choices';
import type { HuntCommand, HuntSettings, HuntSetup, SourceKind } from './commands';
import type { Line } from './line';
import type { HuntRound } from './round-kind';
import type { HuntSeatView, HuntTableView } from './view-types';

export type Phase = 'lobby' | 'arranging' | 'hunting' | 'over';

export type OwnKind = Extract<SourceKind, 'list' | 'draft'>;

/** Where the puzzle comes from. A theme's or a list's draft has its words, but is still to be arranged. */
export interface Source {
  readonly kind: SourceKind;
  readonly draft: Draft;
  readonly theme: ThemeId | null;
  readonly seed: string | null;
  /** Who gave a list, and so may see it again. */
  readonly by?: MemberId;
  /** A list's words of one character, which no grid can hide. */
  readonly tooShort?: readonly Entry[];
  /** Its author wants it hunted by its clues. */
  readonly cluesOnly?: true;
}

/** What is fixed when a hunt begins. */
export interface Course {
  /** Its listed words come first, in the order shown, and then its bonus words. A word's index is its id. */
  readonly puzzle: Puzzle;
  readonly listed: number;
  /** The labels of words that have no place in the grid. */
  readonly leftOut: readonly string[];
  /** The end of the countdown. */
  readonly startsAt: number;
  /** The time that a hunter gets; null for no limit. */
  readonly allowedMs: number | null;
}

export interface Find {
  readonly word: number;
  /** The occurrence that was marked, from its first letter. */
  readonly line: Line;
  readonly at: number;
}

export interface Hint {
  readonly word: number;
  /** The first letter, then the direction. */
  readonly step: 1 | 2;
  readonly at: number;
}

export interface Hunter {
  readonly member: MemberId;
  readonly allowedMs: number | null;
  /** In the order in which they happened. */
  readonly finds: readonly Find[];
  readonly hints: readonly Hint[];
  /** When they found the last word of their own copy, or gave up on it. */
  readonly finishedAt: number | null;
  readonly awaySince: number | null;
  /** Made a spectator, rather than only away. */
  readonly isWatching: boolean;
  /** Removed from the room. Their finds stay on a shared list. */
  readonly withdrawn: boolean;
  /** When their allowance of wrong lines is whole again. */
  readonly missesDueAt: number;
}

export interface Score {
  readonly member: MemberId;
  /** Bonus words included. */
  readonly found: number;
  readonly hints: number;
  /** Milliseconds from the start to their last find. */
  readonly time: number;
}

export interface Standing extends Score {
  readonly place: number;
}

export interface HuntState {
  readonly phase: Phase;
  readonly settings: HuntSettings;
  readonly source: Source;
  /** The last list and the last draft that another source has taken the place of. */
  readonly shelved: readonly Source[];
  /** Whether the table has a draft to play, or to go back to. */
  readonly hasDraft: boolean;
  /** Set while a worker is arranging. */
  readonly seed: string | null;
  /** How often arranging has been stopped. */
  readonly stops: number;
  /** Whether the last try at arranging came to nothing. */
  readonly hasFailed: boolean;
  /** Null until the hunt begins. */
  readonly course: Course | null;
  readonly hunters: readonly Hunter[];
  readonly reactionsDueAt: Readonly<Record<MemberId, number>>;
  /** When each bot next finds a word. One that is left out has yet to start looking. */
  readonly botsDueAt: Readonly<Record<MemberId, number>>;
  readonly standings: readonly Standing[];
}

export type HuntEvent =
  | { readonly type: 'configured'; readonly settings: HuntSettings }
  | { readonly type: 'chosen'; readonly source: Source }
  | { readonly type: 'arrange-began'; readonly seed: string }
  | { readonly type: 'arrange-failed' | 'arrange-stopped' }
  | { readonly type: 'time-added'; readonly member: MemberId | null; readonly milliseconds: number }
  | { readonly type: 'began'; readonly course: Course; readonly members: readonly MemberId[] }
  | { readonly type: 'joined' | 'withdrawn'; readonly member: MemberId }
  | {
      readonly type: 'away-set';
      readonly member: MemberId;
      readonly since: number | null;
      readonly toWatch?: true;
    }
  | { readonly type: 'found'; readonly member: MemberId; readonly find: Find }
  | { readonly type: 'missed'; readonly member: MemberId; readonly line: Line; readonly dueAt: number }
  | { readonly type: 'hinted'; readonly member: MemberId; readonly hint: Hint }
  | { readonly type: 'finished'; readonly member: MemberId; readonly at: number }
  | {
      readonly type: 'reacted';
      readonly member: MemberId;
      readonly reaction: Reaction;
      readonly dueAt: number;
    }
  | { readonly type: 'bot-paused'; readonly member: MemberId; readonly until: number }
  | { readonly type: 'ended'; readonly standings: readonly Standing[] };

export type SourceRefusal = WordRefusal | DraftRefusal | { readonly code: 'no-words' };

export type HuntRefusal =
  | SourceRefusal
  | GameRefusal
  | { readonly code: 'clues-only' }
  | { readonly code: 'not-a-line' }
  | { readonly code: 'already-found' }
  | { readonly code: 'no-such-hint' };

export type HuntCue =
  | { readonly type: 'found' | 'hinted'; readonly word: number }
  | { readonly type: 'missed'; readonly line: Line }
  | { readonly type: 'reacted'; readonly member: MemberId; readonly reaction: Reaction };

export interface HuntTypes {
  readonly round: HuntRound;
  readonly setup: HuntSetup;
  readonly state: HuntState;
  readonly command: HuntCommand;
  readonly event: HuntEvent;
  readonly refusal: HuntRefusal;
  readonly tableView: HuntTableView;
  readonly seatView: HuntSeatView;
  readonly cue: HuntCue;
  /** The line under a friend's finger. */
  readonly presence: Line;
  readonly jobInput: { readonly draft: Draft; readonly seed: string };
  readonly jobResult: Result<Arranged, ArrangeRefusal>;
}
