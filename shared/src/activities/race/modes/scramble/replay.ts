import { cellsOfRoute, ITEM_POINTS, TRAP_POINTS } from '../../../../traps/board';
import type { Replay } from '../../results/replay';
import type { TricksDetail } from './types';

/** A whole route would scribble over the board, so only its last steps are drawn. */
const TRAIL_STEPS = 6;

/** Its moments are milliseconds. */
export const BY_THE_CLOCK: Replay = {
  lengthOf: ({ course, endedAt }) => Math.max(0, endedAt - course.startsAt),
  snapshotOf({ course: { board }, sightings, detail }, run, moment) {
    const { start } = run;
    const soFar = (times: readonly number[]): number => times.filter((time) => time <= moment).length;
    const route = run.route.slice(0, soFar(run.stepTimes));
    const cells = cellsOfRoute(board, start, route);
    const traps = cells.filter((cell) => board.tiles[cell] === 'trap').length;
    const tail = Math.max(0, route.length - TRAIL_STEPS);
    const gains = (detail as TricksDetail | undefined)?.gains[run.member]?.filter(
      ({ time }) => time <= moment,
    );
    return {
      at: cells.at(-1) ?? start,
      score:
        gains?.reduce((sum, { points }) => sum + points, 0) ??
        soFar(run.itemTimes) * ITEM_POINTS + traps * TRAP_POINTS,
      items: sightings.findLast(({ time }) => time <= moment)?.items ?? [],
      trail: { start: cells[tail] ?? start, route: route.slice(tail) },
    };
  },
};
