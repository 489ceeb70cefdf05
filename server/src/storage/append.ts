import { CompiledQuery } from 'kysely';
import { eraseCommits, type AddCommits } from './commit-log';
import { placeholders } from './placeholders';
import { withdraw } from './play-links';
import type { Append, Db } from './store';
import { changeTexts } from './texts';

/** Keeps each statement's parameters, and the number of different statements, within bounds. */
const ROOMS_PER_STATEMENT = 100;

/** Adds to many rooms' logs in a few statements, and gives the ids of those that took it. */
export async function appendAll(
  db: Db,
  appends: readonly Append[],
  now: number,
  addCommits: AddCommits,
): Promise<Set<string>> {
  const stored = new Set<string>();
  for (let start = 0; start < appends.length; start += ROOMS_PER_STATEMENT) {
    const asked = await withFreeCodes(db, appends.slice(start, start + ROOMS_PER_STATEMENT));
    const allowed = await passFence(db, asked, now);
    if (allowed.length > 0) await addCommits(db, allowed);
    for (const append of allowed) {
      stored.add(append.roomId);
      if (append.code)
        await db.insertInto('codes').values({ code: append.code, room_id: append.roomId }).execute();
      if (append.snapshot !== null)
        await keepSnapshot(db, append.roomId, append.version + 1, append.snapshot);
      if (append.outbox)
        await db
          .insertInto('outbox')
          .values({ room_id: append.roomId, version: append.version + 1, body: append.outbox })
          .execute();
      if (append.texts) await changeTexts(db, append.roomId, append.texts, now);
      if (append.erases) await erase(db, append.roomId);
    }
  }
  return stored;
}

/** False if the code is taken. */
export async function takeCode(db: Db, code: string, holder: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('codes')
    .values({ code, room_id: holder })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

export async function insertRoom(
  db: Db,
  roomId: string,
  code: string,
  commit: string,
  now: number,
): Promise<boolean> {
  if (!(await takeCode(db, code, roomId))) return false;
  await db
    .insertInto('rooms')
    .values({ id: roomId, epoch: 0, version: 1, size: commit.length, owner: null, alive_at: now })
    .execute();
  await db.insertInto('commits').values({ room_id: roomId, version: 1, body: commit }).execute();
  return true;
}

export async function erase(db: Db, roomId: string): Promise<void> {
  // First, so that a commit which is under way either lands before the log goes, or meets the fence.
  await db.deleteFrom('rooms').where('id', '=', roomId).execute();
  await eraseCommits(db, roomId);
  for (const table of [
    'snapshots',
    'codes',
    'passes',
    'kept_rooms',
    'texts',
    'program_links',
    'challenges',
  ] as const)
    await db.deleteFrom(table).where('room_id', '=', roomId).execute();
  await withdraw(db, null, { roomId, member: null });
}

async function withFreeCodes(db: Db, appends: readonly Append[]): Promise<readonly Append[]> {
  const codes = appends.flatMap(({ code }) => code ?? []);
  if (codes.length === 0) return appends;
  const taken = await db.selectFrom('codes').select('code').where('code', 'in', codes).execute();
  return appends.filter((append) => !taken.some(({ code }) => code === append.code));
}

/** The fence: a process that has lost a room finds out here, whatever its own clock says. */
async function passFence(db: Db, appends: readonly Append[], now: number): Promise<readonly Append[]> {
  if (appends.length === 0) return [];
  const values: unknown[] = [];
  for (const { roomId, epoch, version, commit } of appends)
    values.push(roomId, epoch, version, commit.length);
  const text = `
    with asked (room_id, held_epoch, held_version, added) as (values ${placeholders(appends.length, 4)})
    update rooms set version = version + 1, size = size + cast(added as integer), alive_at = $${values.push(now)}
    from asked
    where id = room_id and epoch = cast(held_epoch as integer) and version = cast(held_version as integer)
    returning id`;
  const { rows } = await db.executeQuery<{ id: string }>(CompiledQuery.raw(text, values));
  if (rows.length === appends.length) return appends;
  return appends.filter(({ roomId }) => rows.some(({ id }) => id === roomId));
}

async function keepSnapshot(db: Db, roomId: string, version: number, body: string): Promise<void> {
  await db
    .insertInto('snapshots')
    .values({ room_id: roomId, version, body })
    .onConflict((conflict) =>
      conflict.column('room_id').doUpdateSet(({ ref }) => ({ version, body: ref('excluded.body') })),
    )
    .execute();
}
