import { Kysely, PostgresAdapter, PostgresDialect, sql } from 'kysely';
import { addToCommits } from './commit-log';
import type { Access, Engine } from './engine';
import { FailoverPool, type TimeLimits } from './failover-pool';
import type { Tables } from './schema';

const SERVING: TimeLimits = {
  // A node that freezes in mid-write must let go of its rows before its lease runs out.
  idleInTransactionMs: 2000,
  // Every room on the node waits behind a stalled write.
  statementMs: 5000,
  silenceMs: 6000,
  beginSilenceMs: 2500,
};

/** Kysely's own number, so that a node of an earlier version waits for the same lock. */
const MIGRATION_LOCK = 3853314791062309107n;

export function openPostgres(url: string, access: Access): Engine {
  const pool = new FailoverPool(url, access === 'serve' ? SERVING : null);
  const db = new Kysely<Tables>({ dialect: new PoolerDialect({ pool }) });
  return {
    db,
    addCommits: addToCommits,
    ownSchema: async () =>
      (await sql<{ name: string }>`select current_schema() as name`.execute(db)).rows[0]?.name,
    clock: sql<number>`extract(epoch from clock_timestamp()) * 1000`,
    scrub: () => Promise.resolve(),
  };
}

/** Keeps nothing in a session, since behind PgBouncer each transaction may run in a different one. */
class PoolerDialect extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new PoolerAdapter();
  }
}

class PoolerAdapter extends PostgresAdapter {
  /** Begins the transaction that the migrator goes on to use. Its commit or rollback frees the lock. */
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`begin`.execute(db);
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  }

  override releaseMigrationLock(): Promise<void> {
    return Promise.resolve();
  }
}
