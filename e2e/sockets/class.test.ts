import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classCommandSchema } from '@gridhall/shared/room/class/commands';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { joinRoom, newSecret, until, type Session } from '../../client/src/headless';
import { bareSocket } from '../support/bare-socket';
import { hostRoom, seat } from '../support/headless';
import { begun, classSeatOf, find, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { TestServer } from '../support/server';
import { settled } from '../support/wait';

let server: TestServer;
beforeEach(async () => void (server = await new TestServer().start()));
afterEach(async () => {
  await server.dispose();
  expect(server.log).toBe('');
});

async function openClass(rounds: unknown[], groupSize: number | 'all' = 1) {
  const { host, ticket } = await hostRoom(server, 'class', { lesson: lessonOf(rounds, groupSize) });
  const enter = (secret = newSecret()) => seat({ ...ticket, seat: secret });
  const next = () => host.teach({ type: 'next', runs: classSeatOf(host).runs.length });
  return { host, ticket, enter, next };
}

function report(code: string, secret: string, format = 'json', language = 'en') {
  const body = JSON.stringify({ seat: secret, format, language });
  return fetch(`${server.url}api/rooms/${code}/report`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  });
}

const turnedAway = (code: string) => [
  ['denied', { code }],
  ['disconnect', 'io server disconnect'],
];

it('seats 300 pupils from one address, and refuses none', async () => {
  const { host, enter } = await openClass([UNTIMED_HUNT], 4);
  const pupils = await Promise.all(Array.from({ length: 300 }, () => enter()));
  expect(new Set(pupils.map(({ view }) => view!.seat.member)).size).toBe(300);
  await until(host, () => classSeatOf(host).groups.length === 75);
});

const TEACHING = [
  { type: 'set-lesson', lesson: { title: 'Mine' } },
  { type: 'configure', settings: { typedNames: true } },
  { type: 'next', runs: 1 },
  { type: 'pause', paused: true },
  { type: 'add-time', seconds: 60, member: 1 },
  { type: 'end' },
  { type: 'count-run', run: 0, counts: false },
  { type: 'set-homework', until: 8e15 },
  { type: 'shuffle', groupSize: 2 },
  { type: 'set-group', member: 1, group: 0 },
  { type: 'visit', table: 1 },
  { type: 'hold-back', table: 1, heldBack: true },
  { type: 'judge-edit', id: 1, allowed: true },
  { type: 'rename', member: 1, name: 'Boss' },
  { type: 'move-seat', member: 1, newcomer: 2 },
  { type: 'clear-seats' },
  { type: 'new-code' },
];
const HOST_COMMANDS = [
  ...TEACHING.map((command) => ({ type: 'teach', command })),
  { type: 'set-lock', locked: true },
  { type: 'remove', member: 1 },
  { type: 'set-role', member: 1, role: 'host' },
  { type: 'start', after: 2, activity: 'race', setup: {} },
  { type: 'play', round: 2, command: { type: 'end' } },
];

it('tries every command that a teacher has', () => {
  expect(TEACHING.map(({ type }) => type)).toEqual(
    classCommandSchema.options.map(({ entries }) => entries.type.literal),
  );
});

it.each(['a pupil', 'a spectator', 'a removed pupil', 'the host of another room'])(
  'refuses %s every host command and route',
  async (who) => {
    const { host, ticket, enter, next } = await openClass([UNTIMED_HUNT, UNTIMED_HUNT]);
    await enter();
    const secret =
      who === 'the host of another room' ? (await openClass([UNTIMED_HUNT])).ticket.seat : newSecret();
    const opened = bareSocket(server.url, ticket.code, {
      seat: secret,
      ...(who === 'a spectator' && { sponsor: ticket.seat }),
    });
    await opened.first('welcome');
    next();
    await until(host, () => classSeatOf(host).tables[0]?.summary.picture);
    // With no host in the room, a friends' room would let a player take over.
    host.close();
    const back = who === 'a removed pupil' ? await seat(ticket) : null;
    back?.send({ type: 'remove', member: 2 });
    if (back) expect(await opened.first('denied')).toEqual({ code: 'removed' });
    else await expect.poll(() => JSON.stringify(opened.heard.at(-1))).toContain('"present"],false');

    const line = back ? bareSocket(server.url, ticket.code, { seat: secret }) : opened;
    for (const command of HOST_COMMANDS) line.send(command);
    if (back) await expect.poll(() => line.heard).toEqual(turnedAway('removed'));
    else {
      const refusals = () =>
        line.all('frame').flatMap(({ refused = [] }) => refused.map(({ refusal }: any) => refusal.code));
      await expect.poll(() => refusals().length).toBe(HOST_COMMANDS.length);
      expect(refusals().filter((code) => code !== 'host-only')).toEqual(
        who === 'a spectator' ? ['players-only'] : [],
      );
    }
    for (const format of ['json', 'csv', 'xlsx']) {
      const reply = await report(ticket.code, secret, format);
      expect([reply.status, await reply.json()]).toEqual([403, { refusal: { code: 'host-only' } }]);
    }
    const sponsored = bareSocket(server.url, ticket.code, { seat: newSecret(), sponsor: secret });
    await expect.poll(() => sponsored.heard).toEqual(turnedAway('not-sponsored'));

    const { view } = await seat(ticket);
    expect(view).toMatchObject({
      room: {
        code: ticket.code,
        locked: false,
        classroom: { title: 'Earth', phase: 'playing', settings: { typedNames: false } },
      },
      seat: { classroom: { runs: [0], tables: [{ summary: { isOver: false } }] } },
    });
  },
);

it('sends a pupil and the projector nothing of another table’s draft or another pupil’s results', async () => {
  const { host, ticket, enter, next } = await openClass([{ activity: 'build' }, UNTIMED_HUNT]);
  const other = await enter();
  const taps = [
    bareSocket(server.url, ticket.code, { seat: newSecret() }),
    bareSocket(server.url, ticket.code, { seat: newSecret(), sponsor: ticket.seat }),
  ];
  await until(host, ({ view }) => view!.room.members.length === 4);
  next();
  await until(other, ({ view }) => view!.table.activity === 'build');
  const placement = { row: 1, col: 1, direction: 'E' } as const;
  other.share({ cursor: { row: 1, col: 1 }, ghost: null });
  other.play({ type: 'add', id: 'a', label: 'zebra', placement, onMisfit: 'keep' });
  taps[0]!.send({ type: 'play', round: other.view!.table.round, command: { type: 'remove', ids: ['a'] } });
  await until(host, () => classSeatOf(host).tables[0].summary.words[0] === 'zebra');
  await expect.poll(() => JSON.stringify(taps[0]!.heard)).toContain('round-over');
  next();
  await begun(other, 'hunt');
  find(other, 'lava', 'magma');
  await settled(other);
  host.teach({ type: 'end' });
  next();
  for (const { heard, all } of taps) {
    await expect.poll(() => JSON.stringify(heard)).toContain('"phase"],"finished"');
    expect(JSON.stringify(heard)).not.toMatch(/zebra|"member":1\b|"by":\[1|"found":2|"points":50/);
    expect(all('presence')).toEqual([]);
  }
  expect(JSON.stringify(taps[1]!.heard)).not.toMatch(/lava|cells/i);
  await until(other, () => classSeatOf(other).total?.points === 50);
});

it('gives a new code that outlives a restart, and moves a seat between live devices', async () => {
  const { host, ticket, enter, next } = await openClass([UNTIMED_HUNT]);
  const phone = await enter();
  next();
  await begun(phone, 'hunt');
  find(phone, 'lava');
  host.teach({ type: 'new-code' });
  await until(phone, ({ view, status }) => view!.room.code !== ticket.code && status === 'saved');
  await server.kill();
  await server.start();
  await expect(until(joinRoom({ ...ticket, seat: newSecret() }), ({ view }) => view)).rejects.toThrow(
    'room-not-found',
  );

  const tablet = await seat({ url: server.url, code: phone.view!.room.code });
  await settled(phone, host);
  host.teach({ type: 'move-seat', member: 1, newcomer: tablet.view!.seat.member });
  await until(tablet, ({ view }) => view!.seat.member === 1);
  await until(phone, ({ denial }) => denial);
  expect([phone.denial, (tablet.view!.seat.view as any).finds]).toMatchObject([
    { code: 'seat-moved' },
    [{ label: 'lava' }],
  ]);
});

async function playedClass(names: string[]) {
  const opened = await openClass([UNTIMED_HUNT]);
  const pupils: Session[] = [];
  for (const name of names) {
    pupils.push(await opened.enter());
    opened.host.teach({ type: 'rename', member: pupils.length, name });
  }
  opened.next();
  await begun(pupils[0]!, 'hunt');
  find(pupils[0]!, 'lava');
  await settled(...pupils);
  return { ...opened, pupils };
}

it('writes a report that Excel opens with its accents, and in which a name stays text', async () => {
  const { ticket } = await playedClass(['=1+1', 'Zoë "Z"; Núñez']);
  const csv = Buffer.from(await (await report(ticket.code, ticket.seat, 'csv', 'es')).arrayBuffer());
  expect(String(csv).split('\r\n')).toEqual([
    '\ufeff"Estudiante";"Grupo";"Puntos totales";"1. Búsqueda: resultado";"1. Búsqueda: de";"crater";"magma";"volcano";"lava";"1. Búsqueda: ayudas"',
    `"'=1+1";;25;1;4;0;0;0;1;0`,
    '"Zoë ""Z""; Núñez";;0;0;4;0;0;0;0;0',
    '',
  ]);

  const xlsx = Buffer.from(await (await report(ticket.code, ticket.seat, 'xlsx')).arrayBuffer());
  const sheets = await readExcelFile(xlsx);
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['By round', 'By word', 'Most missed']);
  expect(sheets[0]!.data.slice(1)).toEqual([
    ['=1+1', null, 25, 1, 4, 0],
    ['Zoë "Z"; Núñez', null, 0, 0, 4, 0],
  ]);
  expect(
    Object.values(unzipSync(xlsx))
      .map((part) => strFromU8(part))
      .join(),
  ).not.toMatch(/<f[ >]/);
});

it('writes a CSV with the separator that is asked for, and tells two pupils of one name apart', async () => {
  const { ticket } = await playedClass(['Ana', 'Ana']);
  const body = JSON.stringify({ seat: ticket.seat, format: 'csv', language: 'es', separator: ',' });
  const headers = { 'Content-Type': 'application/json' };
  const reply = await fetch(`${server.url}api/rooms/${ticket.code}/report`, {
    method: 'POST',
    headers,
    body,
  });
  const names = (await reply.text())
    .trim()
    .split('\r\n')
    .map((line) => line.split(',')[0]);
  expect(names).toEqual([
    '"Estudiante"',
    expect.stringMatching(/^"Ana \(.+\)"$/),
    expect.stringMatching(/^"Ana \(.+\)"$/),
  ]);
  expect(names[1]).not.toBe(names[2]);
});

it('deletes a class for good, leaving no trace of it on disk', async () => {
  const { host, ticket, pupils } = await playedClass(['Wilhelmina']);
  const onDisk = () =>
    readdirSync(server.dataDir)
      .map((name) => readFileSync(join(server.dataDir, name), 'latin1'))
      .join('');
  expect([onDisk().includes('Wilhelmina'), tableOf(pupils[0]!).phase]).toEqual([true, 'hunting']);
  host.send({ type: 'delete' });
  await Promise.all(
    [host, ...pupils].map((session) => until(session, ({ denial }) => denial?.code === 'room-deleted')),
  );
  expect(/Wilhelmina|volcano/.test(onDisk())).toBe(false);
  expect((await report(ticket.code, ticket.seat)).status).toBe(404);
  await expect(until(joinRoom(ticket), ({ view }) => view)).rejects.toThrow('room-not-found');
});
