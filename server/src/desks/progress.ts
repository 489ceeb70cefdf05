import { accept, refuse } from '@gridhall/shared/core/result';
import { mergeProgress, NO_PROGRESS, type Progress } from '@gridhall/shared/solo/progress';
import type { Db } from '../storage/store';
import type { Handlers } from './handlers';

/** In characters. Thirty years of every daily puzzle take less. */
const MAX_PROGRESS_LENGTH = 3_000_000;

export async function readProgress(db: Db, deskId: string): Promise<Progress> {
  const row = await db.selectFrom('progress').select('body').where('desk_id', '=', deskId).executeTakeFirst();
  return row ? (JSON.parse(row.body) as Progress) : NO_PROGRESS;
}

export const progressHandlers: Handlers<'sync-progress'> = {
  'sync-progress': ({ database, deskId }, { progress }) =>
    database.write(async (db) => {
      // This locks the desk's row, so that two devices take turns.
      const desk = db
        .updateTable('desks')
        .set(({ ref }) => ({ made_at: ref('made_at') }))
        .where('id', '=', deskId);
      if (!(await desk.returning('id').executeTakeFirst())) return refuse({ code: 'no-desk' });
      const merged = mergeProgress(await readProgress(db, deskId), progress);
      const body = JSON.stringify(merged);
      if (body.length > MAX_PROGRESS_LENGTH)
        return refuse({ code: 'request-too-large', maxBytes: MAX_PROGRESS_LENGTH });
      await db
        .insertInto('progress')
        .values({ desk_id: deskId, body })
        .onConflict((conflict) => conflict.column('desk_id').doUpdateSet({ body }))
        .execute();
      return accept(merged);
    }),
};
