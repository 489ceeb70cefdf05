import { destination, MOVES } from '../../../../traps/board';
import type { Course } from '../../types';

export type HidingRefusal =
  | { readonly code: 'too-many-traps'; readonly max: number }
  | { readonly code: 'trap-near-start' }
  /** Off the board, on a wall or a fire, or twice on one cell. */
  | { readonly code: 'no-place-for-trap' };

/** Fewer in a crowd, so that each racer meets about as many. */
export function trapsEach(racers: number): number {
  return racers <= 2 ? 3 : racers <= 4 ? 2 : 1;
}

/** Nobody could avoid traps round the start. */
export function whyNotHide(
  { board, start }: Pick<Course, 'board' | 'start'>,
  cell: number,
): HidingRefusal | null {
  if (cell === start || MOVES.some((move) => destination(board, start, move) === cell))
    return { code: 'trap-near-start' };
  return board.tiles[cell] === 'empty' || board.tiles[cell] === 'item' ? null : { code: 'no-place-for-trap' };
}
