import type { Database } from '../storage/store';

/** How long a deleted item can be brought back. */
const UNDO_MS = 60 * 60_000;
/** How long someone with no card waits for the teacher. */
export const WAITING_MS = 60 * 60_000;

/** Erases what was kept only for a while. It writes only when there is something to erase. */
export async function sweep(database: Database, now: number): Promise<void> {
  const stale = [
    ['items', 'deleted_at', now - UNDO_MS],
    ['applicants', 'asked_at', now - WAITING_MS],
  ] as const;
  for (const [table, column, before] of stale) {
    if (
      !(await database.read((db) =>
        db.selectFrom(table).select('id').where(column, '<', before).limit(1).executeTakeFirst(),
      ))
    )
      continue;
    await database.write((db) => db.deleteFrom(table).where(column, '<', before).execute());
    await database.scrub();
  }
}
