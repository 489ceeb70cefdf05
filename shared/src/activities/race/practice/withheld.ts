import { cellsOfRoute, withTile } from '../../../traps/board';
import { withoutTraps } from '../../../traps/fog';
import type { RoundRecord } from '../types';

/** A record without par's route, or any hidden trap that nobody stepped on. */
export function withoutSolution(record: RoundRecord, hidesTraps: boolean): RoundRecord {
  const { course, runs, review } = record;
  const sprung = runs
    .flatMap(({ start, route }) => cellsOfRoute(course.board, start, route))
    .filter((cell) => course.board.tiles[cell] === 'trap');
  return {
    ...record,
    course: hidesTraps ? { ...course, board: withTile(withoutTraps(course.board), sprung, 'trap') } : course,
    review: review && { ...review, par: review.par && { ...review.par, route: '' } },
  };
}
