import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS } from '../../server/src/storage/store';
import { startCluster } from '../support/cluster';
import { TestPostgres } from '../support/postgres';
import { startRelay } from '../support/relay';
import { TestServer } from '../support/server';

const FROZEN_MS = LEASE_MS + 1500;
/** Long enough for hundreds of commands to queue, and be refused together. */
const LONG_OUTAGE_MS = 25_000;
/** Long enough for several commits to go unheard. */
const DEAF_MS = 400;

/** It comes once in a run. Its pause is mostly the outage itself, so it is left out of the worst. */
export const LONG_OUTAGE = 'down for 25 s';

export interface Strike {
  /** The room to aim at. */
  readonly code: string;
  /** Resolves when every player has had a fresh command confirmed. */
  recovery(): Promise<void>;
}

/** Gridhall set up in one way, with what can be done to it. */
export interface Rig {
  readonly url: string;
  readonly nodes: readonly TestServer[];
  readonly databaseFlags: string[];
  readonly faults: Record<string, (strike: Strike) => Promise<void>>;
  dispose(): Promise<unknown>;
}

async function cutOff(relay: Awaited<ReturnType<typeof startRelay>>) {
  // First the answers are lost, so that clients resend what has in fact been committed.
  relay.deafen();
  await sleep(DEAF_MS);
  relay.cut();
}

async function freeze(node: TestServer, meanwhile = async () => {}) {
  const thaw = node.freeze();
  await Promise.all([sleep(FROZEN_MS), meanwhile()]).finally(thaw);
}

export async function sqliteRig(): Promise<Rig> {
  const server = await new TestServer().start();
  const relay = await startRelay(server.port);
  const restartAfter = (signal: NodeJS.Signals) => async () => {
    await server.kill(signal);
    await server.start();
  };
  return {
    url: relay.url,
    nodes: [server],
    databaseFlags: ['--data', server.dataDir],
    faults: {
      SIGKILL: restartAfter('SIGKILL'),
      SIGTERM: restartAfter('SIGTERM'),
      SIGSTOP: () => freeze(server),
      'cut connections': () => cutOff(relay),
      [LONG_OUTAGE]: async () => {
        await server.kill('SIGKILL');
        await sleep(LONG_OUTAGE_MS);
        await server.start();
      },
    },
    dispose: () => Promise.all([relay.dispose(), server.dispose()]),
  };
}

export async function clusterRig(): Promise<Rig> {
  const postgres = await TestPostgres.create();
  const cluster = await startCluster(postgres).catch(async (error) => {
    await postgres.dispose();
    throw error;
  });
  const relay = await startRelay(cluster.port);
  const replaceAfter =
    (signal: NodeJS.Signals) =>
    async ({ code, recovery }: Strike) => {
      const owner = await cluster.ownerOf(code);
      await owner.kill(signal);
      // The others must manage without it.
      await recovery();
      await owner.start();
    };
  return {
    url: relay.url,
    nodes: cluster.nodes,
    databaseFlags: ['--database-url', cluster.database],
    faults: {
      SIGKILL: replaceAfter('SIGKILL'),
      SIGTERM: replaceAfter('SIGTERM'),
      SIGSTOP: async ({ code, recovery }) => freeze(await cluster.ownerOf(code), recovery),
      'database silent': async () => cluster.failover.silence(),
      'database read-only': cluster.failover.demote,
      'database restart': () => postgres.stop().then(() => postgres.start()),
      'cut connections': () => cutOff(relay),
    },
    async dispose() {
      relay.dispose();
      await cluster.dispose();
      await postgres.dispose();
    },
  };
}
