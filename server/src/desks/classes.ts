import { randomUUID } from 'node:crypto';
import { accept, refuse } from '@gridhall/shared/core/result';
import { MAX_TEACHERS } from '@gridhall/shared/desk/limits';
import { drawCode } from '@gridhall/shared/room/code';
import { takeCode } from '../storage/append';
import { ROSTER } from '../storage/schema';
import type { Db } from '../storage/store';
import { systemRandom } from '../system';
import { eraseClass } from './erasing';
import { readGradebook } from './gradebook';
import { countWhere, NOT_ON_DESK, overLimit, OWNER_ONLY, type Handlers, type Teacher } from './handlers';
import { emptyOutbox } from './outbox';
import { reviseRoll } from './roll';
import { hashOf, newSecret } from './secrets';

/** Null unless the desk teaches the class. */
export async function standingIn(
  db: Db,
  classId: string,
  deskId: string,
): Promise<{ isOwner: boolean } | null> {
  const row = await db
    .selectFrom('teachers')
    .innerJoin('rosters', 'rosters.id', 'teachers.roster_id')
    .select('rosters.desk_id as owner')
    .where('teachers.roster_id', '=', classId)
    .where('teachers.desk_id', '=', deskId)
    .executeTakeFirst();
  return row ? { isOwner: row.owner === deskId } : null;
}

export const newClassHandlers: Handlers<'make-class' | 'join-class'> = {
  'make-class': ({ database, deskId, limits }, { name }) =>
    database.write(async (db) => {
      if ((await countWhere(db, 'teachers', 'desk_id', deskId)) >= limits.classes)
        return overLimit('classes', limits.classes);
      const id = randomUUID();
      let code = drawCode(systemRandom);
      while (!(await takeCode(db, code, ROSTER + id))) code = drawCode(systemRandom);
      await db
        .insertInto('rosters')
        .values({
          id,
          desk_id: deskId,
          name,
          code,
          revision: 0,
          shows_places: 0,
          invite_hash: null,
          time_offset: 0,
        })
        .execute();
      await db.insertInto('teachers').values({ roster_id: id, desk_id: deskId, name: '' }).execute();
      return accept({ classId: id });
    }),

  'join-class': ({ database, deskId, limits }, { secret, name }) =>
    database.write(async (db) => {
      const roster = await db
        .selectFrom('rosters')
        .select('id')
        .where('invite_hash', '=', hashOf(secret))
        .executeTakeFirst();
      if (!roster) return refuse({ code: 'unknown-link' });
      const classId = roster.id;
      if (await standingIn(db, classId, deskId)) return accept({ classId });
      if ((await countWhere(db, 'teachers', 'desk_id', deskId)) >= limits.classes)
        return overLimit('classes', limits.classes);
      if ((await countWhere(db, 'teachers', 'roster_id', classId)) >= MAX_TEACHERS)
        return overLimit('teachers', MAX_TEACHERS);
      // An invitation works once, so that someone who is removed can't come back by it.
      const used = await db
        .updateTable('rosters')
        .set({ invite_hash: null })
        .where('invite_hash', '=', hashOf(secret))
        .executeTakeFirstOrThrow();
      if (!used.numUpdatedRows) return refuse({ code: 'unknown-link' });
      await db.insertInto('teachers').values({ roster_id: classId, desk_id: deskId, name }).execute();
      return accept({ classId });
    }),
};

export const classHandlers: Handlers<
  'open-class' | 'change-class' | 'delete-class' | 'invite-teacher' | 'remove-teacher' | 'export-term',
  Teacher
> = {
  async 'open-class'({ database, deskId, isOwner, now }, { classId }) {
    await emptyOutbox(database);
    return database.read(async (db) => {
      const roster = await db.selectFrom('rosters').selectAll().where('id', '=', classId).executeTakeFirst();
      if (!roster) return NOT_ON_DESK;
      const teachers = await db
        .selectFrom('teachers')
        .selectAll()
        .where('roster_id', '=', classId)
        .where('desk_id', '!=', roster.desk_id)
        .execute();
      return accept({
        id: classId,
        name: roster.name,
        code: roster.code,
        showsPlaces: roster.shows_places === 1,
        isOwner,
        coTeachers: teachers.map(({ desk_id, name }) => ({ id: desk_id, name, isMe: desk_id === deskId })),
        ...(await readGradebook(db, classId, now)),
      });
    });
  },

  'change-class': ({ database }, { classId, name, showsPlaces }) =>
    database.write(async (db) => {
      await reviseRoll(db, classId);
      const roster = db.updateTable('rosters').where('id', '=', classId);
      if (name !== undefined) await roster.set({ name }).execute();
      if (showsPlaces !== undefined) await roster.set({ shows_places: Number(showsPlaces) }).execute();
      return accept(null);
    }),

  async 'delete-class'({ database, isOwner }, { classId }) {
    if (!isOwner) return OWNER_ONLY;
    await eraseClass(database, classId);
    await database.scrub();
    return accept(null);
  },

  async 'invite-teacher'({ database, isOwner }, { classId }) {
    if (!isOwner) return OWNER_ONLY;
    const secret = newSecret();
    await database.write((db) =>
      db
        .updateTable('rosters')
        .set({ invite_hash: hashOf(secret) })
        .where('id', '=', classId)
        .execute(),
    );
    return accept({ secret });
  },

  /** The owner may remove anyone else, and a co-teacher only themselves. */
  async 'remove-teacher'({ database, deskId, isOwner }, { classId, teacher }) {
    if (isOwner === (teacher === deskId)) return OWNER_ONLY;
    return database.write(async (db) => {
      await db
        .deleteFrom('teachers')
        .where('roster_id', '=', classId)
        .where('desk_id', '=', teacher)
        .execute();
      await db
        .deleteFrom('passes')
        .where(
          'token_hash',
          'in',
          db.selectFrom('devices').select('token_hash').where('desk_id', '=', teacher),
        )
        .where('room_id', 'in', db.selectFrom('sittings').select('id').where('roster_id', '=', classId))
        .execute();
      return accept(null);
    });
  },

  async 'export-term'({ database, workers, now }, { classId, ...options }) {
    await emptyOutbox(database);
    const gradebook = await database.read((db) => readGradebook(db, classId, now));
    return accept(await workers.run('writeTerm', { gradebook, ...options }, { owner: classId }));
  },
};
