import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { Pool, type PoolClient, type QueryResult } from 'pg';

export interface TimeLimits {
  readonly idleInTransactionMs: number;
  readonly statementMs: number;
  /** A connection that hasn't answered after this long is taken for dead. */
  readonly silenceMs: number;
  /** The same for `begin`, which is never slow. Every renewal of a lease starts with one. */
  readonly beginSilenceMs: number;
}

const READ_ONLY = '25006';
/** Time for a sound connection to finish its transaction, when it is retired for another's fault. */
const GRACE_MS = 1000;

/**
 * A pool that outlives a failover, which leaves the old connections silent or read-only while new ones work.
 * When one is found so, all are retired, since finding out one by one would take a timeout each.
 */
export class FailoverPool implements PostgresPool {
  readonly #pool: Pool;
  readonly #limits: TimeLimits | null;
  /** The connections that have not been retired. */
  readonly #trusted = new Set<PoolClient>();

  constructor(url: string, limits: TimeLimits | null) {
    this.#limits = limits;
    this.#pool = new Pool({
      connectionString: url,
      application_name: 'gridhall',
      max: 8,
      keepAlive: true,
      connectionTimeoutMillis: 5000,
    });
    // A dying connection would otherwise end the process. Whoever is using it sees their query fail.
    const ignore = (): void => undefined;
    this.#pool.on('error', ignore).on('connect', (client) => {
      this.#trusted.add(client);
      client.on('error', ignore).on('end', () => this.#trusted.delete(client));
    });
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#pool.connect();
    if (!this.#trusted.has(client)) {
      client.release(true);
      return this.connect();
    }
    const query = (text: string, values: unknown[]): Promise<QueryResult> =>
      this.#query(client, text, values);
    return {
      // Kysely's type also takes a cursor, which nothing here uses.
      query: query as unknown as PostgresPoolClient['query'],
      release: (isBroken) => client.release(isBroken || client.getTransactionStatus() !== 'I'),
    };
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  async #query(client: PoolClient, text: string, values: unknown[]): Promise<QueryResult> {
    const onSilence = (): void => {
      this.#retireWith(client);
      client.connection.stream.destroy(new Error('The database did not answer in time'));
    };
    const patience = text === 'begin' ? this.#limits?.beginSilenceMs : this.#limits?.silenceMs;
    const timer = patience ? setTimeout(onSilence, patience) : undefined;
    try {
      return await client.query(text === 'begin' ? this.#begin(client) : text, values);
    } catch (error) {
      if ((error as { code?: string }).code === READ_ONLY) this.#retireWith(client);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** The limits are set in each transaction, since PgBouncer refuses them at start-up and shares its sessions. */
  #begin(client: PoolClient): string {
    // The migrator's lock has begun its transaction already.
    if (client.getTransactionStatus() !== 'I') return '';
    if (!this.#limits) return 'begin';
    return `begin; set local statement_timeout = ${this.#limits.statementMs};
      set local idle_in_transaction_session_timeout = ${this.#limits.idleInTransactionMs}`;
  }

  #retireWith(failed: PoolClient): void {
    // One that is retired already says nothing about those made since.
    if (!this.#trusted.has(failed)) return;
    const sockets = [...this.#trusted].map(({ connection }) => connection.stream);
    this.#trusted.clear();
    setTimeout(() => sockets.forEach((socket) => socket.destroy()), GRACE_MS).unref();
  }
}
