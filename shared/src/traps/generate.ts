import { seededRandom } from '../core/seeded';
import { accept, refuse, type Result } from '../core/result';
import { budgetBoard } from './generating/budget-board';
import { centralBoard } from './generating/central-board';
import { fogBoard } from './generating/fog-board';
import { mirroredBoard } from './generating/mirrored-board';
import type { Generated, GenerateRefusal, GenerateRequest } from './generating/request';
import { isBoardSize, MAX_MOVES } from './limits';

export type { Compromise, Generated, GenerateRefusal, GenerateRequest } from './generating/request';

const GENERATORS = { scramble: mirroredBoard, budget: budgetBoard, fog: fogBoard, central: centralBoard };

/** The same request gives the same board. The search is bounded by counts, never by the clock. */
export function generateBoard(request: GenerateRequest): Result<Generated, GenerateRefusal> {
  const { kind, size, moves, seed } = request;
  if (!isBoardSize(size)) return refuse({ code: 'size-out-of-range' });
  if (moves !== null && (moves < 1 || moves > MAX_MOVES)) return refuse({ code: 'moves-out-of-range' });
  const generated = GENERATORS[kind](request, seededRandom(seed));
  return generated ? accept(generated) : refuse({ code: 'no-board-found' });
}
