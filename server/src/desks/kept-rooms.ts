import { accept, refuse } from '@gridhall/shared/core/result';
import { seatHashOf } from '@gridhall/shared/room/class/sitting/state';
import { parseCode } from '@gridhall/shared/room/code';
import { tableAt } from '@gridhall/shared/room/state';
import type { Db } from '../storage/store';
import { countWhere, NOT_ON_DESK, overLimit, type Handlers } from './handlers';
import { givePass } from './passes';
import { hashOf } from './secrets';

async function roomIdOf(db: Db, typedCode: string): Promise<string> {
  const row = await db
    .selectFrom('codes')
    .select('room_id')
    .where('code', '=', parseCode(typedCode) ?? '')
    .executeTakeFirst();
  return row?.room_id ?? '';
}

/** A desk's ways into rooms: those that it keeps, and its classes' sittings. */
export const roomHandlers: Handlers<'keep-room' | 'drop-room' | 'seat'> = {
  async 'keep-room'({ database, rooms, limits, deskId }, { code, seat, title }) {
    const found = await rooms.identify(code, seat);
    // A pass won't do, or whoever kept a room by one would outlast it.
    if (found?.member.role !== 'host' || found.member.seatHash !== hashOf(seat))
      return refuse({ code: 'host-only' });
    const { roomId, room, member } = found;
    const values = {
      code: room.code,
      title,
      activity: tableAt(room, 0).round.activity,
      seat_hash: member.seatHash,
    };
    return database.write(async (db) => {
      const max = limits['library-items'];
      if ((await countWhere(db, 'kept_rooms', 'desk_id', deskId)) >= max)
        return overLimit('library-items', max);
      await db
        .insertInto('kept_rooms')
        .values({ desk_id: deskId, room_id: roomId, ...values })
        .onConflict((conflict) => conflict.columns(['desk_id', 'room_id']).doUpdateSet(values))
        .execute();
      return accept(null);
    });
  },

  'drop-room': ({ database, deskId }, { code }) =>
    database.write(async (db) => {
      const roomId = await roomIdOf(db, code);
      const dropped = await db
        .deleteFrom('kept_rooms')
        .where('desk_id', '=', deskId)
        .where('room_id', '=', roomId)
        .executeTakeFirstOrThrow();
      return dropped.numDeletedRows > 0 ? accept(null) : NOT_ON_DESK;
    }),

  seat: ({ database, deskId, token }, { code }) =>
    database.write(async (db) => {
      const roomId = await roomIdOf(db, code);
      const kept = await db
        .selectFrom('kept_rooms')
        .select('seat_hash')
        .where('desk_id', '=', deskId)
        .where('room_id', '=', roomId)
        .executeTakeFirst();
      const taught = await db
        .selectFrom('sittings')
        .innerJoin('teachers', 'teachers.roster_id', 'sittings.roster_id')
        .select('sittings.id')
        .where('sittings.id', '=', roomId)
        .where('teachers.desk_id', '=', deskId)
        .executeTakeFirst();
      if (!kept && !taught) return NOT_ON_DESK;
      return accept(await givePass(db, token, roomId, kept?.seat_hash ?? seatHashOf('teacher', deskId)));
    }),
};
