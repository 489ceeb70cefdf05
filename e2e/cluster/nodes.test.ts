import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { newSecret, until } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { bareSocket } from '../support/bare-socket';
import { startCluster } from '../support/cluster';
import { add, hostRoom, labels, seat } from '../support/headless';
import { query, TestPostgres } from '../support/postgres';
import { ownServer } from '../support/own-server';
import { freePort, settled } from '../support/wait';

let postgres: TestPostgres;
beforeAll(async () => void (postgres = await TestPostgres.create()));
afterAll(() => postgres.dispose());

async function ownCluster(options: Parameters<typeof startCluster>[1] = {}) {
  const cluster = await startCluster(postgres, options);
  onTestFinished(async () => {
    await cluster.dispose();
    expect(cluster.nodes.map(({ log, output }) => log + output).join('')).not.toContain('not-for-logs');
  });
  return cluster;
}

const play = (command: object) => ({ type: 'play', round: 1, command });

/** Handshakes for enough different rooms that some fall to each of two nodes. */
const knocks = (transport: string) =>
  [...'34679CDFGHJKMNPQRTWX'].map((last) => `/socket.io/?EIO=4&transport=${transport}&room=CCCCC${last}`);

async function forwardedBy({ url }: { url: string }) {
  return Number(/^gridhall_forwarded_total (\d+)/m.exec(await (await fetch(`${url}metrics`)).text())![1]);
}

describe.each(['/', '/games/'])('behind nginx at %s', (path) => {
  it('serves the pages, and one room over WebSocket and polling, from every node in turn', async () => {
    const cluster = await ownCluster({ path, flags: ['--metrics'] });
    const { host, ticket } = await hostRoom(cluster, 'build', {});

    const page = await fetch(`${cluster.url}r/${ticket.code}`);
    const html = await page.text();
    const base = new URL(/<base href="([^"]*)"/.exec(html)![1]!, page.url);
    const script = await fetch(new URL(/<script[^>]* src="([^"]*)"/.exec(html)![1]!, base));
    expect([base.href, script.headers.get('content-type')]).toEqual([
      cluster.url,
      expect.stringContaining('javascript'),
    ]);
    for (const hidden of ['metrics', 'METRICS/', '%6detrics'])
      expect((await fetch(`${cluster.url}${hidden}`)).status).toBe(404);

    const words = [];
    for (const transport of ['websocket', 'websocket', 'websocket', 'polling', 'polling', 'polling']) {
      const extraHeaders = { origin: new URL(cluster.url).origin };
      const guest = bareSocket(cluster.url, ticket.code, {}, { transports: [transport], extraHeaders });
      await guest.first('welcome');
      words.push(`${transport}${words.length}`);
      expect(await guest.ask(play(add(words.at(-1)!)))).toBeNull();
    }
    await expect.poll(() => labels(host.confirmed)).toEqual(words);

    const owner = await cluster.ownerOf(ticket.code);
    for (const node of cluster.nodes) expect((await forwardedBy(node)) > 0).toBe(node !== owner);
  });
});

it.each(['SIGKILL', 'SIGTERM'] as const)(
  'moves a room to another node after %s, with every move',
  async (signal) => {
    const cluster = await ownCluster();
    const { host, ticket } = await hostRoom(cluster, 'build', {});
    const friend = await seat({ ...ticket, seat: newSecret() });
    const owner = await cluster.ownerOf(ticket.code);
    const words = Array.from({ length: 30 }, (_, index) => `word${index}`);
    for (const word of words.slice(0, 20)) friend.play(add(word));
    await until(host, () => labels(host.view).length > 0);
    await owner.kill(signal);
    if (signal === 'SIGTERM') {
      // Given up, so nobody waits for it to run out.
      const leases = 'select 1 from nodes where address = $1 and lease_until > 0';
      expect(await query(cluster.database, leases, [new URL(owner.url).origin])).toEqual([]);
    }
    for (const word of words.slice(20)) friend.play(add(word));
    await settled(friend);
    await expect.poll(() => labels(host.confirmed)).toEqual(words);
    expect([owner, undefined]).not.toContain(await cluster.ownerOf(ticket.code));
  },
);

it('lets a node that was frozen past its lease confirm nothing on its old sockets', async () => {
  const cluster = await ownCluster({ size: 2 });
  const { host: founder, ticket } = await hostRoom(cluster, 'build', {});
  founder.close();
  const owner = await cluster.ownerOf(ticket.code);
  const other = cluster.nodes.find((node) => node !== owner)!;
  const stranded = bareSocket(owner.url, ticket.code);
  await stranded.first('welcome');
  const host = await seat({ ...ticket, url: other.url });

  const thaw = owner.freeze();
  stranded.send(play(add('stale')));
  host.play(add('fresh'));
  await settled(host);
  thaw();
  await stranded.first('disconnect');
  expect(stranded.all('frame').filter(({ acks }) => acks)).toEqual([]);
  expect(labels((await seat({ ...ticket, url: owner.url })).view)).toEqual(['fresh']);
});

it('pauses with a notice while the database is away, and then resumes', async () => {
  const cluster = await ownCluster({ size: 2 });
  const { host, ticket } = await hostRoom(cluster, 'build', {});
  const statuses = (route: string) =>
    Promise.all(cluster.nodes.map(async ({ url }) => (await fetch(`${url}${route}`)).status));

  await postgres.stop();
  try {
    host.play(add('patient'));
    await until(host, ({ trouble }) => trouble?.code === 'cannot-save');
    await expect.poll(() => statuses('readyz')).toEqual([503, 503]);
    expect([await statuses('healthz'), labels(host.confirmed)]).toEqual([[200, 200], []]);
    await expect(hostRoom(cluster, 'build', {})).rejects.toThrow('cannot-save');
  } finally {
    await postgres.start();
  }
  await settled(host);
  expect([host.trouble, labels((await seat(ticket)).view)]).toEqual([null, ['patient']]);
  await expect.poll(() => statuses('readyz')).toEqual([200, 200]);
});

it('counts a client’s wrong codes against its own address, through nginx and another node', async () => {
  const cluster = await ownCluster({ size: 2, flags: ['--limit', 'wrong-codes=2'] });
  const guess = (localAddress: string) =>
    bareSocket(cluster.url, 'XXXXXX', {}, { localAddress } as any).first('denied');
  const codes = [];
  for (const address of ['127.0.0.2', '127.0.0.2', '127.0.0.2', '127.0.0.2', '127.0.0.3', '127.0.0.3'])
    codes.push((await guess(address)).code);
  expect(codes).toEqual([
    ...Array(2).fill('room-not-found'),
    ...Array(2).fill('too-many-wrong-codes'),
    ...Array(2).fill('room-not-found'),
  ]);
});

it('forwards to the address that a node advertises, once, even if that leads straight back', async () => {
  const database = await postgres.newDatabase();
  const entry = await ownServer('--database-url', database);
  const passed: string[] = [];
  const mirror = createServer(({ url, headers }, response) => {
    passed.push(url!);
    request(new URL(url!, entry.url), { headers }, (reply) => reply.pipe(response)).end();
  }).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  onTestFinished(() => void mirror.close().closeAllConnections());
  const advertised = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`;
  const owner = await ownServer('--database-url', database, '--advertise', advertised);
  expect(owner.output).toContain(advertised);

  // Whichever codes fall to the other node go to the mirror, which sends them back to the first.
  for (const path of knocks('polling'))
    expect(await (await fetch(new URL(path, entry.url))).text()).toContain('"sid"');
  expect(passed.length).toBeGreaterThan(0);
  expect(passed).toEqual([...new Set(passed)]);
});

it('answers 502 for a node that it can’t reach, so that a load balancer doesn’t blame the wrong one', async () => {
  const database = await postgres.newDatabase();
  const entry = await ownServer('--database-url', database);
  await ownServer('--database-url', database, '--advertise', `http://127.0.0.1:${await freePort()}`);
  const upgrade = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Key': btoa('sixteen letters.'),
  };
  const statusesOver = async (transport: string, headers = {}) => {
    const replies = knocks(transport).map(
      (path) =>
        new Promise((resolve, reject) =>
          request(new URL(path, entry.url), { headers })
            .on('response', (reply) => resolve(reply.resume().statusCode))
            .on('upgrade', (reply, socket) => resolve(socket.destroy() && reply.statusCode))
            .on('error', reject)
            .end(),
        ),
    );
    return new Set(await Promise.all(replies));
  };
  expect(await statusesOver('polling')).toEqual(new Set([200, 502]));
  expect(await statusesOver('websocket', upgrade)).toEqual(new Set([101, 502]));
});

it('moves rooms from SQLite to PostgreSQL and back, by backup and restore', async () => {
  const [lone, last] = [await ownServer(), await ownServer()];
  const { host, ticket } = await hostRoom(lone, 'build', {});
  host.play({ ...add('year'), label: 'año' });
  await settled(host);
  const [file, database] = [join(lone.dataDir, 'rooms.jsonl.gz'), await postgres.newDatabase()];
  expect((await runGridhall(['backup', file, '--data', lone.dataDir])).code).toBe(0);
  expect((await runGridhall(['restore', file, '--database-url', database])).stderr).toMatch(
    /^Loaded 1 room /,
  );

  const moved = await seat({ ...ticket, url: (await ownServer('--database-url', database)).url });
  expect([labels(moved.view), moved.view!.seat.directs]).toEqual([['año'], true]);
  moved.play(add('more'));
  await settled(moved);

  await last.kill();
  expect((await runGridhall(['backup', file, '--database-url', database])).code).toBe(0);
  expect((await runGridhall(['restore', file, '--data', last.dataDir])).code).toBe(0);
  await last.start();
  expect(labels((await seat({ ...ticket, url: last.url })).view)).toEqual(['año', 'more']);
});

it('says in one line that a database is from a newer version, or isn’t there', async () => {
  const database = await postgres.newDatabase();
  await (await ownServer('--database-url', database)).kill();
  await query(database, `insert into kysely_migration values ('999-later', '')`);
  const serve = (url: string) => runGridhall(['--host', '127.0.0.1', '--port', '0', '--database-url', url]);
  expect(await serve(database)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^gridhall: .*newer version.*\n$/),
  });
  const { code, stderr } = await serve(`${database}x`);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^gridhall: .*does not exist.*--database-url\.\n$/),
  ]);
  expect(stderr).not.toContain('not-for-logs');
});
