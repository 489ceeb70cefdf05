import { unknownEvent } from '../../core/unknown-event';
import type { Racing } from './modes/mode';
import { modeOf } from './modes/mode-of';
import { evolvePractice, withTry } from './practice/evolve';
import { replaceRacer, withRacer } from './racers';
import { MAX_ROUNDS } from './settings';
import type { RaceEvent, Racer, RaceState, Stepped } from './types';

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
        seriesRound: event.seriesRound,
        called: [],
        foundNoBoard: event.foundNoBoard,
        seed: event.seed,
      };
    case 'place-kept':
      return { ...state, turns: { ...state.turns, [event.member]: 0 } };
    case 'began': {
      const { course, racers, modeState, par } = event;
      return {
        ...state,
        phase: 'racing',
        called: [],
        course,
        par,
        racers,
        modeState,
        turns: turnsAfter(state, racers),
      };
    }
    case 'joined':
      return { ...state, racers: [...state.racers, event.racer], turns: turnsAfter(state, [event.racer]) };
    case 'par-found':
      return { ...state, par: event.par };
    case 'stepped':
      return replaceRacer(state, event.member, (racer) => afterStep(state, racer, event));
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
        records: [...state.records, event.record].slice(-MAX_ROUNDS),
        practice: state.practice && withTry(state.practice, event.record),
      };
    case 'retried':
    case 'revealed':
    case 'stepped-back':
    case 'hint-asked':
    case 'hint-found':
      return evolvePractice(state, event);
    case 'reviewed': {
      const { number, review } = event;
      return {
        ...state,
        records: state.records.map((one) => (one.number === number ? { ...one, review } : one)),
      };
    }
    default: {
      const after = modeOf(state.settings).evolve?.(state as Racing, event);
      if (!after) throw unknownEvent(event);
      return after;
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

/** Field by field, since this is done at every move. */
function afterStep({ settings }: RaceState, racer: Racer, step: Stepped): Racer {
  const { member, start, score, route, isFinished, awaySince, extraMs, wakeAt } = racer;
  const part = modeOf(settings).afterStep?.(racer.part, step) ?? racer.part;
  // prettier-ignore
  return { member, start, at: step.to, score: score + step.points, route: route + step.move, isFinished, awaySince, extraMs, wakeAt, part };
}
