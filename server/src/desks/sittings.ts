import { accept } from '@gridhall/shared/core/result';
import { wordsOfLesson } from '@gridhall/shared/room/class/lessons/lesson';
import { seatHashOf } from '@gridhall/shared/room/class/sitting/state';
import { insertRoom } from '../storage/append';
import type { Db } from '../storage/store';
import { eraseSitting } from './erasing';
import { countWhere, NOT_ON_DESK, overLimit, type Answer, type Handlers, type Teacher } from './handlers';
import { pupilsOf } from './pupils';
import { reviseRoll } from './roll';

/** A lesson that nobody has finished is taken for abandoned after this. */
const LESSON_MS = 12 * 3_600_000;

interface Named {
  readonly classId: string;
  readonly sitting: string;
  readonly pupil?: string | null;
}

/** Makes a change, if the sitting and any pupil are that class's. */
function changing(
  { database }: Teacher,
  { classId, sitting, pupil }: Named,
  change: (db: Db) => Promise<unknown>,
): Answer<null> {
  return database.write(async (db) => {
    await reviseRoll(db, classId);
    const row = await db
      .selectFrom('sittings')
      .select('id')
      .where('id', '=', sitting)
      .where('roster_id', '=', classId)
      .executeTakeFirst();
    if (!row || (pupil && !(await pupilsOf(db, classId)).some(({ id }) => id === pupil))) return NOT_ON_DESK;
    await change(db);
    return accept(null);
  });
}

/** A class has one lesson at a time. One that is unfinished is woken, to be marked as it stands. */
async function endLessons(db: Db, classId: string, now: number): Promise<void> {
  const open = db.updateTable('sittings').where('roster_id', '=', classId).where('ends_at', '>', now);
  await open.where('is_over', '=', 0).set({ check_at: 0 }).execute();
  await open.set({ ends_at: now }).execute();
}

export const sittingHandlers: Handlers<'set-lesson' | 'set-due' | 'override' | 'delete-sitting', Teacher> = {
  async 'set-lesson'({ database, rooms, limits, deskId }, { classId, lesson, dueAt }) {
    const [roster, count] = await database.read(
      async (db) =>
        [
          await db.selectFrom('rosters').select('code').where('id', '=', classId).executeTakeFirst(),
          await countWhere(db, 'sittings', 'roster_id', classId),
        ] as const,
    );
    if (!roster) return NOT_ON_DESK;
    if (count >= limits.sittings) return overLimit('sittings', limits.sittings);
    const made = await rooms.found(
      {
        activity: 'class',
        setup: { lesson },
        seatHash: seatHashOf('teacher', deskId),
        sitting: { classId, classCode: roster.code, dueAt },
      },
      (id, code, commit, now) =>
        database.write(async (db) => {
          // A class that was deleted this instant takes its sitting with it.
          if (!(await reviseRoll(db, classId))) return true;
          if (!(await insertRoom(db, id, code, commit, now))) return false;
          const { title, language } = lesson;
          const endsAt = dueAt === null ? now + LESSON_MS : null;
          const times = { set_at: now, due_at: dueAt, ends_at: endsAt, check_at: dueAt ?? endsAt };
          if (endsAt !== null) await endLessons(db, classId, now);
          await db
            .insertInto('sittings')
            .values({
              id,
              roster_id: classId,
              code,
              title,
              language,
              words: JSON.stringify(wordsOfLesson(lesson)),
              ...times,
              has_begun: Number(dueAt !== null),
              is_over: 0,
              version: 0,
            })
            .execute();
          return true;
        }),
    );
    return made.ok ? accept({ code: made.value }) : made;
  },

  'set-due': (teacher, { dueAt, ...named }) =>
    changing(teacher, named, async (db) => {
      const { sitting, pupil } = named;
      const homework = db.updateTable('sittings').where('id', '=', sitting).where('due_at', 'is not', null);
      const hasRoom = await db.selectFrom('rooms').select('id').where('id', '=', sitting).executeTakeFirst();
      // Its room is woken at once, to hear of it.
      if (hasRoom) await homework.set({ check_at: 0 }).execute();
      if (!pupil) return homework.set({ due_at: dueAt }).execute();
      return db
        .insertInto('extensions')
        .values({ sitting_id: sitting, pupil_id: pupil, until: dueAt })
        .onConflict((conflict) => conflict.columns(['sitting_id', 'pupil_id']).doUpdateSet({ until: dueAt }))
        .execute();
    }),

  override: (teacher, { percent, ...named }) =>
    changing(teacher, named, async (db) => {
      const { sitting, pupil } = named;
      await db
        .deleteFrom('overrides')
        .where('sitting_id', '=', sitting)
        .where('pupil_id', '=', pupil)
        .execute();
      if (percent !== null)
        await db.insertInto('overrides').values({ sitting_id: sitting, pupil_id: pupil, percent }).execute();
    }),

  async 'delete-sitting'(teacher, named) {
    const erased = await changing(teacher, named, (db) => eraseSitting(db, named.classId, named.sitting));
    await teacher.database.scrub();
    return erased;
  },
};
