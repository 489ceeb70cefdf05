import { accept, refuse, type Result } from '../../../core/result';
import { destination, ITEM_POINTS, TRAP_POINTS, type Board, type Move } from '../../../traps/board';

export type Landing = 'item' | 'trap' | null;
export type StepRefusal = { readonly code: 'wrong-cell' } | { readonly code: 'blocked' };

export interface StepCommand {
  readonly type: 'step';
  readonly from: number;
  readonly move: Move;
}

interface JudgedStep {
  readonly to: number;
  readonly outcome: Landing;
  readonly points: number;
}

/** What a step comes to, from what any player can see. The server and the prediction share it. */
export function judgeStep(
  board: Board,
  items: readonly number[],
  at: number,
  { from, move }: { from: number; move: Move },
): Result<JudgedStep, StepRefusal> {
  if (from !== at) return refuse({ code: 'wrong-cell' });
  const to = destination(board, at, move);
  if (to === null) return refuse({ code: 'blocked' });
  if (items.includes(to)) return accept({ to, outcome: 'item', points: ITEM_POINTS });
  if (board.tiles[to] === 'trap') return accept({ to, outcome: 'trap', points: TRAP_POINTS });
  return accept({ to, outcome: null, points: 0 });
}
