import { query, type TestPostgres } from './postgres';
import { startRelay } from './relay';
import { waitUntil } from './wait';

/** A way to a database on which the two outcomes of a failover can be brought about. */
export async function startFailover(postgres: TestPostgres, database: string) {
  const url = new URL(database);
  const relay = await startRelay(Number(url.port));
  url.port = String(relay.port);
  const refusedWrites = () => postgres.log.split('in a read-only transaction').length;
  const setReadOnly = (value: 'on' | 'off') =>
    query(
      postgres.urlOf('postgres'),
      `alter database ${url.pathname.slice(1)} set default_transaction_read_only = ${value}`,
    );
  return {
    url: url.href,
    /** The old primary has vanished: its connections stay open, and say nothing. */
    silence: relay.silence,
    /** The nodes reconnect too soon, to the old primary, which is now a replica. Later connections can write. */
    async demote() {
      const before = refusedWrites();
      await setReadOnly('on');
      relay.cut();
      await waitUntil('writes are refused', () => refusedWrites() >= before + 6);
      await setReadOnly('off');
    },
    dispose: relay.dispose,
  };
}
