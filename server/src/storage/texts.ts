import { idInSeat } from '@gridhall/shared/room/class/sitting/state';
import type { KeptText } from '@gridhall/shared/room/texts';
import { sql, type Expression, type Migration, type SqlBool } from 'kysely';
import type { Author, Db, TextChanges } from './store';

/** What a room keeps beside its log. Both go with the room. */
export interface TextTables {
  /** `body` is JSON, since PostgreSQL's text can't hold every character. `seat_hash` says whose it is to a desk. */
  texts: { room_id: string; member: number; name: string; seat_hash: string; body: string; saved_at: number };
  /** `seat_hash` is of the seat or the pass that made it, so that it ends with that. */
  program_links: { room_id: string; seat_hash: string; salt: string; hash: string };
}

const TABLES = [
  `texts (room_id text, member integer, name text, seat_hash text not null, saved_at double precision not null,
    body text not null, primary key (room_id, member, name))`,
  `program_links (room_id text, seat_hash text, salt text not null, hash text not null, primary key (room_id, seat_hash))`,
];

export const addTextTables: Migration = {
  async up(db) {
    for (const table of TABLES) await sql.raw(`create table if not exists ${table}`).execute(db);
  },
};

export async function changeTexts(
  db: Db,
  roomId: string,
  { kept, gone }: TextChanges,
  now: number,
): Promise<void> {
  const rows = kept.map(({ member, name, seatHash, text }) => {
    return { room_id: roomId, member, name, seat_hash: seatHash, body: JSON.stringify(text), saved_at: now };
  });
  if (rows.length > 0) {
    await db
      .insertInto('texts')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['room_id', 'member', 'name']).doUpdateSet(({ ref }) => ({
          body: ref('excluded.body'),
          seat_hash: ref('excluded.seat_hash'),
          saved_at: now,
        })),
      )
      .execute();
  }
  for (const owner of gone)
    await db.deleteFrom('texts').where('room_id', '=', roomId).where(belongsTo(owner)).execute();
}

/**
 * A seat's texts follow it when it is moved to another member, and a merge hands a pupil's to another pupil. A member
 * also keeps those of their own earlier secret.
 */
function belongsTo({ member, seatHash }: Author): Expression<SqlBool> {
  return idInSeat('pupil', seatHash) === null
    ? sql`(seat_hash = ${seatHash} or member = ${member})`
    : sql`seat_hash = ${seatHash}`;
}

/** One of each name, the latest first. */
export async function readTexts(db: Db, roomId: string, author: Author): Promise<KeptText[]> {
  const rows = await db
    .selectFrom('texts')
    .select(['name', 'body', 'saved_at'])
    .where('room_id', '=', roomId)
    .where(belongsTo(author))
    .orderBy('saved_at', 'desc')
    .execute();
  return rows
    .filter(({ name }, index) => rows.findIndex((row) => row.name === name) === index)
    .map(({ name, body, saved_at }) => ({ name, text: JSON.parse(body) as string, savedAt: saved_at }));
}
