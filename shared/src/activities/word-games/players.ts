import { refuse, type Result, accept } from '../../core/result';
import type { MemberId } from '../activity';
import { indexOfMember } from '../line-up';
import type { GameRefusal } from '../refusals';
import type { CourseOf, Entrant, PlayerOf, Timing, WordRound } from './types';

export function playerOf<State extends WordRound>(
  state: State,
  member: MemberId,
): PlayerOf<State> | undefined {
  return state.players[indexOfMember(state.players, member)];
}

/** When a player's time is up; null for never. Given the course for a player, it is the table's own time. */
export function deadlineOf({ startsAt }: Timing, { allowedMs }: Pick<Entrant, 'allowedMs'>): number | null {
  return allowedMs === null ? null : startsAt + allowedMs;
}

/** A member as a player, if they may make a move now. */
export function atPlay<State extends WordRound>(
  state: State,
  member: MemberId,
  now: number,
): Result<{ course: CourseOf<State>; player: PlayerOf<State> }, GameRefusal> {
  const { phase, course } = state;
  const player = playerOf(state, member);
  if (phase !== 'playing' || !course || !player || player.finishedAt !== null)
    return refuse({ code: 'not-playing' });
  if (now < course.startsAt) return refuse({ code: 'too-early' });
  return now >= (deadlineOf(course, player) ?? Infinity)
    ? refuse({ code: 'not-playing' })
    : accept({ course, player });
}

export function withPlayer<State extends WordRound>(
  state: State,
  member: MemberId,
  change: (player: PlayerOf<State>) => Partial<PlayerOf<State>> | Partial<Entrant>,
): State {
  const index = indexOfMember(state.players, member);
  const player = state.players[index];
  return player ? { ...state, players: state.players.with(index, { ...player, ...change(player) }) } : state;
}
