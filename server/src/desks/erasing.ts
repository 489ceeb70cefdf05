import { seatHashOf } from '@gridhall/shared/room/class/sitting/state';
import { erase } from '../storage/append';
import { ROSTER } from '../storage/schema';
import type { Database, Db } from '../storage/store';
import { endDevices } from './passes';
import { reviseRoll } from './roll';

// Each begins by revising the roll, whose row lock keeps a mark that is being applied from slipping in behind it.

/** With the rows that were merged into them. A sitting's log is left with an id that leads nowhere. */
export async function erasePupil(db: Db, classId: string, pupilId: string): Promise<void> {
  await reviseRoll(db, classId);
  const merged = await db
    .selectFrom('pupils')
    .select('id')
    .where('roster_id', '=', classId)
    .where('merged_into', '=', pupilId)
    .execute();
  const sittings = db.selectFrom('sittings').select('id').where('roster_id', '=', classId);
  for (const { id } of [...merged, { id: pupilId }]) {
    await endDevices(db, 'pupil_id', id);
    await erasePractice(db, classId, id);
    await db.deleteFrom('recalls').where('roster_id', '=', classId).where('pupil_id', '=', id).execute();
    for (const table of ['marks', 'overrides', 'extensions', 'askings'] as const)
      await db.deleteFrom(table).where('sitting_id', 'in', sittings).where('pupil_id', '=', id).execute();
    await db
      .deleteFrom('texts')
      .where('room_id', 'in', sittings)
      .where('seat_hash', '=', seatHashOf('pupil', id))
      .execute();
    await db.deleteFrom('pupils').where('id', '=', id).execute();
  }
}

/** A pupil has one practice at a time. What it taught stays in their words' history. */
export async function erasePractice(db: Db, classId: string, pupilId: string): Promise<void> {
  const practice = db
    .selectFrom('sittings')
    .select('id')
    .where('roster_id', '=', classId)
    .where('practiser', '=', pupilId);
  for (const { id } of await practice.execute()) await eraseSitting(db, classId, id);
}

export async function eraseSitting(db: Db, classId: string, id: string): Promise<void> {
  await reviseRoll(db, classId);
  await erase(db, id);
  for (const table of ['marks', 'overrides', 'extensions', 'askings'] as const)
    await db.deleteFrom(table).where('sitting_id', '=', id).execute();
  await db.deleteFrom('outbox').where('room_id', '=', id).execute();
  await db.deleteFrom('sittings').where('id', '=', id).execute();
}

/** A sitting at a time, since a transaction that locked several rooms could deadlock with a commit to them. */
export async function eraseClass(database: Database, classId: string): Promise<void> {
  for (let isErased = false; !isErased;) {
    isErased = await database.write(async (db) => {
      await reviseRoll(db, classId);
      const sitting = await db
        .selectFrom('sittings')
        .select('id')
        .where('roster_id', '=', classId)
        .executeTakeFirst();
      await (sitting ? eraseSitting(db, classId, sitting.id) : eraseRoster(db, classId));
      return !sitting;
    });
  }
}

async function eraseRoster(db: Db, classId: string): Promise<void> {
  for (const { id } of await db.selectFrom('pupils').select('id').where('roster_id', '=', classId).execute())
    await endDevices(db, 'pupil_id', id);
  for (const table of ['pupils', 'recalls', 'applicants', 'teachers'] as const)
    await db.deleteFrom(table).where('roster_id', '=', classId).execute();
  await db
    .deleteFrom('codes')
    .where('room_id', '=', ROSTER + classId)
    .execute();
  await db.deleteFrom('rosters').where('id', '=', classId).execute();
}

/** Rooms that were only kept on it are their own, and stay. */
export async function eraseDesk(database: Database, deskId: string): Promise<void> {
  const classes = await database.read((db) =>
    db.selectFrom('rosters').select('id').where('desk_id', '=', deskId).execute(),
  );
  for (const { id } of classes) await eraseClass(database, id);
  await database.write(async (db) => {
    await endDevices(db, 'desk_id', deskId);
    for (const table of ['items', 'kept_rooms', 'teachers', 'progress'] as const)
      await db.deleteFrom(table).where('desk_id', '=', deskId).execute();
    await db.deleteFrom('desks').where('id', '=', deskId).execute();
  });
}
