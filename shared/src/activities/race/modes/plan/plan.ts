import { accept, refuse } from '../../../../core/result';
import { unknownEvent } from '../../../../core/unknown-event';
import { cellsWith } from '../../../../traps/board';
import { positionAfter } from '../../../../traps/walk';
import type { MemberId } from '../../../activity';
import { THOUGHTFUL } from '../../bots/pace';
import { extendPlan } from '../../bots/planner';
import { withRacer } from '../../racers';
import { byScoreThenMoves } from '../../results/ranking';
import type { RaceMode } from '../mode';
import { outingOf, reviewAgainstPar } from '../own-copy';
import { planSchema, playPlan, type PlanCommand, type PlayedPlan } from '../written-routes';
import { readRoute, type RouteRefusal } from '../route-text';
import { PLAN } from './traits';

export interface PlanTypes {
  /** The route as written. */
  readonly part: { readonly text: string };
  readonly state: null;
  readonly command: PlanCommand;
  readonly event:
    | { readonly type: 'planned'; readonly member: MemberId; readonly text: string; readonly ready: boolean }
    | { readonly type: 'plans-played'; readonly plans: readonly PlayedPlan[] };
  readonly refusal: RouteRefusal | { readonly code: 'wrong-mode' };
}

/** Each writes a whole route, and all are played when everyone is ready. Being ready counts as having finished. */
export const plan: RaceMode<PlanTypes> = {
  traits: PLAN,
  commands: [planSchema],
  takesLateChanges: true,
  // Ambush is its party form.
  cupForm: null,
  boardKind: 'budget',
  hasPar: true,
  review: reviewAgainstPar,

  newState: () => null,
  newPart: () => ({ text: '' }),
  decide({ course }, { member, start }, { text, ready, traps = [] }) {
    if (traps.length > 0) return refuse({ code: 'wrong-mode' });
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
    { type: 'plans-played', plans: racers.map((racer) => playPlan(course, racer)) },
  ],
  routeSoFar: (racer, course) => playPlan(course, racer).route,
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
