import type { Move } from '../../../traps/board';
import type { Walk } from '../../../traps/walk';
import type { Racer } from '../types';

/** The next move of a best route. */
export interface Hint {
  /** The moves that had been made when it was asked for. */
  readonly after: string;
  /** Null when nothing more can be gained. */
  readonly move: Move | null;
  /** The best score that can still be had. */
  readonly score: number;
}

/** One person's tries at a board, whose solution is kept from them meanwhile. */
export interface Practice {
  /** Null for any number, with undo and hints. */
  readonly maxTries: number | null;
  /** The latest few. */
  readonly tries: readonly Walk[];
  /** In this try. */
  readonly hints: number;
  /** It has only its `after` while a worker is on it. */
  readonly hint: Hint | Pick<Hint, 'after'> | null;
  /** They have asked for the solution. */
  readonly isRevealed: boolean;
}

export interface PracticeView extends Pick<Practice, 'maxTries' | 'hints'> {
  readonly scores: readonly number[];
  readonly hint: Hint | null;
  readonly showsSolution: boolean;
  readonly mayRetry: boolean;
}

export const MOST_TRIES = 9;
export const PRACTICE_COMMANDS = ['retry', 'undo', 'hint', 'reveal'] as const;

export type PracticeCommand = { readonly type: (typeof PRACTICE_COMMANDS)[number] };

export type PracticeEvent =
  | { readonly type: 'retried' | 'revealed' }
  | { readonly type: 'stepped-back'; readonly racer: Racer }
  | { readonly type: 'hint-asked'; readonly after: string }
  | { readonly type: 'hint-found'; readonly hint: Hint | null };

export type PracticeRefusal = { readonly code: 'not-alone' } | { readonly code: 'no-tries-left' };
