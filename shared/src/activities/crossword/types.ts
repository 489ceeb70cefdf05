import type { MemberId } from '../activity';
import type { GameRefusal } from '../refusals';
import type { Find, Finder, PuzzleRound } from '../word-games/finding';
import type { ArrangingTypes, RoundEvent, SourceRefusal } from '../word-games/types';
import type { CrosswordCommand, CrosswordSettings, CrosswordSetup, Cursor, Stroke } from './commands';
import type { CrosswordRound } from './round-kind';
import type { CrosswordSeatView, CrosswordTableView } from './view-types';

export interface Written {
  readonly letter: string;
  readonly by: MemberId;
  /** What a check said of it, or that it was revealed. Only a wrong one can still be changed. */
  readonly verdict?: 'right' | 'wrong' | 'revealed';
}

/** What has been written: by the whole table in Together, and else by one player. */
export interface Sheet {
  /** By cell index. */
  readonly letters: Readonly<Record<number, Written>>;
  /** By word, the last spelling that was judged wrong. */
  readonly tried: Readonly<Record<number, string>>;
}

export interface Solver extends Finder {
  readonly hints: readonly { readonly word: number; readonly kind: 'check' | 'reveal' }[];
  readonly sheet: Sheet;
  /** When their allowance of wrong words and hints is whole again. */
  readonly triesDueAt: number;
  /** They have filled in a word that must wait for that allowance before it is judged. */
  readonly isHeld: boolean;
}

export interface CrosswordState extends PuzzleRound<CrosswordSettings, Solver> {
  readonly sharedSheet: Sheet;
}

export type SolvingEvent = { readonly member: MemberId } & (
  | { readonly type: 'written'; readonly letters: readonly Stroke[] }
  | { readonly type: 'found'; readonly find: Find }
  | { readonly type: 'missed'; readonly word: number; readonly spelling: string; readonly dueAt: number }
  | { readonly type: 'held'; readonly isHeld: boolean }
  | {
      readonly type: 'hinted';
      readonly hint: Solver['hints'][number];
      readonly letters: Sheet['letters'];
      readonly dueAt: number;
    }
);

export type CrosswordEvent = RoundEvent<CrosswordState> | SolvingEvent;

export type CrosswordRefusal =
  | SourceRefusal
  | GameRefusal
  | { readonly code: 'clues-only' | 'not-a-cell' | 'not-one-letter' | 'no-such-hint' | 'no-more-help' };

export type CrosswordCue =
  | { readonly type: 'found' | 'missed'; readonly word: number }
  | { readonly type: 'checked'; readonly word: number; readonly wrong: number };

export interface CrosswordTypes extends ArrangingTypes {
  readonly round: CrosswordRound;
  readonly setup: CrosswordSetup;
  readonly state: CrosswordState;
  readonly command: CrosswordCommand;
  readonly event: CrosswordEvent;
  readonly refusal: CrosswordRefusal;
  readonly tableView: CrosswordTableView;
  readonly seatView: CrosswordSeatView;
  readonly cue: CrosswordCue;
  readonly presence: Cursor;
}
