import type { Kysely } from 'kysely';
import { lockRoom } from './lock-room';
import type { Tables } from './schema';
import type { Db, Publication, Publisher, Publishers } from './store';

/** Stands for whoever published a puzzle with no room. Nobody can withdraw for them. */
const NOBODY: Publisher = { roomId: '', member: 0 };
const MOST_LISTED = 50;

export async function publish(
  db: Db,
  id: string,
  body: string,
  now: number,
  publisher = NOBODY,
): Promise<boolean> {
  if (publisher !== NOBODY && !(await lockRoom(db, publisher.roomId))) return false;
  await keepPuzzle(db, { id, body, published_at: now }, [{ ...publisher, publishedAt: now }]);
  return true;
}

/** With no publishers given, the puzzle is kept for good, as are those from before publishers were recorded. */
export async function keepPuzzle(
  db: Db,
  puzzle: Tables['puzzles'],
  publishers: readonly (Publisher & { readonly publishedAt: number })[],
): Promise<void> {
  const wasKept = (await lock(db, puzzle.id)) && !(await hasPublishers(db, puzzle.id));
  await db
    .insertInto('puzzles')
    .values(puzzle)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const forGood = wasKept || publishers.length === 0 ? [{ ...NOBODY, publishedAt: puzzle.published_at }] : [];
  for (const { roomId, member, publishedAt } of [...publishers, ...forGood]) {
    await db
      .insertInto('publishers')
      .values({ puzzle_id: puzzle.id, room_id: roomId, member, published_at: publishedAt })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export function publishedBy(db: Kysely<Tables>, { roomId, member }: Publishers): Promise<Publication[]> {
  return db
    .selectFrom('publishers')
    .innerJoin('puzzles', 'puzzles.id', 'puzzle_id')
    .select(({ fn }) => ['id', 'body as puzzle', fn.max('publishers.published_at').as('publishedAt')])
    .where('room_id', '=', roomId)
    .$if(member !== null, (query) => query.where('member', '=', member))
    .groupBy('id')
    .orderBy('publishedAt', 'desc')
    .limit(MOST_LISTED)
    .execute();
}

/** One link, or with a null id all of them. A puzzle goes with its last publisher. */
export async function withdraw(db: Db, id: string | null, { roomId, member }: Publishers): Promise<void> {
  const withdrawn = await db
    .deleteFrom('publishers')
    .where('room_id', '=', roomId)
    .$if(member !== null, (query) => query.where('member', '=', member))
    .$if(id !== null, (query) => query.where('puzzle_id', '=', id))
    .returning('puzzle_id')
    .execute();
  for (const puzzle of new Set(withdrawn.map(({ puzzle_id }) => puzzle_id).sort())) {
    await lock(db, puzzle);
    if (!(await hasPublishers(db, puzzle))) await db.deleteFrom('puzzles').where('id', '=', puzzle).execute();
  }
}

/** Makes those who publish and withdraw one puzzle take turns. False if there is no such puzzle. */
async function lock(db: Db, id: string): Promise<boolean> {
  const row = db
    .updateTable('puzzles')
    .set(({ ref }) => ({ published_at: ref('published_at') }))
    .where('id', '=', id);
  return (await row.returning('id').executeTakeFirst()) !== undefined;
}

async function hasPublishers(db: Db, id: string): Promise<boolean> {
  const row = db.selectFrom('publishers').select('room_id').where('puzzle_id', '=', id).limit(1);
  return (await row.executeTakeFirst()) !== undefined;
}
