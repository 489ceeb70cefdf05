import type { Move } from '../../../traps/board';
import { solvePar } from '../../../traps/par';
import { positionAfter } from '../../../traps/walk';
import type { Course } from '../types';
import type { Hint } from './types';

export function hintAfter(
  { board, start, budget }: Pick<Course, 'board' | 'start' | 'budget'>,
  after: string,
): Hint {
  const position = positionAfter(board, start, after);
  const rest = solvePar(position.board, position.at, (budget ?? 0) - after.length);
  return { after, move: (rest.route[0] as Move | undefined) ?? null, score: position.score + rest.score };
}
