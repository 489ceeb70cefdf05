import type { Kysely, RawBuilder } from 'kysely';
import type { AddCommits } from './commit-log';
import type { Tables } from './schema';

export type Access = 'serve' | 'back-up' | 'restore';

/** An open database, with the little that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly db: Kysely<Tables>;
  /** The database's own time in milliseconds, by which nodes agree on leases. Null if it serves one process. */
  readonly clock: RawBuilder<number> | null;
  readonly addCommits: AddCommits;
  /** The schema that Gridhall's tables are in, where the database has schemas. */
  readonly ownSchema: () => Promise<string | undefined>;
  /** Wipes whatever traces of deleted rows the database keeps. */
  scrub(): Promise<unknown>;
}
