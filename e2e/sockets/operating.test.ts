import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newSecret, until } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { add, hostRoom, labels, seat } from '../support/headless';
import { ownServer } from '../support/own-server';
import { post } from '../support/requests';
import type { TestServer } from '../support/server';
import { settled } from '../support/wait';

const serve = (data: string, ...flags: string[]) =>
  runGridhall(['--host', '127.0.0.1', '--port', '0', '--data', data, ...flags]);
const oneLine = (text: string) => ({
  code: 2,
  stdout: '',
  stderr: expect.stringMatching(`^gridhall: .*${text}.*\n$`),
});

function inDatabase({ dataDir }: TestServer, query: string, ...values: unknown[]) {
  const database = new Database(join(dataDir, 'gridhall.db'));
  const rows = database.prepare(query).all(values);
  database.close();
  return rows;
}

async function roomWith(server: TestServer, word: string) {
  const { host, ticket } = await hostRoom(server, 'build', {});
  host.play(add(word));
  await settled(host);
  host.close();
  return ticket;
}

it('says where it is serving, is healthy and ready, and keeps its metrics to itself', async () => {
  const server = await ownServer();
  expect(server.output).toContain(`http://localhost:${server.port}`);
  expect(server.output).toContain(server.dataDir);
  const replies = await Promise.all(
    ['healthz', 'readyz', 'metrics'].map((route) => fetch(`${server.url}${route}`)),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 404]);
});

it('counts rooms, connections and commands for Prometheus when asked to', async () => {
  const server = await ownServer('--metrics');
  const { host } = await hostRoom(server, 'build', {});
  for (const word of ['one', 'two']) host.play(add(word));
  await settled(host);
  expect((await (await fetch(`${server.url}metrics`)).text()).split('\n')).toEqual(
    expect.arrayContaining(['gridhall_rooms 1', 'gridhall_connections 1', 'gridhall_commands_total 2']),
  );
});

it('logs lines of JSON, with no name, word, code or seat in them', async () => {
  const server = await ownServer('--log-level', 'info');
  const { host, ticket } = await hostRoom(server, 'build', {});
  host.send({ type: 'set-profile', profile: { name: 'Zebedee' } });
  host.play(add('zeppelin'));
  await settled(host);
  await post(server, 'rooms', `{"seat":"${ticket.seat}", Zebedee`);
  await server.kill('SIGTERM');
  const messages = () =>
    server.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg);
  await expect.poll(messages).toEqual(['Serving', 'Loaded a room', 'Stopping']);
  expect(server.log).not.toMatch(new RegExp(`Zebedee|zeppelin|${ticket.code}|${ticket.seat}`, 'i'));
});

it('says in one line why it can’t start', async () => {
  const server = await ownServer();
  const { dataDir, port } = server;
  expect(await serve(join(dataDir, 'other'), '--port', `${port}`)).toEqual(oneLine(`Port ${port} is taken`));
  expect(await serve(dataDir)).toEqual(oneLine('another Gridhall is using it'));
  expect(await serve(join(dataDir, 'gridhall.db', 'inside'))).toEqual(oneLine('it is not a folder.*--data'));
  expect(await serve(dataDir, '--limit', 'speed=1')).toEqual(oneLine('The limits are commands, '));
  expect(await serve(dataDir, '--database-url', 'mysql://me:hush@db')).toEqual(
    oneLine('must look like postgres'),
  );
  expect(await serve(dataDir, '--database-url', 'postgres://127.0.0.1:1/x')).toEqual(oneLine('not both'));
  expect(await serve(dataDir, 'backup', 'file')).toEqual(oneLine('a command goes before its flags'));
  await server.kill();
  inDatabase(server, `insert into kysely_migration values ('999-later', '')`);
  expect(await serve(dataDir)).toEqual(oneLine('newer version'));
});

it.runIf(process.getuid?.())('names a folder that it may not write to', async () => {
  const folder = join((await ownServer()).dataDir, 'read-only');
  mkdirSync(folder, { mode: 0o500 });
  expect(await serve(folder)).toEqual(oneLine('may not write there'));
});

it('puts a flag before a variable, and takes an empty variable as not set', async () => {
  vi.stubEnv('DATABASE_URL', 'postgres://127.0.0.1:1/elsewhere');
  for (const name of ['PUBLIC_URL', 'KEEP_DAYS', 'LIMIT', 'METRICS']) vi.stubEnv(`GRIDHALL_${name}`, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await ownServer();
  expect(server.output).toContain(server.dataDir);
});

it('keeps old rooms, unless it is given --keep-days', async () => {
  const server = await ownServer();
  const [old, fresh] = [await roomWith(server, 'old'), await roomWith(server, 'fresh')];
  await server.kill('SIGTERM');
  const age =
    'update rooms set owner = null, alive_at = ? where id = (select room_id from codes where code = ?)';
  inDatabase(server, age, Date.now() - 31 * 86_400_000, old.code);
  await server.start();
  expect(inDatabase(server, 'select id from rooms')).toHaveLength(2);
  await server.kill();
  await server.start('--keep-days', '30');
  await expect(seat(old)).rejects.toThrow('room-not-found');
  expect(labels((await seat(fresh)).view)).toEqual(['fresh']);
});

it('says that a room with a corrupt record is damaged, and opens the others', async () => {
  const server = await ownServer();
  const [torn, smudged] = [await roomWith(server, 'torn'), await roomWith(server, 'smudged')];
  await server.kill();
  inDatabase(server, `update journal set body = replace(body, 'torn', 'tern')`);
  inDatabase(
    server,
    `insert into snapshots select room_id, 2, '{"form' from codes where code = ?`,
    smudged.code,
  );
  await server.start();
  await expect(seat(torn)).rejects.toThrow('room-damaged');
  // A snapshot is only a short cut.
  expect(labels((await seat(smudged)).view)).toEqual(['smudged']);
  await expect.poll(() => server.log).toContain('log is damaged');
  expect(server.log).not.toContain('torn');
  server.log = '';
});

const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

it.runIf(canLimitFiles)('confirms nothing while the disk is full, says so, and then carries on', async () => {
  const server = await ownServer();
  const limitFiles = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const { host, ticket } = await hostRoom(server, 'build', {});
  host.play(add('before'));
  await settled(host);

  // In the middle of a page, so that a write is torn.
  limitFiles(statSync(join(server.dataDir, 'gridhall.db-wal')).size + 1000);
  host.play(add('during'));
  await until(host, ({ trouble }) => trouble?.code === 'cannot-save');
  await expect(hostRoom(server, 'build', {})).rejects.toThrow('cannot-save');
  await expect.poll(async () => (await fetch(`${server.url}readyz`)).status).toBe(503);
  expect(labels(host.confirmed)).toEqual(['before']);

  await expect.poll(() => server.log).toContain('disk I/O error');

  limitFiles('unlimited');
  await settled(host);
  await server.kill();
  expect(inDatabase(server, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  await server.start();
  expect(labels((await seat({ ...ticket, seat: newSecret() })).view)).toEqual(['before', 'during']);
});
