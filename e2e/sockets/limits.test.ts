import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { range } from '@gridhall/shared/core/lists';
import { expect, it, onTestFinished } from 'vitest';
import { newSecret, until, type Session } from '../../client/src/headless';
import { bareSocket } from '../support/bare-socket';
import { add, hostRoom, labels, seat } from '../support/headless';
import { ownServer } from '../support/own-server';
import { lessonOf, tableOf } from '../support/pupils';
import { startRelay } from '../support/relay';
import { post, postRoom } from '../support/requests';
import { settled } from '../support/wait';

const limited = (limits: string, ...flags: string[]) => ownServer('--limit', limits, ...flags);
const refusalOf = (session: Session) => new Promise((resolve) => session.on({ refused: resolve }));

it('hangs up on a flood, says why, and goes on serving the other rooms', async () => {
  const server = await ownServer();
  const [noisy, quiet] = [await hostRoom(server, 'build', {}), await hostRoom(server, 'build', {})];
  const flood = bareSocket(server.url, noisy.ticket.code);
  await flood.first('welcome');
  for (const index of range(5000)) flood.send({ type: 'set-profile', profile: { name: `Name ${index}` } });
  quiet.host.play(add('calm'));
  expect(await flood.first('trouble')).toEqual({ code: 'too-fast', max: 60 });
  await flood.first('disconnect');
  await settled(quiet.host);
  expect([quiet.host.trouble, labels(quiet.host.confirmed)]).toEqual([null, ['calm']]);
});

it('loses none of a backlog that is over a seat’s allowance', async () => {
  const { host } = await hostRoom(await limited('commands=20'), 'build', {});
  const words = range(100).map((index) => `word${index}`);
  for (const word of words) host.play(add(word));
  await until(host, ({ trouble }) => trouble?.code === 'too-fast');
  await settled(host);
  expect(labels(host.confirmed)).toEqual(words);
});

it('keeps the order of a backlog that goes on arriving while it waits its turn', async () => {
  const { host } = await hostRoom(await limited('commands=100000'), 'build', {});
  const words = range(400).map((index) => `word${index}`);
  for (const word of words) {
    host.play(add(word));
    await new Promise(setImmediate);
  }
  await settled(host);
  expect(labels(host.confirmed)).toEqual(words);
});

it('refuses a round that needs more tables than a class may have', async () => {
  const lesson = lessonOf([{ activity: 'build' }], 1);
  const { host, ticket } = await hostRoom(await limited('tables=3'), 'class', { lesson });
  await Promise.all(range(3).map(() => seat({ ...ticket, seat: newSecret() })));
  host.teach({ type: 'next', runs: 0 });
  expect(await refusalOf(host)).toEqual({ code: 'too-many-tables', max: 3 });
});

it('refuses edits to a full room, which still opens', async () => {
  const { host, ticket } = await hostRoom(await limited('room-megabytes=0.01'), 'build', {});
  let refusal;
  host.on({ refused: (reason) => (refusal = reason) });
  for (let index = 0; !refusal; index++) {
    host.play(add(`word${index}`));
    await settled(host);
  }
  expect(refusal).toEqual({ code: 'room-too-large', megabytes: 0.01 });
  expect(labels(host.confirmed)).toContain('word0');
  expect(labels((await seat({ ...ticket, seat: newSecret() })).view)).toEqual(labels(host.confirmed));
});

it.each([
  [[], 429],
  [['--trust-proxy'], 201],
])('counts new rooms by address, with the flags %j', async (flags, statusFromElsewhere) => {
  const server = await limited('new-rooms=2', ...flags);
  const from = (chain: string) => postRoom(server, {}, { 'X-Forwarded-For': chain });
  expect([(await from('192.0.2.1')).status, (await from('192.0.2.1')).status]).toEqual([201, 201]);
  // What the client itself wrote comes first in the chain.
  expect(await from('192.0.2.9, 192.0.2.1')).toEqual({
    status: 429,
    body: { refusal: { code: 'too-many-rooms', max: 2 } },
  });
  expect((await from('192.0.2.2')).status).toBe(statusFromElsewhere);
  const forged = { 'X-Forwarded-For': '192.0.2.1', 'X-Gridhall-Hop': 'guess 192.0.2.3' };
  expect((await postRoom(server, {}, forged)).status).toBe(429);
});

it('counts an address’s requests by their size, and leaves its rooms playing', async () => {
  const server = await limited('requests=10');
  const { host } = await hostRoom(server, 'build', {});
  const large = { password: 'x'.repeat(100_000) };
  expect((await postRoom(server, large)).status).toBe(201);
  expect(await postRoom(server, large)).toEqual({
    status: 429,
    body: { refusal: { code: 'too-many-requests', max: 10 } },
  });
  host.play(add('still'));
  await settled(host);
  expect(labels(host.confirmed)).toEqual(['still']);
});

it('counts a request that is sent in chunks by its true size', async () => {
  const server = await limited('requests=10');
  const send = async (password: string) => {
    const body = new Blob([JSON.stringify({ seat: newSecret(), activity: 'build', password })]).stream();
    const headers = { 'Content-Type': 'application/json' };
    return (await fetch(`${server.url}api/rooms`, { method: 'POST', headers, body, duplex: 'half' } as any))
      .status;
  };
  expect([await send(''), await send('x'.repeat(500_000)), await send('')]).toEqual([201, 201, 429]);
});

it('tells an address that guesses codes nothing more, but lets its members return', async () => {
  const server = await limited('wrong-codes=3');
  const { ticket } = await hostRoom(server, 'build', {});
  const denial = (code: string) => bareSocket(server.url, code).first('denied');
  for (const code of ['XXXXX3', 'XXXXX4', 'XXXXX6'])
    expect(await denial(code)).toEqual({ code: 'room-not-found' });
  const barred = { code: 'too-many-wrong-codes', max: 3 };
  expect([await denial('XXXXX7'), await denial(ticket.code)]).toEqual([barred, barred]);
  expect((await post(server, `rooms/${ticket.code}/report`, { seat: newSecret() })).body.refusal).toEqual(
    barred,
  );
  expect((await seat(ticket)).status).toBe('saved');
});

it('turns a file away while the workers’ queue is full, and takes it afterwards', async () => {
  const server = await limited('file-jobs=1');
  const print = () => post(server, 'pdf', { draft: sampleDraft() });
  const replies = await Promise.all(range(6).map(print));
  expect(replies).toContainEqual({ status: 503, body: { refusal: { code: 'server-busy', max: 1 } } });
  expect((await print()).status).toBe(200);
});

it('tells a table whose job found the queue full, which can try again', async () => {
  const server = await limited('room-jobs=1');
  const setup = { source: { kind: 'theme', language: 'en' } };
  const hosts = (await Promise.all(range(4).map(() => hostRoom(server, 'hunt', setup)))).map(
    ({ host }) => host,
  );
  for (const host of hosts) host.play({ type: 'begin' });
  await Promise.all(hosts.map((host) => until(host, () => tableOf(host).course || tableOf(host).hasFailed)));
  const unlucky = hosts.find((host) => tableOf(host).hasFailed)!;
  await expect.poll(() => server.log).toContain('already waiting for a worker');
  unlucky.play({ type: 'begin' });
  await until(unlucky, () => tableOf(unlucky).course);
});

it('hangs up on a reader that has stalled, while the rest of the room plays on', async () => {
  const server = await limited('unread-megabytes=0.1,commands=100000');
  const { host, ticket } = await hostRoom(server, 'build', {});
  const relay = await startRelay(server.port);
  onTestFinished(relay.dispose);
  await bareSocket(relay.url, ticket.code).first('welcome');
  relay.deafen();
  const entries = range(500).map((index) => ({ label: `word${index}`, clue: '字'.repeat(120) }));
  host.play({ type: 'add-list', id: 'list', entries });
  for (let turn = 0; !server.log.includes('stopped reading'); turn++) {
    await settled(host);
    host.play({ type: turn % 2 === 0 ? 'undo' : 'redo' });
  }
  await until(host, ({ view }) => view!.room.members[1]!.present === false);
});
