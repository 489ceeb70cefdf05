import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { joinRoom, newSecret, until } from '../../client/src/headless';
import { bareSocket } from '../support/bare-socket';
import { add, hostRoom, labels, seat } from '../support/headless';
import { post } from '../support/requests';
import { TestServer } from '../support/server';

let server: TestServer;
beforeEach(async () => void (server = await new TestServer().start()));
afterEach(async () => {
  await server.dispose();
  expect(server.log).toBe('');
});

it.each(['SIGKILL', 'SIGTERM'] as const)('loses and repeats nothing across %s', async (signal) => {
  const { host, ticket } = await hostRoom(server, 'build', {});
  const friend = await seat({ ...ticket, seat: newSecret() });
  const refusals: unknown[] = [];
  friend.on({ refused: (refusal) => refusals.push(refusal) });
  const words = Array.from({ length: 40 }, (_, index) => `word${index}`);
  for (const word of words.slice(0, 30)) friend.play(add(word));
  await until(host, () => labels(host.view).length > 0);
  await server.kill(signal);
  for (const word of words.slice(30)) friend.play(add(word));
  await server.start();
  await until(friend, () => friend.status === 'saved');
  await until(host, () => labels(host.view).length === 40);
  expect([labels(host.view), refusals, friend.view!.room.members.length]).toEqual([words, [], 2]);
});

it('tells the fate of each of 200 edits that waited out an outage', async () => {
  const { host } = await hostRoom(server, 'build', {});
  const refused: string[] = [];
  host.on({ refused: (_, { command }: any) => refused.push(command.id) });
  await server.kill();
  const ids = Array.from({ length: 200 }, (_, index) => `absent${index}`);
  for (const id of ids) host.play({ type: 'remove', id });
  await server.start();
  await until(host, () => host.status === 'saved');
  expect(refused).toEqual(ids);
});

it('welcomes a client with every refusal, but for those that it says it has heard', async () => {
  const { ticket } = await hostRoom(server, 'build', {});
  const auth = { seat: newSecret() };
  const first = bareSocket(server.url, ticket.code, auth);
  await first.first('welcome');
  for (let sent = 1; sent < 80; sent++) first.send({ type: 'delete' });
  await first.ask({ type: 'delete' });
  await server.kill();
  await server.start();
  const refusedFor = async (hello: object) =>
    (await bareSocket(server.url, ticket.code, hello).first('welcome')).refused.map(
      ({ number }: any) => number,
    );
  expect(await refusedFor(auth)).toEqual(Array.from({ length: 80 }, (_, index) => index + 1));
  expect(await refusedFor({ ...auth, heard: { bare: 78 } })).toEqual([79, 80]);
});

it('takes a code in any case and with spaces, and turns away one that it doesn’t know', async () => {
  const { ticket } = await hostRoom(server, 'build', {});
  const typed = [...ticket.code.toLowerCase()].join(' ');
  expect((await seat({ url: server.url, code: typed })).view!.room.code).toBe(ticket.code);
  await expect(until(joinRoom({ url: server.url, code: 'XXXXXX' }), ({ view }) => view)).rejects.toThrow(
    'room-not-found',
  );
});

it('lets only a host delete a room', async () => {
  const { host, ticket } = await hostRoom(server, 'build', {});
  const guest = bareSocket(server.url, ticket.code);
  await guest.first('welcome');
  expect(await guest.ask({ type: 'delete' })).toEqual({ code: 'host-only' });
  host.send({ type: 'delete' });
  expect(await guest.first('denied')).toEqual({ code: 'room-deleted' });
  await expect(seat(ticket)).rejects.toThrow('room-not-found');
});

it('stores no seat’s secret', async () => {
  const { ticket } = await hostRoom(server, 'build', {});
  const stored = readdirSync(server.dataDir)
    .map((name) => readFileSync(join(server.dataDir, name), 'latin1'))
    .join('');
  expect(stored).toContain(ticket.code);
  expect(stored).not.toContain(ticket.seat);
});

it('refuses a command too large to send, rather than resend it for ever', async () => {
  const { host } = await hostRoom(server, 'build', {});
  const refused = new Promise((resolve) => host.on({ refused: resolve }));
  host.play(add('x'.repeat(300_000)));
  expect([await refused, host.status]).toEqual([{ code: 'command-too-large' }, 'saved']);
});

it('answers a malformed hello, command and request with a code', async () => {
  const { ticket } = await hostRoom(server, 'build', {});
  expect(await bareSocket(server.url, ticket.code, { seat: 'short' }).first('denied')).toEqual({
    code: 'malformed',
    field: 'seat',
  });

  const guest = bareSocket(server.url, ticket.code);
  await guest.first('welcome');
  guest.socket.emit('command', { stream: 's' });
  expect(await guest.first('unreadable')).toEqual({ code: 'malformed', field: 'number' });

  for (const body of ['{', '[]', JSON.stringify({ seat: newSecret(), activity: 'chess' })]) {
    expect(await post(server, 'rooms', body)).toMatchObject({
      status: 400,
      body: { refusal: { code: 'malformed' } },
    });
  }
});

it('carries on after another program has held the database’s lock', async () => {
  const { host } = await hostRoom(server, 'build', {});
  const other = new Database(join(server.dataDir, 'gridhall.db'));
  other.exec('PRAGMA busy_timeout = 10000; BEGIN IMMEDIATE');
  host.play(add('patient'));
  await until(host, ({ status }) => status === 'reconnecting');
  other.exec('ROLLBACK');
  other.close();
  await until(host, ({ status }) => status === 'saved');
  expect([labels(host.confirmed), server.log]).toEqual([['patient'], expect.stringContaining('locked')]);
  server.log = '';
});
