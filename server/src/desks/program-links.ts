import type { Db } from '../storage/store';
import { derived, hashOf, newSecret } from './secrets';

// A link lets a member's own program play for them. Only their seat can work its token out again.

/** A seat has one link. With `isNew`, the one before stops working. */
export async function giveProgramLink(db: Db, roomId: string, seat: string, isNew: boolean): Promise<string> {
  const tokenFor = (salt: string): string => derived(seat, `program ${salt}`).toString('base64url');
  const salt = newSecret();
  const fresh = { salt, hash: hashOf(tokenFor(salt)) };
  const row = await db
    .insertInto('program_links')
    .values({ room_id: roomId, seat_hash: hashOf(seat), ...fresh })
    .onConflict((conflict) =>
      conflict.columns(['room_id', 'seat_hash']).doUpdateSet(isNew ? fresh : { room_id: roomId }),
    )
    .returning('salt')
    .executeTakeFirstOrThrow();
  return tokenFor(row.salt);
}

/** The hash of the seat or the pass that made a link. */
export async function makerOfProgramLink(db: Db, roomId: string, token: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('program_links')
    .select('seat_hash')
    .where('room_id', '=', roomId)
    .where('hash', '=', hashOf(token))
    .executeTakeFirst();
  return row?.seat_hash;
}
