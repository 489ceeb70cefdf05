import type { Store, StoredRoom } from '../storage/store';
import { replay, type Ledger } from './ledger';

export interface Recalled {
  readonly ledger: Ledger;
  /** How much of the log had to be replayed on top of the snapshot. */
  readonly replayed: number;
}

/**
 * A room as it is stored, or null if its log is damaged. A damaged snapshot costs only time, since the log
 * holds everything. `version` is how many commits there must be, where the caller knows.
 */
export async function recall(store: Store, roomId: string, version?: number): Promise<Recalled | null> {
  const stored = await store.load(roomId);
  const recalled = attempt(stored, version);
  if (recalled?.isWhole || stored.snapshot === null) return recalled;
  return attempt(await store.load(roomId, { withoutSnapshot: true }), version) ?? recalled;
}

function attempt(
  stored: StoredRoom,
  version: number | undefined,
): (Recalled & { readonly isWhole: boolean }) | null {
  if (version !== undefined && stored.covered + stored.commits.length !== version) return null;
  try {
    const { mayLackRefusals, ...ledger } = replay(stored);
    if (ledger.room.tables.length === 0) return null;
    return { ledger, replayed: stored.commits.length, isWhole: !mayLackRefusals };
  } catch {
    // Not passed on, since a parser's message quotes the record, with people's names in it.
    return null;
  }
}
