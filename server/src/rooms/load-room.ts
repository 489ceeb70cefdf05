import { FromNewerVersion } from '@gridhall/shared/room/upgrades';
import type { Store, StoredRoom } from '../storage/store';
import { replay, type RoomAndStreams } from './records';

export interface LoadedRoom extends RoomAndStreams {
  /** How many commits had to be replayed on top of the snapshot. */
  readonly replayed: number;
}

/** Why a stored room can't be opened: its log is damaged, or a newer version of Gridhall has written to it. */
export type Unreadable = 'damaged' | 'newer';

/**
 * A room as it is stored. A damaged snapshot costs only time, since the log holds everything. `version` is how
 * many commits there must be, where the caller knows.
 */
export async function loadRoom(
  store: Store,
  roomId: string,
  version?: number,
): Promise<LoadedRoom | Unreadable> {
  const stored = await store.load(roomId);
  const quick = attempt(stored, version);
  if (quick === 'newer' || stored.snapshot === null || (quick !== 'damaged' && !quick.mayLackRefusals))
    return quick;
  const thorough = attempt(await store.load(roomId, { withoutSnapshot: true }), version);
  return thorough === 'damaged' ? quick : thorough;
}

function attempt(
  stored: StoredRoom,
  version: number | undefined,
): (LoadedRoom & { readonly mayLackRefusals: boolean }) | Unreadable {
  if (version !== undefined && stored.covered + stored.commits.length !== version) return 'damaged';
  try {
    const replayed = replay(stored);
    return replayed.room.tables.length === 0 ? 'damaged' : { ...replayed, replayed: stored.commits.length };
  } catch (error) {
    // The error isn't passed on, since a parser's message quotes the record, with people's names in it.
    return error instanceof FromNewerVersion ? 'newer' : 'damaged';
  }
}
