import { unknownEvent } from '../../core/unknown-event';
import type { MemberId } from '../activity';
import { withPlayer } from './players';
import { shelvedFor } from './shelf';
import type { CourseOf, Entrant, PlayerOf, RoundEvent, Timing, WordRound } from './types';

/** `freshPlayer` gives the game's own fields of someone who has just come in. */
export function evolveRound<State extends WordRound>(
  state: State,
  event: RoundEvent<State>,
  freshPlayer: (course: CourseOf<State>, member: MemberId) => Omit<PlayerOf<State>, keyof Entrant>,
): State {
  const entered = (member: MemberId, course: CourseOf<State>): Entrant => ({
    member,
    allowedMs: course.allowedMs,
    finishedAt: null,
    awaySince: null,
    isWatching: false,
    withdrawn: false,
    ...freshPlayer(course, member),
  });
  switch (event.type) {
    case 'configured':
      return { ...state, settings: event.settings };
    case 'chosen':
      return { ...state, source: event.source, shelved: shelvedFor(event.source, state), hasFailed: false };
    case 'arrange-began':
      return { ...state, phase: 'arranging', seed: event.seed, hasFailed: false };
    case 'arrange-failed':
      return { ...state, phase: 'lobby', seed: null, hasFailed: true };
    case 'arrange-stopped':
      return { ...state, phase: 'lobby', seed: null, stops: state.stops + 1 };
    case 'began': {
      const { course, members } = event;
      return {
        ...state,
        phase: 'playing',
        seed: null,
        course,
        players: members.map((member) => entered(member, course)),
      };
    }
    case 'joined':
      return state.course
        ? { ...state, players: [...state.players, entered(event.member, state.course)] }
        : state;
    case 'time-added': {
      const { member, milliseconds } = event;
      const extended = <Timed extends Pick<Timing, 'allowedMs'>>(timed: Timed): Timed =>
        timed.allowedMs === null ? timed : { ...timed, allowedMs: timed.allowedMs + milliseconds };
      return {
        ...state,
        course: member === null && state.course ? extended(state.course) : state.course,
        players: state.players.map((player) =>
          (member ?? player.member) === player.member ? extended(player) : player,
        ),
      };
    }
    case 'withdrawn':
      return withPlayer(state, event.member, () => ({ withdrawn: true }));
    case 'away-set':
      return withPlayer(state, event.member, ({ isWatching }) => ({
        awaySince: event.since,
        isWatching: event.since !== null && (event.toWatch ?? isWatching),
      }));
    case 'finished':
      return withPlayer(state, event.member, () => ({ finishedAt: event.at }));
    case 'bot-paused':
      return { ...state, botsDueAt: { ...state.botsDueAt, [event.member]: event.until } };
    case 'ended':
      return { ...state, phase: 'over', standings: event.standings };
    default:
      throw unknownEvent(event);
  }
}
