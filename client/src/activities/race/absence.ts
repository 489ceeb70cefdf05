import type { MemberId } from '@gridhall/shared/activities/activity';
import type { RoomState } from '../../room/room-state.svelte';

/** The names of those who are away, for whoever starts rounds among friends. A teacher has the dashboard. */
export function namesAway(room: RoomState, isMissed: (member: MemberId) => boolean): string[] {
  if (!room.directs || room.classroom) return [];
  return room.seated
    .filter(({ id, present, role }) => !present && role !== 'spectator' && isMissed(id))
    .map(({ id }) => room.nameOf(id));
}
