import type { Size } from '../../grid/cell';
import type { Draft, Word } from '../draft';

/**
 * - `too-short`: it is a single character.
 * - `too-long`: no line of the shape, in an allowed direction, has enough cells.
 * - `no-room`: the search found no place that keeps every promise.
 * - `would-repeat`: pinned words or loose letters already spell it where it can't have a place of its own.
 * - `duplicate`: another word in the list has the same letters.
 * - `not-joined`: in a crossword, no place was found where it crosses another word.
 */
export type UnplacedReason =
  'too-short' | 'too-long' | 'no-room' | 'would-repeat' | 'duplicate' | 'not-joined';

export type ArrangeRefusal =
  /** `blanks` is what the words leave. */
  | { readonly code: 'message-too-long'; readonly letters: number; readonly blanks: number }
  /** In every layout tried, the message's cells spell a listed word or a rude one. */
  | { readonly code: 'message-spells-word'; readonly word: string };

export interface Unplaced<AnyWord extends Word = Word> {
  readonly word: AnyWord;
  readonly reason: UnplacedReason;
}

export interface Arranged<AnyWord extends Word = Word> {
  readonly draft: Draft<AnyWord>;
  /** In the order of the list. */
  readonly unplaced: Unplaced<AnyWord>[];
  /** When words lack room, a size at which the same call was seen to find room for them all. */
  readonly workingSize: Size | null;
}

export interface ArrangeOptions {
  readonly seed: string;
  /** Keep the draft's size, or choose one: comfortable, or the smallest found. A crossword is always made small. */
  readonly sizing: 'fixed' | 'auto' | 'smallest';
  /** For a crossword, the share of the usual search to make. Less gives looser grids, and more varied ones. */
  readonly effort?: number;
  /** Called with a fraction that never falls and ends at 1. */
  readonly onProgress?: (fraction: number) => void;
}
