import { CompiledQuery, sql, type Kysely, type Migration, type RawBuilder } from 'kysely';
import { placeholders } from './placeholders';
import type { Tables } from './schema';
import type { Append, Db } from './store';

// A room's commits are in `commits`, and after those in `journal`. SQLite writes whole pages, and an index by room
// would cost a page for each room in each transaction. So there the journal is used: it has no index, and each row
// names the one before it. PostgreSQL logs only the rows, so it writes to `commits` alone, though it reads both.

export interface CommitTables {
  commits: { room_id: string; version: number; body: string };
  journal: { id: number; previous: number | null; room_id: string; version: number; body: string };
  /** Each room's last row in the journal. */
  journal_ends: { room_id: string; id: number };
}

const STATEMENTS = [
  'create table if not exists journal (id integer primary key, previous integer, room_id text not null, version integer not null, body text not null)',
  'create table if not exists journal_ends (room_id text primary key, id integer not null)',
];

export const addJournal: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};

/** At most one for each room. */
export type AddCommits = (db: Db, appends: readonly Append[]) => Promise<void>;

function valuesOf(appends: readonly Append[]): unknown[] {
  const values: unknown[] = [];
  for (const { roomId, version, commit } of appends) values.push(roomId, version + 1, commit);
  return values;
}

export const addToCommits: AddCommits = async (db, appends) => {
  const text = `insert into commits (room_id, version, body) values ${placeholders(appends.length, 3)}`;
  await db.executeQuery(CompiledQuery.raw(text, valuesOf(appends)));
};

const MOVE_ENDS = `
  insert into journal_ends (room_id, id) select room_id, id from journal where id > (select max(id) from journal) - $1
  on conflict (room_id) do update set id = excluded.id`;

/** For SQLite, where one transaction writes at a time, and each new row's id is the highest so far plus one. */
export const addToJournal: AddCommits = async (db, appends) => {
  const text = `
    insert into journal (previous, room_id, version, body)
    select (select id from journal_ends where room_id = column1), column1, column2, column3
    from (values ${placeholders(appends.length, 3)})`;
  await db.executeQuery(CompiledQuery.raw(text, valuesOf(appends)));
  await db.executeQuery(CompiledQuery.raw(MOVE_ENDS, [appends.length]));
};

/** The ids of a room's rows in the journal that come after a version. */
function chainOf(roomId: string, after: number): RawBuilder<number> {
  return sql<number>`(
    with recursive chain (id) as (
      select id from journal_ends where room_id = ${roomId}
      union
      select previous from journal join chain on journal.id = chain.id where version > ${after + 1}
    ) select id from chain)`;
}

/** In order. A database from before the journal can be read too. */
export function commitsAfter(
  db: Kysely<Tables>,
  roomId: string,
  after: number,
  hasJournal = true,
): Promise<{ version: number; body: string }[]> {
  const journalled = db
    .selectFrom('journal')
    .select(['version', 'body'])
    .where('id', 'in', chainOf(roomId, after))
    .where('room_id', '=', roomId)
    .where('version', '>', after);
  return db
    .selectFrom('commits')
    .select(['version', 'body'])
    .where('room_id', '=', roomId)
    .where('version', '>', after)
    .$if(hasJournal, (filed) => filed.unionAll(journalled))
    .orderBy('version')
    .execute();
}

export async function eraseCommits(db: Db, roomId: string): Promise<void> {
  await db
    .deleteFrom('journal')
    .where('id', 'in', chainOf(roomId, 0))
    .where('room_id', '=', roomId)
    .execute();
  for (const table of ['journal_ends', 'commits'] as const)
    await db.deleteFrom(table).where('room_id', '=', roomId).execute();
}
