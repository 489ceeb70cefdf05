import { itemAt } from '../../core/lists';
import { EMPTY_PILE, piledOn } from '../../core/pile';
import type { MemberId } from '../activity';
import { indexOfRacer } from './racers';
import { MAX_ROUNDS } from './settings';
import type { RaceEvent, Racer, RaceState, Spoils, Stepped } from './types';

export function evolveRace(state: RaceState, event: RaceEvent): RaceState {
  switch (event.type) {
    case 'configured':
      return { ...state, settings: event.settings, seriesRound: 0, foundNoBoard: false };
    case 'prepare-began':
      return { ...state, phase: 'preparing', called: event.members, foundNoBoard: false };
    case 'prepare-stopped':
      return {
        ...state,
        phase: 'lobby',
        seriesRound: event.seriesRound ?? 0,
        called: [],
        foundNoBoard: event.foundNoBoard,
        seed: event.seed,
      };
    case 'place-kept':
      return { ...state, turns: { ...state.turns, [event.member]: 0 } };
    case 'began': {
      const { course, racers, items, par } = event;
      const spoils = { items, coming: [], photoFinishes: [] };
      return {
        ...state,
        phase: 'racing',
        called: [],
        course,
        par,
        racers,
        turns: turnsAfter(state, racers),
        spoils,
        sightings: piledOn(EMPTY_PILE, { time: 0, items }),
      };
    }
    case 'joined':
      return { ...state, racers: [...state.racers, event.racer], turns: turnsAfter(state, [event.racer]) };
    case 'par-found':
      return { ...state, par: event.par };
    case 'stepped':
      return replaceRacer(state, event.member, (racer) => afterStep(racer, event));
    case 'caught':
      return withRacer(state, event.member, ({ score, itemTimes }) => ({
        score: score + event.points,
        itemTimes: piledOn(itemTimes, event.time),
      }));
    case 'spoils-set': {
      const { spoils, time } = event;
      return inPlay(state, state.racers, spoils, piledOn(state.sightings, { time, items: spoils.items }));
    }
    case 'flags-set':
      return withRacer(state, event.member, () => ({ flags: event.flags }));
    case 'planned':
      return withRacer(state, event.member, () => ({ plan: event.text, isFinished: event.ready }));
    case 'plans-played': {
      const plans = new Map(event.plans.map((plan) => [plan.member, plan]));
      return { ...state, racers: state.racers.map((racer) => ({ ...racer, ...plans.get(racer.member) })) };
    }
    case 'bot-paused':
      return withRacer(state, event.member, () => ({ wakeAt: event.until }));
    case 'finished':
      return withRacer(state, event.member, () => ({ isFinished: true }));
    case 'time-added': {
      const { member, milliseconds } = event;
      if (member !== null)
        return withRacer(state, member, ({ extraMs }) => ({ extraMs: extraMs + milliseconds }));
      const { course } = state;
      return course?.endsAt
        ? { ...state, course: { ...course, endsAt: course.endsAt + milliseconds } }
        : state;
    }
    case 'away-set':
      return withRacer(state, event.member, () => ({ awaySince: event.since }));
    case 'withdrawn':
      return { ...state, racers: state.racers.filter((racer) => racer.member !== event.member) };
    case 'ended':
      return {
        ...state,
        phase: 'over',
        sightings: EMPTY_PILE,
        records: [...state.records, event.record].slice(-MAX_ROUNDS),
      };
    case 'reviewed': {
      const { number, review } = event;
      return {
        ...state,
        records: state.records.map((one) => (one.number === number ? { ...one, review } : one)),
      };
    }
  }
}

/** Some events, followed by those that the state after them calls for. */
export function followedBy(
  state: RaceState,
  events: RaceEvent[],
  next: (after: RaceState) => RaceEvent[],
): RaceEvent[] {
  return [...events, ...next(events.reduce(evolveRace, state))];
}

function turnsAfter({ turns }: RaceState, racers: readonly Racer[]): RaceState['turns'] {
  return { ...turns, ...Object.fromEntries(racers.map(({ member }) => [member, (turns[member] ?? 0) + 1])) };
}

/** Field by field, since spreading a copy of a copy is many times slower, and this is done at every move. */
function afterStep(racer: Racer, { to, points, move, outcome, pace }: Stepped): Racer {
  const isItem = outcome === 'item';
  return {
    member: racer.member,
    start: racer.start,
    at: to,
    score: racer.score + points,
    route: racer.route + move,
    items: isItem ? racer.items.filter((cell) => cell !== to) : racer.items,
    dueAt: pace ? pace.dueAt : racer.dueAt,
    stepTimes: pace ? piledOn(racer.stepTimes, pace.time) : racer.stepTimes,
    itemTimes: pace && isItem ? piledOn(racer.itemTimes, pace.time) : racer.itemTimes,
    flags: racer.flags,
    plan: racer.plan,
    isFinished: racer.isFinished,
    awaySince: racer.awaySince,
    extraMs: racer.extraMs,
    wakeAt: racer.wakeAt,
  };
}

function withRacer(state: RaceState, member: MemberId, change: (racer: Racer) => Partial<Racer>): RaceState {
  return replaceRacer(state, member, (racer) => ({ ...racer, ...change(racer) }));
}

function replaceRacer(state: RaceState, member: MemberId, next: (racer: Racer) => Racer): RaceState {
  const index = indexOfRacer(state.racers, member);
  const racers = state.racers.with(index, next(itemAt(state.racers, index)));
  return inPlay(state, racers, state.spoils, state.sightings);
}

/** Field by field, for the same reason as a step. */
function inPlay(
  state: RaceState,
  racers: readonly Racer[],
  spoils: Spoils,
  sightings: RaceState['sightings'],
): RaceState {
  return {
    settings: state.settings,
    phase: state.phase,
    ownBoard: state.ownBoard,
    seed: state.seed,
    isSeedShared: state.isSeedShared,
    seriesRound: state.seriesRound,
    deal: state.deal,
    called: state.called,
    foundNoBoard: state.foundNoBoard,
    course: state.course,
    par: state.par,
    racers,
    spoils,
    sightings,
    turns: state.turns,
    records: state.records,
  };
}
