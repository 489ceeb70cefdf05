import type { Db } from '../storage/store';
import { derived, hashOf } from './secrets';

// A pass is a seat that a device's cookie has earned. It ends with that device.

/** The same device always gets the same seat in a room, so that its unsent moves are still its own. */
export async function givePass(
  db: Db,
  token: string,
  roomId: string,
  seatHash: string,
): Promise<{ seat: string }> {
  const seat = derived(token, `seat ${roomId}`).toString('base64url');
  await db
    .insertInto('passes')
    .values({ hash: hashOf(seat), room_id: roomId, token_hash: hashOf(token), seat_hash: seatHash })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet({ seat_hash: seatHash }))
    .execute();
  return { seat };
}

/** The member's seat that a pass proves, if it is one. */
export async function provenBy(db: Db, roomId: string, hash: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('passes')
    .innerJoin('devices', 'devices.token_hash', 'passes.token_hash')
    .select('seat_hash')
    .where('hash', '=', hash)
    .where('room_id', '=', roomId)
    .executeTakeFirst();
  return row?.seat_hash;
}

export async function passesFor(db: Db, roomId: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom('passes')
    .innerJoin('devices', 'devices.token_hash', 'passes.token_hash')
    .select('hash')
    .where('room_id', '=', roomId)
    .execute();
  return new Set(rows.map(({ hash }) => hash));
}

/** Ends the devices that have a value in a column, and their passes. */
export async function endDevices(
  db: Db,
  column: 'desk_id' | 'pupil_id' | 'token_hash',
  value: string,
): Promise<void> {
  const devices = db.selectFrom('devices').select('token_hash').where(column, '=', value);
  await db.deleteFrom('passes').where('token_hash', 'in', devices).execute();
  await db.deleteFrom('devices').where(column, '=', value).execute();
}
