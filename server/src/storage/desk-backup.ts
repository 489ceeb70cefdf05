import { sql, type RawBuilder } from 'kysely';
import { takeCode } from './append';
import { DESK_TABLE_KEYS } from './desk-tables';
import { ROSTER, UnusableData, type Tables } from './schema';
import { SOLO_TABLE_KEYS } from './solo';
import type { Db } from './store';

export type DeskTable = keyof typeof TABLE_KEYS;
type Row = Record<string, string | number | null>;

const TABLE_KEYS = {
  ...DESK_TABLE_KEYS,
  texts: ['room_id', 'member', 'name'],
  program_links: ['room_id', 'seat_hash'],
  ...SOLO_TABLE_KEYS,
} as const;

export const DESK_TABLES = Object.keys(TABLE_KEYS) as DeskTable[];

/** A library's items can be large. */
const ROWS_AT_ONCE = 100;

export async function* deskRowsIn(
  db: Db,
  made: readonly string[],
): AsyncIterable<{ kind: 'row'; table: DeskTable; row: Row }> {
  for (const table of DESK_TABLES.filter((name) => made.includes(name))) {
    const keys: readonly string[] = TABLE_KEYS[table];
    const order = sql.join(keys.map((key) => sql.ref(key)));
    for (let rows: Row[] | null = null; rows?.length !== 0;) {
      const last: Row | undefined = rows?.at(-1);
      const after: RawBuilder<unknown> = last
        ? sql`where (${order}) > (${sql.join(keys.map((key) => last[key]))})`
        : sql``;
      ({ rows } =
        await sql<Row>`select * from ${sql.table(table)} ${after} order by ${order} limit ${sql.lit(ROWS_AT_ONCE)}`.execute(
          db,
        ));
      for (const row of rows) yield { kind: 'row', table, row };
    }
  }
}

export async function addDeskRow(db: Db, table: DeskTable, row: Row): Promise<void> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto(table)
    .values(row as Tables[DeskTable])
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  const hasItsCode = table !== 'rosters' || (await takeCode(db, String(row.code), ROSTER + String(row.id)));
  // A day that this server has already stays as its players know it.
  if (table === 'days') return;
  if (!numInsertedOrUpdatedRows || !hasItsCode)
    throw new UnusableData('it already has one of those desks or classes, so restore into an empty database');
}
