import { dayOf } from '@gridhall/shared/desk/recall';
import type { Mark, SittingNews } from '@gridhall/shared/room/class/sitting/marks';
import type { MarkPost } from '../rooms/mark-posts';
import type { Database, Db } from '../storage/store';
import { noteAskings } from './recalls';

/** Few enough that one transaction doesn't hold up play. */
const POSTS_AT_ONCE = 20;

/** Carries what sittings have posted into the gradebook. Any node may, at any time. */
export async function emptyOutbox(database: Database): Promise<void> {
  for (let isFull = true; isFull;) {
    const posts = await database.read((db) =>
      db
        .selectFrom('outbox')
        .selectAll()
        .orderBy('room_id')
        .orderBy('version')
        .limit(POSTS_AT_ONCE)
        .execute(),
    );
    isFull = posts.length === POSTS_AT_ONCE;
    // A room at a time, so that no transaction locks two rosters.
    for (const id of new Set(posts.map(({ room_id }) => room_id))) {
      await database.write(async (db) => {
        for (const { version, body } of posts.filter(({ room_id }) => room_id === id)) {
          await applyPost(db, id, version, JSON.parse(body) as MarkPost);
          await db.deleteFrom('outbox').where('room_id', '=', id).where('version', '=', version).execute();
        }
      });
    }
  }
}

/** It can't undo a later post, an override, a merge or a deletion. */
async function applyPost(db: Db, id: string, version: number, post: MarkPost): Promise<void> {
  // An update, so that a deletion of the pupil or the sitting either comes first or waits.
  const roster = await db
    .updateTable('rosters')
    .set((row) => ({ revision: row.ref('revision') }))
    .where('id', 'in', db.selectFrom('sittings').select('roster_id').where('id', '=', id))
    .returning(['id', 'revision', 'time_offset'])
    .executeTakeFirst();
  if (!roster || !(await db.selectFrom('sittings').select('id').where('id', '=', id).executeTakeFirst()))
    return;
  if (post.sitting) await applyNews(db, id, version, post.sitting, roster.revision);
  for (const mark of post.marks) {
    const pupil = await db
      .selectFrom('pupils')
      .select('merged_into')
      .where('id', '=', mark.pupil)
      .where('roster_id', '=', roster.id)
      .executeTakeFirst();
    if (!pupil) continue;
    await applyMark(db, id, version, mark);
    const owner = { roster_id: roster.id, pupil_id: pupil.merged_into ?? mark.pupil };
    await noteAskings(db, id, owner, mark, dayOf(post.at ?? 0, roster.time_offset));
  }
}

async function applyNews(
  db: Db,
  id: string,
  version: number,
  news: SittingNews,
  revision: number,
): Promise<void> {
  const { title, language, words, hasBegun, isOver, checkAt } = news;
  await db
    .updateTable('sittings')
    .set({
      title,
      language,
      version,
      words: JSON.stringify(words),
      has_begun: Number(hasBegun),
      is_over: Number(isOver),
      // A room that hasn't heard of a new closing time must be woken to hear it.
      check_at: news.revision === revision ? checkAt : 0,
    })
    .where('id', '=', id)
    .where('version', '<', version)
    .execute();
}

async function applyMark(db: Db, id: string, version: number, mark: Mark): Promise<void> {
  const { pupil, percent, isFinished, known, missed } = mark;
  const values = {
    percent,
    version,
    is_finished: Number(isFinished),
    words: JSON.stringify({ known, missed }),
  };
  await db
    .insertInto('marks')
    .values({ sitting_id: id, pupil_id: pupil, ...values })
    .onConflict((conflict) =>
      conflict.columns(['sitting_id', 'pupil_id']).doUpdateSet(values).where('marks.version', '<', version),
    )
    .execute();
}
