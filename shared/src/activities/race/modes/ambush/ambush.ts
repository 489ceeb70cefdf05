import { accept, refuse } from '../../../../core/result';
import { unknownEvent } from '../../../../core/unknown-event';
import { cellsWith } from '../../../../traps/board';
import type { MemberId } from '../../../activity';
import { THOUGHTFUL } from '../../bots/pace';
import { withRacer } from '../../racers';
import { byScoreThenMoves } from '../../results/ranking';
import type { RaceMode } from '../mode';
import { readRoute, type RouteRefusal } from '../route-text';
import { planSchema, playPlan, type PlanCommand, type PlayedPlan } from '../written-routes';
import { ambushPlan } from './bot';
import { trapsEach, whyNotHide, type HidingRefusal } from './hiding';
import {
  catchesBy,
  pointsFrom,
  revealMs,
  revealOf,
  slipsBy,
  springsOn,
  type Reveal,
  type Spring,
} from './reveal';
import { AMBUSH } from './traits';

export interface AmbushTypes {
  readonly part: { readonly text: string; readonly traps: readonly number[]; readonly catches: number };
  /** A latecomer doesn't change `trapsEach`. `springs` is empty until the routes have been played. */
  readonly state: { readonly trapsEach: number; readonly springs: readonly Spring[] };
  readonly command: PlanCommand;
  readonly event:
    | {
        readonly type: 'ambush-laid';
        readonly member: MemberId;
        readonly text: string;
        readonly traps: readonly number[];
        readonly ready: boolean;
      }
    | {
        readonly type: 'ambushes-sprung';
        readonly plans: readonly PlayedPlan[];
        readonly springs: readonly Spring[];
      };
  readonly refusal: RouteRefusal | HidingRefusal;
}

/** Each secretly draws a route and hides traps. Then all the routes are played together. */
export const ambush: RaceMode<AmbushTypes> = {
  traits: AMBUSH,
  commands: [planSchema],
  takesLateChanges: true,
  boardKind: 'central',
  paradesRoutes: true,
  cupForm: { timeLimit: 40, rounds: 2 },
  revealMs,
  feats(record) {
    const { springs } = revealOf(record);
    return [
      ...record.runs.map(({ member }) => ({ award: 'sneakiest', member, count: catchesBy(member, springs) })),
      ...record.runs.map(({ member }) => ({ award: 'unluckiest', member, count: slipsBy(member, springs) })),
    ];
  },

  newState: (_course, _settings, racers) => ({ trapsEach: trapsEach(racers), springs: [] }),
  newPart: () => ({ text: '', traps: [], catches: 0 }),
  decide({ course, modeState: { trapsEach: max } }, { member, start }, { text, ready, traps = [] }) {
    const route = readRoute(text, course.board, start, course.budget ?? 0);
    if (!route.ok) return route;
    if (traps.length > max) return refuse({ code: 'too-many-traps', max });
    if (new Set(traps).size < traps.length) return refuse({ code: 'no-place-for-trap' });
    const refusal = traps.map((cell) => whyNotHide(course, cell)).find(Boolean);
    return refusal ? refuse(refusal) : accept([{ type: 'ambush-laid', member, text, traps, ready }]);
  },
  evolve(race, event) {
    if (event.type === 'ambush-laid') {
      const { text, traps, ready } = event;
      return withRacer(race, event.member, () => ({ part: { text, traps, catches: 0 }, isFinished: ready }));
    }
    if (event.type !== 'ambushes-sprung') throw unknownEvent(event);
    const { plans, springs } = event;
    const racers = race.racers.map((racer) => ({
      ...racer,
      ...plans.find(({ member }) => member === racer.member),
      part: { ...racer.part, catches: catchesBy(racer.member, springs) },
    }));
    return { ...race, racers, modeState: { ...race.modeState, springs } };
  },
  finale({ course, racers }) {
    const walked = racers.map((racer) => ({ ...playPlan(course, racer), traps: racer.part.traps }));
    const springs = springsOn(course.board, course.start, walked);
    const plans = walked.map(({ member, route, at, score }) => ({
      member,
      route,
      at,
      score: score + pointsFrom(member, springs),
    }));
    return [{ type: 'ambushes-sprung', plans, springs }];
  },
  tieBreak: ({ catches }) => catches,
  compare: byScoreThenMoves,
  record({ racers, modeState: { springs } }, record) {
    const detail: Reveal = {
      hidden: racers.map(({ member, part: { traps } }) => ({ member, traps })),
      springs,
    };
    return { ...record, detail };
  },

  tableView: ({ modeState }) => ({ trapsEach: modeState.trapsEach }),
  ownView: ({ course }, { part }) => ({
    items: cellsWith(course.board, 'item'),
    plan: part.text,
    traps: part.traps,
  }),
  hasBegun: ({ text, traps }) => text !== '' || traps.length > 0,

  botPace: THOUGHTFUL,
  bot: (sight, level, { random }) => ambushPlan(sight, level, random),
};
