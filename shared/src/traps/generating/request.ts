import type { Size } from '../../grid/cell';
import type { Board } from '../board';
import type { Par } from '../par';

export type Difficulty = 'easy' | 'medium' | 'hard';

export interface GenerateRequest {
  /** `budget` is for one player against par, as in Classic and Plan. `central` starts in the middle, as Ambush does. */
  readonly kind: 'scramble' | 'budget' | 'fog' | 'central';
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly walls: boolean;
  /** Null leaves the budget to the generator. Scramble has none. */
  readonly moves: number | null;
  readonly players: number;
  readonly seed: string;
}

/** How a board that is still worth playing falls short of the request. */
export type Compromise =
  /** The size and moves allowed no board as hard, or as easy, as was asked. */
  | { readonly code: 'easier-than-asked' }
  | { readonly code: 'harder-than-asked' }
  /** A mirrored board of this size can't hold exactly two more items than players. */
  | { readonly code: 'other-item-count'; readonly items: number };

export type GenerateRefusal =
  | { readonly code: 'size-out-of-range' }
  | { readonly code: 'moves-out-of-range' }
  /** None of the boards tried let a player score, or in Fog let deducing beat walking blindly. */
  | { readonly code: 'no-board-found' };

export interface Generated {
  readonly board: Board;
  readonly budget: number | null;
  /** Par, or in Fog the careful walk, which is never called proven. */
  readonly target: Par | null;
  readonly compromise: Compromise | null;
}
