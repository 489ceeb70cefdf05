import { Migrator, sql, type Migration } from 'kysely';
import { addJournal, type CommitTables } from './commit-log';
import { addDeskTables, addRecallTables, type DeskTables } from './desk-tables';
import type { Engine } from './engine';
import { addSoloTables, type SoloTables } from './solo';
import { addTextTables, type TextTables } from './texts';

export interface Tables extends CommitTables, DeskTables, TextTables, SoloTables {
  rooms: { id: string; epoch: number; version: number; size: number; owner: string | null; alive_at: number };
  /** Apart from rooms, since a code is an alias that can change. A class's own code is kept here too, under `ROSTER` and its id. */
  codes: { code: string; room_id: string };
  snapshots: { room_id: string; version: number; body: string };
  /** `seen_at` is on the node's clock, and `lease_until` on the database's. */
  nodes: { id: string; address: string; secret: string; seen_at: number; lease_until: number };
  puzzles: { id: string; body: string; published_at: number };
  publishers: { puzzle_id: string; room_id: string; member: number; published_at: number };
}

export const ROSTER = 'roster:';

// A change to what commits or snapshots hold needs an entry too, even an empty one, so that an older version
// knows to leave the data alone.
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('epoch', 'integer', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('size', 'double precision', (column) => column.notNull())
        .addColumn('owner', 'text')
        .addColumn('alive_at', 'double precision', (column) => column.notNull())
        .execute();
      await schema
        .createTable('codes')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('room_id', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('codes_by_room').on('codes').column('room_id').execute();
      await schema
        .createTable('commits')
        .addColumn('room_id', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('commits_key', ['room_id', 'version'])
        .execute();
      await schema
        .createTable('snapshots')
        .addColumn('room_id', 'text', (column) => column.primaryKey())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('nodes')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('address', 'text', (column) => column.notNull())
        .addColumn('secret', 'text', (column) => column.notNull())
        .addColumn('seen_at', 'double precision', (column) => column.notNull())
        .addColumn('lease_until', 'double precision', (column) => column.notNull())
        .execute();
      await schema
        .createTable('puzzles')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('body', 'text', (column) => column.notNull())
        .addColumn('published_at', 'double precision', (column) => column.notNull())
        .execute();
    },
  },
  '002-publishers': {
    // SQLite runs a migration outside any transaction, so one that was cut short must be able to run again.
    async up({ schema }) {
      await schema
        .createTable('publishers')
        .ifNotExists()
        .addColumn('puzzle_id', 'text', (column) => column.notNull())
        .addColumn('room_id', 'text', (column) => column.notNull())
        .addColumn('member', 'integer', (column) => column.notNull())
        .addColumn('published_at', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('publishers_key', ['puzzle_id', 'room_id', 'member'])
        .execute();
      await schema
        .createIndex('publishers_by_room')
        .ifNotExists()
        .on('publishers')
        .column('room_id')
        .execute();
    },
  },
  '003-desks': addDeskTables,
  '004-recalls': addRecallTables,
  '005-texts': addTextTables,
  '006-solo': addSoloTables,
  '007-journal': addJournal,
};

/** Data that this version must not touch. The message is for whoever runs the server. */
export class UnusableData extends Error {
  override readonly name = 'UnusableData';
}

/** The names of the tables in Gridhall's own schema. */
export async function tablesIn({ db, ownSchema }: Engine): Promise<string[]> {
  const own = await ownSchema();
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  return tables.filter(({ schema }) => schema === own).map(({ name }) => name);
}

/** The migrations that the database has had. It throws if a newer version has been at it. */
export async function checkSchema(engine: Engine): Promise<string[]> {
  const { db } = engine;
  if (!(await tablesIn(engine)).includes('kysely_migration')) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.every(({ name }) => name in MIGRATIONS)) return rows.map(({ name }) => name);
  throw new UnusableData('it was written by a newer version of Gridhall, so upgrade this one');
}

/** Safe when several nodes start together: the migrator holds a lock in the database. */
export async function migrate(engine: Engine): Promise<void> {
  await checkSchema(engine);
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  // Unless it is told a schema, the migrator takes another program's table of the same name for its own.
  const schema = await engine.ownSchema();
  const migrator = new Migrator({ db: engine.db, provider, ...(schema && { migrationTableSchema: schema }) });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
