import type { Roll, Support } from '@gridhall/shared/room/class/sitting/state';
import type { Db } from '../storage/store';

/** A sitting's class as it is now, unless that is still at the revision that is `known`. */
export async function readRoll(
  db: Db,
  sittingId: string,
  known: number | null = null,
): Promise<Roll | 'unchanged' | 'gone'> {
  const head = await db
    .selectFrom('sittings')
    .innerJoin('rosters', 'rosters.id', 'sittings.roster_id')
    .select(['roster_id', 'revision', 'shows_places', 'due_at', 'ends_at'])
    .where('sittings.id', '=', sittingId)
    .executeTakeFirst();
  if (!head) return 'gone';
  if (head.revision === known) return 'unchanged';
  const pupils = await db
    .selectFrom('pupils')
    .select(['id', 'name', 'support'])
    .where('roster_id', '=', head.roster_id)
    .where('merged_into', 'is', null)
    .execute();
  const extensions = await db
    .selectFrom('extensions')
    .selectAll()
    .where('sitting_id', '=', sittingId)
    .execute();
  return {
    revision: head.revision,
    dueAt: head.due_at,
    endsAt: head.ends_at,
    showsPlaces: head.shows_places === 1,
    names: Object.fromEntries(pupils.map(({ id, name }) => [id, name])),
    support: Object.fromEntries(
      pupils
        .filter(({ support }) => support !== '[]')
        .map(({ id, support }) => [id, JSON.parse(support) as Support[]]),
    ),
    extensions: Object.fromEntries(extensions.map(({ pupil_id, until }) => [pupil_id, until])),
  };
}

/** Tells the class's sittings, on whichever node, to take the roll again. False if the class has gone. */
export async function reviseRoll(db: Db, classId: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('rosters')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', classId)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export function findClass(db: Db, code: string): Promise<{ id: string; name: string } | undefined> {
  return db.selectFrom('rosters').select(['id', 'name']).where('code', '=', code).executeTakeFirst();
}
