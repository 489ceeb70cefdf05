import { unknownEvent } from '../../core/unknown-event';
import type { MemberId } from '../activity';
import { newHunter } from './hunters';
import { shelvedFor } from './shelf';
import type { Hunter, HuntEvent, HuntState } from './types';

export function evolveHunt(state: HuntState, event: HuntEvent): HuntState {
  switch (event.type) {
    case 'configured':
      return { ...state, settings: event.settings };
    case 'chosen':
      return { ...state, source: event.source, shelved: shelvedFor(event.source, state), hasFailed: false };
    case 'arrange-began':
      return { ...state, phase: 'arranging', seed: event.seed, hasFailed: false };
    case 'time-added': {
      const { member, milliseconds } = event;
      const extended = <Timed extends { allowedMs: number | null }>(timed: Timed): Timed =>
        timed.allowedMs === null ? timed : { ...timed, allowedMs: timed.allowedMs + milliseconds };
      return {
        ...state,
        course: member === null && state.course ? extended(state.course) : state.course,
        hunters: state.hunters.map((hunter) =>
          (member ?? hunter.member) === hunter.member ? extended(hunter) : hunter,
        ),
      };
    }
    case 'arrange-failed':
      return { ...state, phase: 'lobby', seed: null, hasFailed: true };
    case 'arrange-stopped':
      return { ...state, phase: 'lobby', seed: null, stops: state.stops + 1 };
    case 'began': {
      const hunters = event.members.map((member) => newHunter(member, event.course.allowedMs));
      return { ...state, phase: 'hunting', seed: null, course: event.course, hunters };
    }
    case 'joined':
      return {
        ...state,
        hunters: [...state.hunters, newHunter(event.member, state.course?.allowedMs ?? null)],
      };
    case 'withdrawn':
      return withHunter(state, event.member, () => ({ withdrawn: true }));
    case 'away-set':
      return withHunter(state, event.member, ({ isWatching }) => ({
        awaySince: event.since,
        isWatching: event.since !== null && (event.toWatch ?? isWatching),
      }));
    case 'found':
      return withHunter(state, event.member, ({ finds }) => ({ finds: [...finds, event.find] }));
    case 'missed':
      return withHunter(state, event.member, () => ({ missesDueAt: event.dueAt }));
    case 'hinted':
      return withHunter(state, event.member, ({ hints }) => ({ hints: [...hints, event.hint] }));
    case 'finished':
      return withHunter(state, event.member, () => ({ finishedAt: event.at }));
    case 'reacted':
      return { ...state, reactionsDueAt: { ...state.reactionsDueAt, [event.member]: event.dueAt } };
    case 'bot-paused':
      return { ...state, botsDueAt: { ...state.botsDueAt, [event.member]: event.until } };
    case 'ended':
      return { ...state, phase: 'over', standings: event.standings };
    default:
      throw unknownEvent(event);
  }
}

function withHunter(
  state: HuntState,
  member: MemberId,
  change: (hunter: Hunter) => Partial<Hunter>,
): HuntState {
  const hunters = state.hunters.map((hunter) =>
    hunter.member === member ? { ...hunter, ...change(hunter) } : hunter,
  );
  return { ...state, hunters };
}
