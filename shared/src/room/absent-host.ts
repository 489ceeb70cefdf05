import { rulesOf } from '../activities/rules';
import type { RoomEvent } from './events';
import type { Member, Room, Round } from './state';

/** How long a room of friends waits for a host who has dropped, before its players may start and end rounds. */
const HOST_WAIT_MS = 60_000;

/** Starts the wait for a member who is going, if they are a host. */
export function awaitHost(room: Room, { id, role, present }: Member, now: number): RoomEvent[] {
  const isAwaited = role === 'host' && present && !room.classroom;
  return isAwaited ? [{ type: 'host-awaited', member: id, until: now + HOST_WAIT_MS }] : [];
}

/** Ends each wait that has run out. */
export function stopAwaitingHosts({ members }: Room, now: number): RoomEvent[] {
  return members
    .filter(({ awaitedUntil }) => (awaitedUntil ?? Infinity) <= now)
    .map(({ id }) => ({ type: 'host-awaited', member: id, until: null }));
}

/** Whether a game is being played. The room's other activities may then hold its answers. */
export function isBeingPlayed({ activity, state }: Round): boolean {
  const rules = rulesOf(activity);
  if (rules.keepsWork) return false;
  const { hasBegun, isOver } = rules.summary(state);
  return hasBegun && !isOver;
}
