import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import type { Item } from '@gridhall/shared/desk/views';
import { MEGABYTE } from '@gridhall/shared/formats/file';
import { checkLesson } from '@gridhall/shared/room/class/lessons/lesson-schema';
import { checkMaterial } from '@gridhall/shared/room/class/lessons/material';
import { checkDraft } from '@gridhall/shared/wordsearch/check-draft';
import type { Db } from '../storage/store';
import { NOT_ON_DESK, overLimit, type Answer, type Caller, type Handlers } from './handlers';
import { hashOf, newSecret } from './secrets';

/** A rename changes only the title's own column. */
export function itemOf({ title, body }: { title: string; body: string }): Item {
  const item = { ...(JSON.parse(body) as Item), title };
  if (item.kind === 'draft') return { ...item, draft: { ...item.draft, title } };
  return item.kind === 'lesson' ? { ...item, lesson: { ...item.lesson, title } } : item;
}

/** A puzzle may be kept before its words have been placed. */
function checkItem(item: Item): Result<unknown, Refusal> {
  if (item.kind === 'lesson') return checkLesson(item.lesson);
  return item.kind === 'draft' ? checkDraft(item.draft) : checkMaterial(item);
}

async function keep(db: Db, { deskId, limits, now }: Caller, id: string, item: Item): Answer<null> {
  const body = JSON.stringify(item);
  const size = Buffer.byteLength(body);
  const others = await db
    .selectFrom('items')
    .select([db.fn.countAll().as('count'), db.fn.sum('size').as('size')])
    .where('desk_id', '=', deskId)
    .where('id', '!=', id)
    .executeTakeFirstOrThrow();
  const [items, megabytes] = [limits['library-items'], limits['library-megabytes']];
  if (Number(others.count) >= items) return overLimit('library-items', items);
  if (Number(others.size) + size > megabytes * MEGABYTE)
    return refuse({ code: 'library-full', max: megabytes });
  const values = { kind: item.kind, title: item.title, body, size, saved_at: now, deleted_at: null };
  await db
    .insertInto('items')
    .values({ desk_id: deskId, id, share_secret: null, ...values })
    .onConflict((conflict) => conflict.columns(['desk_id', 'id']).doUpdateSet(values))
    .execute();
  return accept(null);
}

function change(
  { database, deskId }: Caller,
  id: string,
  changes: { title: string } | { deleted_at: number | null },
): Answer<null> {
  return database.write(async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('items')
      .set(changes)
      .where('desk_id', '=', deskId)
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0 ? accept(null) : NOT_ON_DESK;
  });
}

export const libraryHandlers: Handlers<
  'save-item' | 'read-item' | 'rename-item' | 'delete-item' | 'share-item' | 'take-item'
> = {
  async 'save-item'(caller, { id, item }) {
    const checked = checkItem(item);
    return checked.ok ? caller.database.write((db) => keep(db, caller, id, item)) : checked;
  },

  async 'read-item'({ database, deskId }, { id }) {
    const row = await database.read((db) =>
      db
        .selectFrom('items')
        .select(['title', 'body'])
        .where('desk_id', '=', deskId)
        .where('id', '=', id)
        .executeTakeFirst(),
    );
    return row ? accept(itemOf(row)) : NOT_ON_DESK;
  },

  'rename-item': (caller, { id, title }) => change(caller, id, { title }),
  'delete-item': (caller, { id, isDeleted }) =>
    change(caller, id, { deleted_at: isDeleted ? caller.now : null }),

  'share-item': ({ database, deskId }, { id }) =>
    database.write(async (db) => {
      const row = await db
        .updateTable('items')
        .set((item) => ({ share_secret: item.fn.coalesce('share_secret', item.val(newSecret())) }))
        .where('desk_id', '=', deskId)
        .where('id', '=', id)
        .returning('share_secret')
        .executeTakeFirst();
      return row?.share_secret ? accept({ secret: row.share_secret }) : NOT_ON_DESK;
    }),

  'take-item': (caller, { secret }) =>
    caller.database.write(async (db) => {
      const row = await db
        .selectFrom('items')
        .select(['title', 'body'])
        .where('share_secret', '=', secret)
        .where('deleted_at', 'is', null)
        .executeTakeFirst();
      if (!row) return refuse({ code: 'unknown-link' });
      const item = itemOf(row);
      // The same link gives the same copy, and a second visit must not undo what has been done to it.
      const id = hashOf(secret).slice(0, 32);
      const taken = await db
        .selectFrom('items')
        .select('id')
        .where('desk_id', '=', caller.deskId)
        .where('id', '=', id)
        .where('deleted_at', 'is', null)
        .executeTakeFirst();
      const kept = taken ? accept(null) : await keep(db, caller, id, item);
      return kept.ok ? accept({ kind: item.kind, title: item.title }) : kept;
    }),
};
