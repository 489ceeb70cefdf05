import * as v from 'valibot';
import { accept } from '../../../../core/result';
import { unknownEvent } from '../../../../core/unknown-event';
import { cellsOfRoute, cellsWith } from '../../../../traps/board';
import { positionAfter } from '../../../../traps/walk';
import type { MemberId } from '../../../activity';
import { THOUGHTFUL } from '../../bots/pace';
import { extendPlan } from '../../bots/planner';
import { withRacer } from '../../racers';
import { byScoreThenMoves } from '../../results/ranking';
import type { Course, Racer } from '../../types';
import type { RaceMode } from '../mode';
import { outingOf, reviewAgainstPar } from '../own-copy';
import { MAX_ROUTE_TEXT, readRoute, type RouteRefusal } from './route-text';
import { PLAN } from './traits';

// A plan that isn't ready is kept too: it outlives a refresh, and is played if time runs out.
const planSchema = v.strictObject({
  type: v.literal('plan'),
  text: v.pipe(v.string(), v.maxLength(MAX_ROUTE_TEXT)),
  ready: v.boolean(),
});

type PlayedPlan = Pick<Racer, 'member' | 'route' | 'score' | 'at'>;

export interface PlanTypes {
  /** The route as written. */
  readonly part: { readonly text: string };
  readonly state: null;
  readonly command: v.InferOutput<typeof planSchema>;
  readonly event:
    | { readonly type: 'planned'; readonly member: MemberId; readonly text: string; readonly ready: boolean }
    | { readonly type: 'plans-played'; readonly plans: readonly PlayedPlan[] };
  readonly refusal: RouteRefusal;
}

/** Each writes a whole route, and all are played when everyone is ready. Being ready counts as having finished. */
export const plan: RaceMode<PlanTypes> = {
  traits: PLAN,
  commands: [planSchema],
  takesLateChanges: true,
  boardKind: 'budget',
  hasPar: true,
  review: reviewAgainstPar,

  newState: () => null,
  newPart: () => ({ text: '' }),
  decide({ course }, { member, start }, { text, ready }) {
    const route = readRoute(text, course.board, start, course.budget ?? 0);
    return route.ok ? accept([{ type: 'planned', member, text, ready }]) : route;
  },
  evolve(race, event) {
    if (event.type === 'planned')
      return withRacer(race, event.member, () => ({ part: { text: event.text }, isFinished: event.ready }));
    if (event.type !== 'plans-played') throw unknownEvent(event);
    const plans = new Map(event.plans.map((played) => [played.member, played]));
    return { ...race, racers: race.racers.map((racer) => ({ ...racer, ...plans.get(racer.member) })) };
  },
  finale: ({ course, racers }) => [
    { type: 'plans-played', plans: racers.map((racer) => play(course, racer)) },
  ],
  compare: byScoreThenMoves,
  ownView: ({ course }, { part }) => ({ items: cellsWith(course.board, 'item'), plan: part.text }),
  hasBegun: ({ text }) => text !== '',
  paradesRoutes: true,

  botPace: THOUGHTFUL,
  bot(sight, level, { random }) {
    const [{ board }, { at, movesLeft }, route] = [sight.course, outingOf(sight), sight.own.plan];
    const end = positionAfter(board, at, route);
    const items = cellsWith(end.board, 'item');
    const written = { at: end.at, items, movesLeft: movesLeft - route.length, score: end.score, route };
    return { type: 'plan', ...extendPlan(board, written, level, random) };
  },
};

function play({ board, budget }: Course, { member, start, part }: Racer<PlanTypes['part']>): PlayedPlan {
  const read = readRoute(part.text, board, start, budget ?? 0);
  const written = read.ok ? read.value : '';
  // A racer stops at the last item, whatever the plan says next.
  const cells = cellsOfRoute(board, start, written);
  const arrivals = cellsWith(board, 'item').map((item) => cells.indexOf(item));
  const route = arrivals.includes(-1) ? written : written.slice(0, Math.max(...arrivals));
  const { at, score } = positionAfter(board, start, route);
  return { member, route, at, score };
}
