import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { query } from './postgres';
import { freePort, waitUntil } from './wait';

const DEBIAN_PGBOUNCER = '/usr/sbin/pgbouncer';

/** Real PgBouncer on loopback, in transaction mode. It takes its sessions in turn, so none can be relied on. */
export async function startPgBouncer(database: string) {
  const folder = mkdtempSync(join(tmpdir(), 'gridhall-pgbouncer-'));
  chmodSync(folder, 0o755);
  const url = new URL(database);
  const target = `host=${url.hostname} port=${url.port} user=${url.username}`;
  url.port = String(await freePort());
  const settings = `[databases]
* = ${target}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${url.port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
server_round_robin = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);

  // PgBouncer refuses to run as root.
  const flags = ['--quiet', ...(process.getuid?.() === 0 ? ['--user', 'postgres'] : []), 'pgbouncer.ini'];
  const program = existsSync(DEBIAN_PGBOUNCER) ? DEBIAN_PGBOUNCER : 'pgbouncer';
  const pgbouncer = spawn(program, flags, { cwd: folder, stdio: 'inherit' });
  await once(pgbouncer, 'spawn').catch(() => {
    throw new Error('Install PgBouncer (apt-get install pgbouncer).');
  });
  await waitUntil('PgBouncer answers', () => query(url.href, 'select 1').catch(() => false));
  return {
    url: url.href,
    async dispose() {
      pgbouncer.kill('SIGKILL');
      await once(pgbouncer, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
