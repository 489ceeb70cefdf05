import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { addToJournal } from './commit-log';
import type { Access, Engine } from './engine';
import { UnusableData, type Tables } from './schema';

const IN_MEMORY = ':memory:';

/** `file` may be `:memory:`. */
export function openSqlite(file: string, access: Access): Engine {
  const lock = access === 'back-up' || file === IN_MEMORY ? null : lockBeside(file);
  const database = new Database(file);
  // FULL syncs the log at every commit, so a confirmed move outlives a power cut as well as a crash.
  database.exec('PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  // On macOS a plain sync leaves the data in the drive's cache.
  database.exec('PRAGMA fullfsync = ON; PRAGMA secure_delete = ON');
  // Play only adds to the ends of logs, so a small cache will do. A short write-ahead log is copied back in a short pause.
  database.exec('PRAGMA cache_size = 160; PRAGMA wal_autocheckpoint = 500');
  const begin = access === 'back-up' ? 'BEGIN' : 'BEGIN IMMEDIATE';
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: forKysely(database, begin, () => lock?.close()) }),
  });
  return {
    db,
    clock: null,
    addCommits: addToJournal,
    ownSchema: () => Promise.resolve(undefined),
    scrub: () => sql`pragma wal_checkpoint(truncate)`.execute(db),
  };
}

/** An open transaction on an empty database, since the system frees that lock however the process ends. */
function lockBeside(file: string): Database.Database {
  const lock = new Database(`${file}.lock`);
  try {
    lock.exec('PRAGMA busy_timeout = 500; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new UnusableData('another Gridhall is using it, so stop that one first');
  }
}

function forKysely(database: Database.Database, begin: string, onClose: () => void): SqliteDatabase {
  // The store has a bounded set of queries, so each is prepared once.
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      database.close();
      onClose();
    },
    prepare(query) {
      const statement = statements.get(query) ?? wrap(database, query, begin);
      statements.set(query, statement);
      return statement;
    },
  };
}

function wrap(database: Database.Database, query: string, begin: string): SqliteStatement {
  const statement = database.prepare(query);
  // Binding a boolean aborts the whole process.
  const bind = (values: readonly unknown[]): unknown[] =>
    values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  const run = (values: readonly unknown[]): Database.RunResult => {
    // A prepared statement that finds the file locked is never reset, and then no commit works again.
    // So every write takes the lock first, through a call that leaves nothing behind.
    if (query === 'begin') database.exec(begin);
    // A full disk rolls back by itself, and the complaint about a second time would hide that cause.
    const isDone = query === 'begin' || (query === 'rollback' && !database.inTransaction);
    return isDone ? { changes: 0, lastInsertRowid: 0 } : statement.run(bind(values));
  };
  return {
    // A query that gives rows must be read to its end, or it holds the log open for good.
    reader: statement.columns().length > 0,
    all: (values) => statement.all(bind(values)),
    run,
    iterate: (values) => statement.iterate(bind(values)),
  };
}
