import { accept } from '@gridhall/shared/core/result';
import { dayOf } from '@gridhall/shared/desk/recall';
import { wordsOfLesson } from '@gridhall/shared/room/class/lessons/lesson';
import type { Db } from '../storage/store';
import { eraseSitting } from './erasing';
import { NOT_ON_DESK, overLimit, type Answer, type Handlers, type Teacher } from './handlers';
import { openSitting } from './open-sitting';
import { emptyOutbox } from './outbox';
import { pupilsOf } from './pupils';
import { forgetWordsOf, readReview } from './recalls';
import { reviseRoll } from './roll';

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

export const sittingHandlers: Handlers<'set-lesson' | 'set-due' | 'override' | 'delete-sitting', Teacher> = {
  async 'set-lesson'(teacher, { classId, lesson, dueAt, timeOffset }) {
    const { database, limits, deskId, now } = teacher;
    const [roster, count] = await database.write(async (db) => {
      const row = db.updateTable('rosters').where('id', '=', classId);
      const sittings = db
        .selectFrom('sittings')
        .where('roster_id', '=', classId)
        .where('practiser', 'is', null);
      return [
        await row
          .set((old) => ({ time_offset: timeOffset ?? old.ref('time_offset') }))
          .returningAll()
          .executeTakeFirst(),
        (await sittings.select('id').execute()).length,
      ] as const;
    });
    if (!roster) return NOT_ON_DESK;
    if (count >= limits.sittings) return overLimit('sittings', limits.sittings);
    await emptyOutbox(database);
    const day = dayOf(dueAt ?? now, roster.time_offset);
    const review = await database.read((db) => readReview(db, classId, day, wordsOfLesson(lesson)));
    return openSitting(teacher, { roster, deskId, lesson, dueAt, review });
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
    const erased = await changing(teacher, named, async (db) => {
      await forgetWordsOf(db, named.classId, named.sitting);
      await eraseSitting(db, named.classId, named.sitting);
    });
    await teacher.database.scrub();
    return erased;
  },
};
