import type { MemberId } from '../activity';
import type { GameRefusal } from '../refusals';
import type { Find, Finder, PuzzleRound } from '../word-games/finding';
import type { ArrangingTypes, RoundEvent, SourceRefusal } from '../word-games/types';
import type { Reaction } from './choices';
import type { HuntCommand, HuntSettings, HuntSetup } from './commands';
import type { Line } from './line';
import type { HuntRound } from './round-kind';
import type { HuntSeatView, HuntTableView } from './view-types';

export interface Hint {
  readonly word: number;
  /** The first letter, then the direction. */
  readonly step: 1 | 2;
  readonly at: number;
}

export interface Hunter extends Finder {
  readonly hints: readonly Hint[];
  /** When their allowance of wrong lines is whole again. */
  readonly missesDueAt: number;
}

export interface HuntState extends PuzzleRound<HuntSettings, Hunter> {
  readonly reactionsDueAt: Readonly<Record<MemberId, number>>;
}

/** `isOtherClue` when the line is a word of the list, but not the selected clue's. */
type Miss = { readonly type: 'missed'; readonly line: Line; readonly isOtherClue?: true };

export type HuntEvent =
  | RoundEvent<HuntState>
  | { readonly type: 'found'; readonly member: MemberId; readonly find: Find }
  | (Miss & { readonly member: MemberId; readonly dueAt: number })
  | { readonly type: 'hinted'; readonly member: MemberId; readonly hint: Hint }
  | {
      readonly type: 'reacted';
      readonly member: MemberId;
      readonly reaction: Reaction;
      readonly dueAt: number;
    };

export type HuntRefusal =
  | SourceRefusal
  | GameRefusal
  | { readonly code: 'clues-only' }
  | { readonly code: 'not-a-line' }
  | { readonly code: 'already-found' }
  | { readonly code: 'no-such-hint' };

export type HuntCue =
  | { readonly type: 'found' | 'hinted'; readonly word: number }
  | Miss
  | { readonly type: 'reacted'; readonly member: MemberId; readonly reaction: Reaction };

export interface HuntTypes extends ArrangingTypes {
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
}
