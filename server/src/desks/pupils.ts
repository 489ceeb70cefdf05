import { seatHashOf } from '@gridhall/shared/room/class/sitting/state';
import { randomUUID } from 'node:crypto';
import { accept, type Result } from '@gridhall/shared/core/result';
import { drawCard } from '@gridhall/shared/desk/card';
import { MAX_PUPILS } from '@gridhall/shared/desk/limits';
import { labelled, pairWithListed } from '@gridhall/shared/desk/matching';
import type { DeskRefusal, Pupil, SchoolIds } from '@gridhall/shared/desk/views';
import type { Db } from '../storage/store';
import { systemRandom } from '../system';
import { erasePupil } from './erasing';
import { pupilOf } from './gradebook';
import { NOT_ON_DESK, overLimit, type Answer, type Handlers, type Teacher } from './handlers';
import { endDevices } from './passes';
import { mergeRecalls } from './recalls';
import { reviseRoll } from './roll';
import { WAITING_MS } from './sweeping';

const NO_IDS: SchoolIds = { schoolId: '', username: '', email: '' };

export async function pupilsOf(db: Db, classId: string): Promise<Pupil[]> {
  const rows = await db
    .selectFrom('pupils')
    .selectAll()
    .where('roster_id', '=', classId)
    .where('merged_into', 'is', null)
    .orderBy('name')
    .execute();
  return rows.map(pupilOf);
}

async function addPupil(
  db: Db,
  classId: string,
  { name, schoolId, username, email }: SchoolIds & { name: string },
): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('pupils')
    .values({
      id,
      roster_id: classId,
      name,
      card: drawCard(systemRandom),
      school_id: schoolId,
      username,
      email,
      support: '[]',
      merged_into: null,
    })
    .execute();
  return id;
}

/** Changes the roll, if those named are on it. */
function revising(
  { database }: Teacher,
  classId: string,
  named: readonly string[],
  change: (db: Db, pupils: readonly Pupil[]) => Promise<Result<null, DeskRefusal> | undefined>,
): Answer<null> {
  return database.write(async (db) => {
    await reviseRoll(db, classId);
    const pupils = await pupilsOf(db, classId);
    if (!named.every((id) => pupils.some((pupil) => pupil.id === id))) return NOT_ON_DESK;
    return (await change(db, pupils)) ?? accept(null);
  });
}

async function merge(db: Db, classId: string, from: Pupil, into: Pupil): Promise<undefined> {
  const sittings = db.selectFrom('sittings').select('id').where('roster_id', '=', classId);
  await db
    .updateTable('texts')
    .set({ seat_hash: seatHashOf('pupil', into.id) })
    .where('room_id', 'in', sittings)
    .where('seat_hash', '=', seatHashOf('pupil', from.id))
    .execute();
  for (const table of ['overrides', 'extensions'] as const) {
    const settled = db
      .selectFrom(table)
      .select('sitting_id')
      .where('sitting_id', 'in', sittings)
      .where('pupil_id', '=', into.id);
    await db.deleteFrom(table).where('pupil_id', '=', from.id).where('sitting_id', 'in', settled).execute();
    await db
      .updateTable(table)
      .set({ pupil_id: into.id })
      .where('sitting_id', 'in', sittings)
      .where('pupil_id', '=', from.id)
      .execute();
  }
  await mergeRecalls(db, classId, from.id, into.id);
  // Their devices stay in, as the other pupil, and get new seats as such.
  const devices = db.selectFrom('devices').select('token_hash').where('pupil_id', '=', from.id);
  await db.deleteFrom('passes').where('token_hash', 'in', devices).execute();
  await db.updateTable('devices').set({ pupil_id: into.id }).where('pupil_id', '=', from.id).execute();
  await db
    .updateTable('pupils')
    .set({
      merged_into: into.id,
      name: '',
      card: null,
      school_id: '',
      username: '',
      email: '',
      support: '[]',
    })
    .where('roster_id', '=', classId)
    .where((row) => row.or([row('id', '=', from.id), row('merged_into', '=', from.id)]))
    .execute();
  const support = JSON.stringify([...new Set([...into.support, ...from.support])]);
  await db.updateTable('pupils').set({ support }).where('id', '=', into.id).execute();
  await keepIds(db, into, from);
}

/** Fills in those that a pupil lacks. */
async function keepIds(db: Db, pupil: Pupil, { schoolId, username, email }: SchoolIds): Promise<void> {
  await db
    .updateTable('pupils')
    .set({
      school_id: pupil.schoolId || schoolId,
      username: pupil.username || username,
      email: pupil.email || email,
    })
    .where('id', '=', pupil.id)
    .execute();
}

export const pupilHandlers: Handlers<
  | 'add-pupils'
  | 'change-pupil'
  | 'replace-card'
  | 'merge-pupils'
  | 'delete-pupil'
  | 'waiting'
  | 'admit'
  | 'turn-away',
  Teacher
> = {
  /** Someone who is on the roster already isn't added again, so that the same file can be brought twice. */
  'add-pupils': ({ database }, { classId, pupils: brought }) =>
    database.write(async (db) => {
      if (!(await reviseRoll(db, classId))) return NOT_ON_DESK;
      const pupils = await pupilsOf(db, classId);
      const known = pairWithListed(brought, pupils);
      const added = known.filter((pupil) => !pupil).length;
      if (pupils.length + added > MAX_PUPILS) return overLimit('pupils', MAX_PUPILS);
      for (const [index, person] of brought.entries()) {
        const pupil = known[index];
        await (pupil ? keepIds(db, pupil, person) : addPupil(db, classId, person));
      }
      return accept({ added });
    }),

  'change-pupil': (teacher, { classId, pupil, name, support }) =>
    revising(teacher, classId, [pupil], async (db) => {
      const row = db.updateTable('pupils').where('id', '=', pupil);
      if (name !== undefined) await row.set({ name }).execute();
      if (support) await row.set({ support: JSON.stringify(support) }).execute();
      return undefined;
    }),

  'replace-card': (teacher, { classId, pupil }) =>
    revising(teacher, classId, pupil ? [pupil] : [], async (db, pupils) => {
      for (const id of pupil ? [pupil] : pupils.map((one) => one.id)) {
        await db
          .updateTable('pupils')
          .set({ card: drawCard(systemRandom) })
          .where('id', '=', id)
          .execute();
        await endDevices(db, 'pupil_id', id);
      }
      return undefined;
    }),

  'merge-pupils': (teacher, { classId, pupil, into }) =>
    revising(teacher, classId, [pupil, into], async (db, pupils) => {
      const [from, to] = [pupil, into].map((id) => pupils.find((one) => one.id === id));
      return from && to && from !== to ? merge(db, classId, from, to) : NOT_ON_DESK;
    }),

  async 'delete-pupil'(teacher, { classId, pupil }) {
    const erased = await revising(
      teacher,
      classId,
      [pupil],
      async (db) => void (await erasePupil(db, classId, pupil)),
    );
    await teacher.database.scrub();
    return erased;
  },

  waiting: ({ database, now }, { classId }) =>
    database.read(async (db) => {
      const applicants = await db
        .selectFrom('applicants')
        .select(['id', 'name', 'number'])
        .where('roster_id', '=', classId)
        .where('asked_at', '>', now - WAITING_MS)
        .orderBy('asked_at')
        .execute();
      const pupils = applicants.length > 0 ? await pupilsOf(db, classId) : [];
      return accept({
        applicants,
        pupils: labelled(pupils).map(({ id, name, label }) => ({ id, name, label })),
      });
    }),

  admit: (teacher, { classId, applicant, pupil }) =>
    revising(teacher, classId, pupil ? [pupil] : [], async (db, pupils) => {
      if (!pupil && pupils.length >= MAX_PUPILS) return overLimit('pupils', MAX_PUPILS);
      const row = await db
        .deleteFrom('applicants')
        .where('roster_id', '=', classId)
        .where('id', '=', applicant)
        .returningAll()
        .executeTakeFirst();
      if (!row) return NOT_ON_DESK;
      const pupilId = pupil ?? (await addPupil(db, classId, { name: row.name, ...NO_IDS }));
      await db
        .insertInto('devices')
        .values({ token_hash: row.token_hash, desk_id: null, pupil_id: pupilId, sealed_key: '' })
        .execute();
      return undefined;
    }),

  'turn-away': ({ database }, { classId, applicant }) =>
    database.write(async (db) => {
      const all = db.deleteFrom('applicants').where('roster_id', '=', classId);
      await (applicant === null ? all : all.where('id', '=', applicant)).execute();
      return accept(null);
    }),
};
