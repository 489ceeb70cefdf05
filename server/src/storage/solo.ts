import type { SoloResult } from '@gridhall/shared/activities/solo-rules';
import type { Daily, Opening, SoloPuzzle } from '@gridhall/shared/solo/puzzles';
import { sql, type Migration } from 'kysely';
import { lockRoom } from './lock-room';
import type { Db } from './store';

/** Each `body` is JSON. */
export interface SoloTables {
  /** A day's puzzle, kept for good. A board has no language. */
  days: { day: number; game: string; language: string; body: string };
  /** It goes with the room that it was played in. */
  challenges: { id: string; room_id: string; made_at: number; body: string };
  /** A lone player's streak, stars and bests. */
  progress: { desk_id: string; body: string };
}

export const SOLO_TABLE_KEYS = {
  days: ['day', 'game', 'language'],
  challenges: ['id'],
  progress: ['desk_id'],
} as const;

const STATEMENTS = [
  'create table if not exists days (day integer, game text, language text, body text not null, primary key (day, game, language))',
  'create table if not exists challenges (id text primary key, room_id text not null, made_at double precision not null, body text not null)',
  'create index if not exists challenges_by_room on challenges (room_id)',
  'create table if not exists progress (desk_id text primary key, body text not null)',
];

export const addSoloTables: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};

/** A room's older ones are dropped. */
const CHALLENGES_A_ROOM = 400;

export interface Challenge {
  readonly opening: Opening;
  readonly result: SoloResult;
  /** Null unless it was a day's puzzle or a level. */
  readonly puzzle: SoloPuzzle | null;
}

function keyOf({ day, game, language }: Daily): Omit<SoloTables['days'], 'body'> {
  return { day, game, language: game === 'board' ? '' : language };
}

export async function findDay(db: Db, daily: Daily): Promise<Opening | null> {
  const row = await db
    .selectFrom('days')
    .select('body')
    .where((is) => is.and(keyOf(daily)))
    .executeTakeFirst();
  return row ? (JSON.parse(row.body) as Opening) : null;
}

/** Gives the one that was stored first, which may be another node's. */
export async function keepDay(db: Db, daily: Daily, opening: Opening): Promise<Opening> {
  await db
    .insertInto('days')
    .values({ ...keyOf(daily), body: JSON.stringify(opening) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await findDay(db, daily)) ?? opening;
}

export async function findChallenge(db: Db, id: string): Promise<Challenge | null> {
  const row = await db.selectFrom('challenges').select('body').where('id', '=', id).executeTakeFirst();
  return row ? (JSON.parse(row.body) as Challenge) : null;
}

/** False if the room has been erased. */
export async function keepChallenge(db: Db, row: SoloTables['challenges']): Promise<boolean> {
  if (!(await lockRoom(db, row.room_id))) return false;
  await db
    .insertInto('challenges')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const latest = db
    .selectFrom('challenges')
    .select('id')
    .where('room_id', '=', row.room_id)
    .orderBy('made_at', 'desc')
    .limit(CHALLENGES_A_ROOM);
  await db
    .deleteFrom('challenges')
    .where('room_id', '=', row.room_id)
    .where('id', 'not in', latest)
    .execute();
  return true;
}
