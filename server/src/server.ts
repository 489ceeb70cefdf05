import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { Reach } from '@gridhall/shared/protocol/messages';
import type { Logger } from 'pino';
import { SittingKeeper } from './desks/sitting-keeper';
import { createApp } from './http/app';
import { Callers } from './http/callers';
import { RequestGuard } from './http/request-guard';
import { readSite } from './http/pages';
import { lanHost, ownUrl } from './http/reach';
import type { Limits } from './limits';
import { NO_METER } from './meter';
import { Rooms } from './rooms/rooms';
import { Gateway } from './socket/gateway';
import { routeRequests } from './socket/route-requests';
import { keepExpiring } from './storage/expiry';
import type { Store } from './storage/store';
import { systemClock, systemRandom } from './system';
import { Workers } from './workers/workers';

export interface ServerOptions {
  readonly port: number;
  /** Undefined for all interfaces. */
  readonly host: string | undefined;
  readonly publicUrl: string | null;
  /** How other nodes reach this one; null for the address that it listens on. */
  readonly advertise: string | null;
  readonly trustedProxies: number;
  readonly password: string | null;
  readonly keepDays: number | null;
  readonly hasMetrics: boolean;
  readonly limits: Limits;
  readonly store: Store;
  /** The folder that holds the built `client` and `server`. */
  readonly distDir: string;
  readonly log: Logger;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly reach: Reach;
  /** The address that other nodes use; null on a lone node. */
  readonly advertised: string | null;
  /** Commits what the rooms hold, hands them over, and closes the store too. */
  close(): Promise<void>;
}

/** A whole school may knock in the same second. */
const BACKLOG = 2048;
/**
 * A balancer that reuses a connection just as it is closed here answers 502, so it must be the one to close first.
 * Most wait 60 s, and Google Cloud's 600.
 */
const KEEP_ALIVE_MS = 620_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, limits, distDir, publicUrl, trustedProxies, keepDays } = options;
  const site = await readSite(join(distDir, 'client'));
  // Each is loaded only where it is used.
  const metrics = options.hasMetrics ? (await import('./metrics')).createMetrics() : null;
  const cluster = store.isShared ? await import('./cluster/forwarder') : null;

  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(http.listen({ port: options.port, host: options.host, backlog: BACKLOG }), 'listening');
  const address = http.address() as AddressInfo;
  const reach = (): Reach => ({ publicUrl, lanHost: lanHost(address.address, networkInterfaces()) });

  const meter = metrics?.meter ?? NO_METER;
  const secret = randomBytes(24).toString('base64url');
  const contact = { secret, address: options.advertise ?? ownUrl(address, networkInterfaces()) };
  const workers = new Workers(join(distDir, 'server', 'jobs.worker.js'), limits, meter);
  const outside = {
    clock: systemClock,
    stopwatch: () => performance.now(),
    random: systemRandom,
    runJob: workers.runJob,
  };
  const rooms = new Rooms({ ...outside, store, log, meter, limits, contact, build: site.build });
  const callers = new Callers({ trustedProxies, publicUrl, secret });
  const guard = new RequestGuard(callers, options.password, limits, meter);
  const gateway = new Gateway({ rooms, callers, guard, limits, meter, log });
  const forwarder = cluster && new cluster.Forwarder({ store, callers, secret, meter, log });
  const keeper = new SittingKeeper(rooms, store.database, log);
  const app = createApp({
    rooms,
    store,
    workers,
    callers,
    guard,
    limits,
    site,
    log,
    reach,
    metrics: metrics?.serve,
  });
  routeRequests(http, { app, sockets: gateway.http, forwarder });

  metrics?.gauge('rooms', 'Rooms in memory', () => rooms.loadedCount);
  metrics?.gauge('connections', 'Sockets that end at this node', () => gateway.connectionCount);
  metrics?.gauge('jobs', 'Jobs running or waiting for a worker', () => workers.unfinishedCount);
  await rooms.open().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  if (keepDays !== null) await keepExpiring(store, keepDays, log);

  return { address, reach: reach(), advertised: forwarder && contact.address, close };

  async function close(): Promise<void> {
    http.close();
    await keeper.close();
    await rooms.close();
    forwarder?.close();
    await Promise.all([gateway.close(), workers.close()]);
    http.closeAllConnections();
    await store.close();
  }
}
