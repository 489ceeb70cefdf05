import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { BONUS, LINES, WRONG } from '@gridhall/shared/activities/hunt/testing/table';
import { expect, it } from 'vitest';
import {
  listPlayLinks,
  newSecret,
  publishPuzzle,
  until,
  visitPuzzle,
  withdrawPlayLink,
  type Session,
} from '../../client/src/headless';
import { bareSocket } from '../support/bare-socket';
import { hostRoom, seat } from '../support/headless';
import { ownServer } from '../support/own-server';
import type { TestServer } from '../support/server';
import { settled } from '../support/wait';

/** What would give away a word that isn't found, the message, or the draft's own shape. */
const SECRETS =
  /platinum|level|quartz|zeppelin|well done|"(draft|placement|filler|letters|indexes|seed)"[:\]]/i;

const tableOf = (session: Session): any => session.confirmed!.table.view;
const seatOf = (session: Session): any => session.confirmed!.seat.view;

async function countedDown(session: Session) {
  await expect.poll(() => session.now() - (tableOf(session).course?.startsAt ?? Infinity)).toBeGreaterThan(0);
}

/** A seated member who keeps every message exactly as it came. */
async function recorder(server: TestServer, code: string) {
  const line = bareSocket(server.url, code);
  return { ...line, member: (await line.first('welcome')).view.seat.member as number };
}

/** Every cell that some messages name, as a whole or in a patch to one of its numbers. */
function cellsIn(value: any): string[] {
  if (value === 'row' || value === 'col') return ['patched'];
  if (typeof value !== 'object' || value === null) return [];
  return 'row' in value ? [`${value.row},${value.col}`] : Object.values(value).flatMap(cellsIn);
}

it.each(['together', 'grab', 'own'] as const)(
  'in %s, a player and a spectator get no draft and no unfound word’s place',
  async (mode) => {
    const server = await ownServer();
    const { ticket, host } = await hostRoom(server, 'build', { draft: sampleDraft() });
    host.start('hunt', { source: { kind: 'table' }, settings: { mode, list: 'clues' } });
    await settled(host);
    const [player, spectator] = [await recorder(server, ticket.code), await recorder(server, ticket.code)];
    host.send({ type: 'set-role', member: spectator.member, role: 'spectator' });
    host.play({ type: 'begin' });
    await countedDown(host);

    host.play({ type: 'mark', line: LINES.stop });
    if (mode !== 'together') {
      host.play({ type: 'hint', word: 0, step: 1 });
      host.share(LINES.level);
    }
    if (mode === 'own') host.play({ type: 'mark', line: BONUS });
    await settled(host);
    const clash = { type: 'add', id: 'probe', label: 'xxx', placement: { row: 0, col: 0, direction: 'E' } };
    for (const one of [player, spectator]) {
      await one.ask({ type: 'play', round: 2, command: { type: 'mark', line: LINES.tin } });
      await one.ask({ type: 'play', round: 2, command: { type: 'mark', line: { ...WRONG, row: 7 } } });
      await one.ask({ type: 'play', round: 2, command: { type: 'hint', word: 5, step: 1 } });
      await one.ask({ type: 'play', round: 2, command: { type: 'configure', settings: { list: 'words' } } });
      await one.ask({ type: 'play', round: 2, command: { type: 'end' } });
      await one.ask({ type: 'play', round: 1, command: { ...clash, onMisfit: 'refuse' } });
      await one.ask({ type: 'start', after: 2, activity: 'build', setup: {} });
    }
    const latecomer = await recorder(server, ticket.code);

    const shared = mode === 'own' ? [] : ['8,0', '2,9'];
    expect(new Set(cellsIn(player.heard))).toEqual(new Set([...shared, '2,9', '7,0']));
    for (const { heard } of [spectator, latecomer]) expect(new Set(cellsIn(heard))).toEqual(new Set(shared));
    for (const { heard } of [player, spectator, latecomer])
      expect(JSON.stringify(heard)).not.toMatch(SECRETS);

    host.play({ type: 'end' });
    await expect.poll(() => JSON.stringify(spectator.heard)).toMatch(SECRETS);
    expect(cellsIn(spectator.heard)).toContain('0,0');
  },
);

it('a play link outlives a restart, and gives each visitor a room with no way to the draft', async () => {
  const server = await ownServer();
  const { id } = ((await publishPuzzle(server.url, sampleDraft())) as any).value;
  expect(await publishPuzzle(server.url, sampleDraft())).toEqual({ ok: true, value: { id } });
  await server.kill();
  await server.start();

  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const made = await fetch(`${server.url}api/puzzles/${id}/rooms`, {
    ...post,
    body: JSON.stringify({ seat: newSecret() }),
  });
  const reply = await made.json();
  expect(reply).toEqual({ code: expect.any(String) });
  expect((await fetch(`${server.url}api/puzzles/${id}`)).status).toBe(404);
  expect(await (await fetch(`${server.url}p/${id}`)).text()).not.toMatch(SECRETS);

  const ticket = ((await visitPuzzle(server.url, id)) as any).value;
  expect(ticket.code).not.toBe(reply.code);
  const visitor = await seat(ticket);
  const friend = await recorder(server, ticket.code);
  visitor.play({ type: 'configure', settings: { list: 'clues' } });
  visitor.play({ type: 'begin' });
  await countedDown(visitor);
  await friend.ask({ type: 'set-profile', profile: {} });
  expect(JSON.stringify([friend.heard, visitor.view])).not.toMatch(SECRETS);
  expect(cellsIn([friend.heard, visitor.view])).toEqual([]);
  visitor.start('build', {});
  await settled(visitor);
  expect(tableOf(visitor).draft.words).toEqual([]);
});

it('closes a play link when its author withdraws it, or the last room that shared it is deleted', async () => {
  const server = await ownServer();
  const [first, second] = [await hostRoom(server, 'build', {}), await hostRoom(server, 'build', {})];
  const friend = { ...first.ticket, seat: newSecret() };
  await seat(friend);
  const publish = async (room: any, cluesOnly = false) =>
    ((await publishPuzzle(server.url, sampleDraft(), { room, cluesOnly })) as any).value?.id;
  const [id, sameId, cluesId] = [
    await publish(first.ticket),
    await publish(second.ticket),
    await publish(friend, true),
  ];
  expect([sameId, await publish({ ...friend, seat: newSecret() })]).toEqual([id, undefined]);

  const visitor = await seat(((await visitPuzzle(server.url, cluesId)) as any).value);
  expect(tableOf(visitor)).toMatchObject({ source: { cluesOnly: true }, settings: { list: 'clues' } });
  expect(await listPlayLinks(friend)).toMatchObject({ value: [{ id: cluesId, cluesOnly: true }] });
  expect(await withdrawPlayLink(friend, cluesId)).toEqual({ ok: true, value: { isOpen: false } });

  const opens = [];
  for (const { host } of [first, second]) {
    host.send({ type: 'delete' });
    await until(host, ({ denial }) => denial);
    opens.push((await visitPuzzle(server.url, id)).ok);
  }
  expect([opens, (await visitPuzzle(server.url, cluesId)).ok]).toEqual([[true, false], false]);
});

it('refuses to publish what can’t be played, and to open what was never published', async () => {
  const { url } = await ownServer();
  expect(await publishPuzzle(url, { ...sampleDraft(), words: [] })).toMatchObject({
    refusal: { code: 'no-words' },
  });
  expect(await publishPuzzle(url, { ...sampleDraft(), filler: [] })).toMatchObject({
    refusal: { code: 'bad-layer' },
  });
  expect(await visitPuzzle(url, 'nothing')).toMatchObject({ refusal: { code: 'not-found' } });
});

it('ends at the time limit, with a worker’s puzzle and no lobby', async () => {
  const setup = {
    source: { kind: 'theme', language: 'es', theme: 'ocean' },
    settings: { timeLimit: 1 },
    begin: true,
  };
  const { host } = await hostRoom(await ownServer(), 'hunt', setup);
  await until(host, () => tableOf(host).phase === 'over');
  expect(tableOf(host)).toMatchObject({ source: { title: 'El mar' }, key: { words: { length: 10 } } });
  expect(host.now()).toBeGreaterThan(seatOf(host).endsAt - 500);
});

it('drops a player who is made a spectator from the scores, and seats one who is made a player', async () => {
  const server = await ownServer();
  const { ticket, host } = await hostRoom(server, 'hunt', {
    source: { kind: 'draft', draft: sampleDraft() },
  });
  const guest = await seat({ url: ticket.url, code: ticket.code });
  host.send({ type: 'set-role', member: 1, role: 'spectator' });
  host.play({ type: 'begin' });
  await countedDown(guest);
  host.send({ type: 'set-role', member: 1, role: 'player' });
  await until(guest, () => tableOf(guest).scores.length === 2);
  host.send({ type: 'set-role', member: 1, role: 'spectator' });
  await until(guest, () => tableOf(guest).scores.length === 1);
});
