import { accept, refuse, type Result } from '../../core/result';
import { destination, type Board, type Move } from '../../traps/board';
import type { Place, WordRunRefusal } from './types';

/** A trap costs a gem. The server and the prediction both step by this. */
export function step(
  board: Board,
  { at, items, moves, gems }: Place,
  move: Move,
): Result<Place, WordRunRefusal> {
  const to = destination(board, at, move);
  if (moves === 0 || to === null) return refuse({ code: moves === 0 ? 'no-moves' : 'off-board' });
  const gain = items.includes(to) ? 1 : board.tiles[to] === 'trap' ? -1 : 0;
  return accept({
    at: to,
    items: items.filter((cell) => cell !== to),
    moves: moves - 1,
    gems: Math.max(0, gems + gain),
  });
}
