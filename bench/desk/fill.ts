import { join } from 'node:path';
import type { Device } from '../../e2e/support/desk';
import type { TestServer } from '../../e2e/support/server';
import { openSqlite } from '../../server/src/storage/sqlite';
import { range } from '../../shared/src/core/lists';
import { seededRandom } from '../../shared/src/core/seeded';
import { READY_HUNT } from '../../shared/src/room/class/lessons/ready-lessons';

/** Pupils and sittings are for each class. */
export interface Size {
  readonly classes: number;
  readonly pupils: number;
  readonly sittings: number;
}

const WORDS = 20;

/** A new list every other sitting, as for a lesson and its homework. */
function labelsOf(sitting: number): string[] {
  const spelt = (number: number): string =>
    [...String(number)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('a');
  return range(WORDS).map((word) => `pa${spelt((sitting >> 1) * WORDS + word)}o`);
}

/** Sets real sittings, gives every pupil a mark in each, and restarts the server. Gives one class's id. */
export async function fillDesk(server: TestServer, teacher: Device, size: Size): Promise<string> {
  await teacher.ask('desk/create');
  let classId = '';
  for (const number of range(size.classes)) {
    ({ classId } = (await teacher.ask('desk/make-class', { name: `Class ${number}` })) as {
      classId: string;
    });
    await teacher.ask('desk/add-pupils', {
      classId,
      pupils: range(size.pupils).map((pupil) => ({ name: `Pupil ${pupil}` })),
    });
    for (const sitting of range(size.sittings)) {
      const words = labelsOf(sitting).map((label) => ({ label, clue: `What ${label} means` }));
      const lesson = { title: `List ${sitting}`, language: 'en', words, groupSize: 1, rounds: [READY_HUNT] };
      await teacher.ask('desk/set-lesson', { classId, lesson, dueAt: null });
    }
  }
  await server.kill('SIGTERM');
  await addMarks(join(server.dataDir, 'gridhall.db'), classId);
  await server.start();
  return classId;
}

/** Straight into their table, since playing them all would take days. The class that is opened gets a history with every word. */
async function addMarks(file: string, classId: string): Promise<void> {
  const random = seededRandom('desk');
  const { db } = openSqlite(file, 'restore');
  await db.transaction().execute(async (all) => {
    await all.updateTable('sittings').set({ has_begun: 1, is_over: 1, check_at: null }).execute();
    for (const { id, roster_id, words } of await all.selectFrom('sittings').selectAll().execute()) {
      const labels = (JSON.parse(words) as { label: string }[]).map(({ label }) => label);
      const pupils = await all.selectFrom('pupils').select('id').where('roster_id', '=', roster_id).execute();
      const marks = pupils.map((pupil) => {
        const known = labels.filter(() => random.below(4) > 0);
        const missed = labels.filter((label) => !known.includes(label));
        const percent = (100 * known.length) / labels.length;
        return {
          sitting_id: id,
          pupil_id: pupil.id,
          percent,
          is_finished: 1,
          version: 1,
          words: JSON.stringify({ known, missed }),
        };
      });
      await all.insertInto('marks').values(marks).execute();
      for (const pupil of roster_id === classId ? pupils : []) {
        const recalls = labels.map((label) => ({
          roster_id,
          pupil_id: pupil.id,
          label,
          word: JSON.stringify({ entry: { label, clue: `What ${label} means` }, language: 'en' }),
          first_day: 1,
          last_day: 1 + random.below(2),
          streak: random.below(3),
          due_day: 3,
        }));
        await all
          .insertInto('recalls')
          .values(recalls)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    }
  });
  await db.destroy();
}
