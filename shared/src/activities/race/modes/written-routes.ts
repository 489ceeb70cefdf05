import * as v from 'valibot';
import { wholeNumber } from '../../../core/schema';
import { cellsOfRoute, cellsWith } from '../../../traps/board';
import { positionAfter } from '../../../traps/walk';
import type { Course, Racer } from '../types';
import { PLAN_COMMAND } from './defaults';
import { MAX_ROUTE_TEXT, readRoute } from './route-text';

// What the modes have in common in which a whole route is written first, and played afterwards.

const MOST_TRAPS_SENT = 20;

// A plan that isn't ready is kept too: it outlives a refresh, and is played if time runs out.
export const planSchema = v.strictObject({
  type: v.literal(PLAN_COMMAND),
  text: v.pipe(v.string(), v.maxLength(MAX_ROUTE_TEXT)),
  ready: v.boolean(),
  /** In a mode where racers hide traps: their cells. */
  traps: v.exactOptional(v.pipe(v.array(wholeNumber(0)), v.maxLength(MOST_TRAPS_SENT), v.readonly())),
});

export type PlanCommand = v.InferOutput<typeof planSchema>;
export type PlayedPlan = Pick<Racer, 'member' | 'route' | 'score' | 'at'>;

export function playPlan(
  { board, budget }: Course,
  { member, start, part }: Racer<{ readonly text: string }>,
): PlayedPlan {
  const read = readRoute(part.text, board, start, budget ?? 0);
  const written = read.ok ? read.value : '';
  // A racer stops at the last item, whatever the plan says next.
  const cells = cellsOfRoute(board, start, written);
  const arrivals = cellsWith(board, 'item').map((item) => cells.indexOf(item));
  const route = arrivals.includes(-1) ? written : written.slice(0, Math.max(...arrivals));
  const { at, score } = positionAfter(board, start, route);
  return { member, route, at, score };
}
