import type { MemberId } from '../../activities/activity';
import { ranked } from '../../activities/standings';
import type { Member } from '../state';
import type { Cup } from './state';

export interface CupStanding {
  readonly member: MemberId;
  readonly points: number;
  /** From the latest game. */
  readonly gained: number;
  readonly place: number;
}

/** Everyone who has played, and any `others`, unless they have been removed or only watch. A tie goes to whoever did better in the latest game. */
export function cupStandings(
  { played }: Pick<Cup, 'played'>,
  members: readonly Pick<Member, 'removed' | 'role'>[],
  others: readonly MemberId[] = [],
): CupStanding[] {
  const places = played.flatMap((game) => game.places);
  const totals = [...new Set([...places.map(({ member }) => member), ...others])]
    .filter((member) => !members[member]?.removed && members[member]?.role !== 'spectator')
    .map((member) => ({
      member,
      points: places.reduce((sum, one) => sum + (one.member === member ? one.points : 0), 0),
      gained: played.at(-1)?.places.find((one) => one.member === member)?.points ?? 0,
    }));
  return ranked(totals, (one, other) => other.points - one.points || other.gained - one.gained);
}
