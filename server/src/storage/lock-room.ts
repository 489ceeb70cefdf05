import type { Db } from './store';

/** Holds a room's row until the transaction ends, so that it can't be erased meanwhile. False if it is gone. */
export async function lockRoom(db: Db, roomId: string): Promise<boolean> {
  const room = db
    .updateTable('rooms')
    .set(({ ref }) => ({ epoch: ref('epoch') }))
    .where('id', '=', roomId);
  return (await room.returning('id').executeTakeFirst()) !== undefined;
}
