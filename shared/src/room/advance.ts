import { settleTables } from './class/results/settling';
import { isClass } from './class/state';
import { evolveRoom, type RoomEvent } from './events';
import { countWin } from './party/scoring';
import type { Room } from './state';

/** The room after a decision, and all that is to be stored for it: the results or the win that it has settled too. */
export function advance(
  before: Room,
  decided: readonly RoomEvent[],
): { room: Room; events: readonly RoomEvent[] } {
  const room = decided.reduce(evolveRoom, before);
  const settled = isClass(room) ? settleTables(room, decided) : countWin(room);
  if (settled.length === 0) return { room, events: decided };
  return { room: settled.reduce(evolveRoom, room), events: [...decided, ...settled] };
}
