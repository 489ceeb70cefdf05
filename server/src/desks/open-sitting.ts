import { accept } from '@gridhall/shared/core/result';
import { wordsOfLesson, type Lesson } from '@gridhall/shared/room/class/lessons/lesson';
import { seatHashOf, type Review } from '@gridhall/shared/room/class/sitting/state';
import { insertRoom } from '../storage/append';
import type { DeskTables } from '../storage/desk-tables';
import type { Db } from '../storage/store';
import { erasePractice } from './erasing';
import type { Answer, DeskParts } from './handlers';
import { reviseRoll } from './roll';

/** A lesson that nobody has finished is taken for abandoned after this. */
const LESSON_MS = 12 * 3_600_000;

interface Opening {
  readonly roster: Pick<DeskTables['rosters'], 'id' | 'code'>;
  readonly deskId: string;
  readonly lesson: Lesson;
  /** Null for a lesson. */
  readonly dueAt: number | null;
  readonly review?: Review;
  readonly practiser?: string;
}

/** Makes a sitting's room and its row together. */
export async function openSitting(
  { database, rooms }: DeskParts,
  opening: Opening,
): Answer<{ code: string }> {
  const { roster, deskId, lesson, dueAt, review, practiser = null } = opening;
  const classId = roster.id;
  const made = await rooms.found(
    {
      activity: 'class',
      setup: { lesson },
      seatHash: seatHashOf('teacher', deskId),
      sitting: {
        classId,
        classCode: roster.code,
        dueAt,
        ...(review && { review }),
        ...(practiser && { isPractice: true }),
      },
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
        if (practiser) await erasePractice(db, classId, practiser);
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
            practiser,
          })
          .execute();
        return true;
      }),
  );
  return made.ok ? accept({ code: made.value }) : made;
}

/** A class has one lesson at a time. One that is unfinished is woken, to be marked as it stands. */
async function endLessons(db: Db, classId: string, now: number): Promise<void> {
  const open = db.updateTable('sittings').where('roster_id', '=', classId).where('ends_at', '>', now);
  await open.where('is_over', '=', 0).set({ check_at: 0 }).execute();
  await open.set({ ends_at: now }).execute();
}
