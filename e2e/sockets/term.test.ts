import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { describe, expect, it, onTestFinished } from 'vitest';
import { until } from '../../client/src/headless';
import { openSqlite } from '../../server/src/storage/sqlite';
import { runGridhall } from '../cli/run';
import { Device } from '../support/desk';
import { hostRoom } from '../support/headless';
import { ownServer } from '../support/own-server';
import { begun, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { remembersWords } from '../support/recall-tests';
import type { TestServer } from '../support/server';
import { doHomework, inAnHour, keepsATerm, ownTerm, PATIENTLY } from '../support/term-tests';
import { keepsTexts } from '../support/text-tests';

describe('on SQLite', () => {
  keepsATerm(() => ownServer());
  remembersWords(() => ownServer());
  keepsTexts(async () => {
    const server = await ownServer();
    return { servers: [server], stored: () => onDisk(server) };
  });
});

const databaseIn = ({ dataDir }: TestServer) =>
  join(
    dataDir,
    readdirSync(dataDir).find((name) => /\.(db|sqlite)$/.test(name))!,
  );
const onDisk = ({ dataDir }: TestServer) =>
  readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), 'utf8'))
    .join();

/** Changes the database while its server is stopped. */
async function offline(
  server: TestServer,
  change: (db: ReturnType<typeof openSqlite>['db']) => Promise<unknown>,
  ...flags: string[]
) {
  await server.kill();
  const { db } = openSqlite(databaseIn(server), 'restore');
  await change(db).finally(() => db.destroy());
  await server.start(...flags);
}

/** Homework of which each of three pupils has found one, two and three words of four. */
async function played(server: TestServer) {
  const term = await ownTerm(server);
  const { code } = await term.ask('set-lesson', { lesson: lessonOf([UNTIMED_HUNT]), dueAt: inAnHour() });
  await Promise.all(
    term.pupils.map(async ({ device }, index) =>
      doHomework(
        await device.enter(code, term.classCode),
        ...['lava', 'magma', 'crater'].slice(0, index + 1),
      ),
    ),
  );
  return { ...term, code, sitting: (await term.ask('open-class')).sittings[0].id as string };
}
const AS_PLAYED = { 'Ana Peña': [25], 'Ben Ode': [50], 'Cai Wu': [75] };

it('marks work that a crash cut off, though nobody opens the room, and keeps the marks when the room expires', async () => {
  const server = await ownServer();
  const term = await played(server);
  await server.kill();
  term.close();
  await offline(server, (db) => db.updateTable('sittings').set({ due_at: 1, check_at: 1 }).execute());
  await expect.poll(term.marks, PATIENTLY).toEqual(AS_PLAYED);

  await offline(
    server,
    async (db) => {
      await db.updateTable('rooms').set({ alive_at: 0, owner: null }).execute();
    },
    '--keep-days',
    '1',
  );
  expect((await term.ask('open-class')).sittings[0].code).toBeNull();
  expect(await term.marks()).toEqual(AS_PLAYED);
});

it('never lets a replayed outbox undo an override, a merge, a deletion or a later mark', async () => {
  const server = await ownServer();
  const term = await played(server);
  const [ana, ben, cai] = term.pupils.map(({ id }) => id);
  term.close();
  await expect.poll(term.marks, PATIENTLY).toEqual(AS_PLAYED);
  await term.ask('merge-pupils', { pupil: ben, into: ana });
  expect(await term.marks()).toEqual({ 'Ana Peña': [50], 'Cai Wu': [75] });
  await term.ask('override', { sitting: term.sitting, pupil: ana, percent: 90 });
  await term.ask('delete-pupil', { pupil: cai });

  const post = (version: number, percent: number) => ({
    room_id: term.sitting,
    version,
    body: JSON.stringify({
      format: 1,
      marks: [ana, ben, cai].map((pupil) => ({ pupil, percent, isFinished: false, known: [], missed: [] })),
    }),
  });
  await offline(server, (db) =>
    db
      .insertInto('outbox')
      .values([post(0, 99), post(1, 98)])
      .execute(),
  );
  expect((await term.ask('open-class')).pupils).toMatchObject([
    { name: 'Ana Peña', grades: [{ percent: 90, played: 50 }] },
  ]);
  await offline(server, async (db) => {
    expect(await db.selectFrom('marks').selectAll().where('pupil_id', '=', cai!).execute()).toEqual([]);
  });
});

it('keeps names out of a sitting’s log, and erases a pupil, a class and a desk from the disk', async () => {
  const server = await ownServer();
  const term = await played(server);
  const host = await term.teacher.enter(term.code);
  const refusals: string[] = [];
  host.on({ refused: ({ code }) => refusals.push(code) });
  host.teach({ type: 'rename', member: 1, name: 'Ana Peña' });
  await expect.poll(() => refusals, PATIENTLY).toEqual(['desk-decides']);
  expect(onDisk(server)).toContain('Ana Peña');
  await term.ask('delete-pupil', { pupil: term.pupils[0]!.id });
  expect(onDisk(server)).not.toContain('Ana Peña');
  expect(onDisk(server)).toContain('Ben Ode');

  await term.teacher.ask('desk/save-item', {
    id: 'a',
    item: { kind: 'list', title: 'Rivers', language: 'en', words: [{ label: 'delta' }] },
  });
  await term.ask('delete-class');
  await until(host, ({ denial }) => denial);
  expect(onDisk(server)).not.toMatch(/Ben Ode|volcano/);
  await term.teacher.ask('desk/delete-desk');
  expect(onDisk(server)).not.toContain('Rivers');
});

it('backs a desk up whole, with its cookies, cards and codes', async () => {
  const [server, other] = [await ownServer(), await ownServer()];
  const term = await played(server);
  term.close();
  await expect.poll(term.marks, PATIENTLY).toEqual(AS_PLAYED);
  const before = await term.teacher.ask('desk/download-desk');
  const file = join(server.dataDir, 'all.jsonl.gz');
  expect((await runGridhall(['backup', file, '--data', server.dataDir])).stderr).toContain('1 desk, 1 room');
  await other.kill();
  expect((await runGridhall(['restore', file, '--data', other.dataDir])).code).toBe(0);
  term.teacher.server = term.pupils[0]!.device.server = await other.start();
  expect(await term.teacher.ask('desk/download-desk')).toEqual(before);
  await doHomework(
    await term.pupils[0]!.device.enter(term.code, term.classCode),
    'volcano',
    'magma',
    'crater',
  );
  await expect.poll(term.marks, PATIENTLY).toMatchObject({ 'Ana Peña': [100] });
});

it('plays a puzzle from the library without sending its key, and hosts a kept room from another device', async () => {
  const server = await ownServer();
  const term = await ownTerm(server);
  const material = { kind: 'draft', title: 'Mine', draft: sampleDraft() };
  const { code } = await term.ask('set-lesson', {
    lesson: lessonOf([{ ...UNTIMED_HUNT, material }]),
    dueAt: inAnHour(),
  });
  const ana = await term.pupils[0]!.device.enter(code, term.classCode);
  ana.send({ type: 'next-homework' });
  await begun(ana, 'hunt');
  expect(tableOf(ana).course.cells.slice(0, 8).join('')).toBe('PLATINUM');
  expect(JSON.stringify(ana.view)).not.toContain('placement');

  const { ticket } = await hostRoom(server, 'build', {});
  await term.teacher.ask('desk/keep-room', { code: ticket.code, seat: ticket.seat, title: 'Old' });
  const laptop = new Device(server);
  onTestFinished(() => laptop.close());
  await laptop.ask('desk/enter', await term.teacher.ask('desk/show-key'));
  const pass = await laptop.ask('desk/seat', { code: ticket.code });
  expect(
    (await laptop.post('desk/keep-room', { ...pass, code: ticket.code, title: '' })).body.refusal,
  ).toEqual({ code: 'host-only' });
  expect((await laptop.enter(ticket.code)).view!.seat).toMatchObject({ member: 0, directs: true });
});

it('asks the server’s password for a desk, sets a guarded cookie, and holds its limits', async () => {
  const device = new Device(await ownServer('--password', 'sesame', '--limit', 'classes=1,library-items=1'));
  expect((await device.post('desk/create')).body.refusal).toEqual({ code: 'password-needed' });
  await device.ask('desk/create', { password: 'sesame' });
  expect(device.setCookies).toEqual([expect.stringMatching(/Max-Age=34560000;.*HttpOnly; SameSite=Lax$/)]);
  const item = { kind: 'list', title: '', language: 'en', words: [{ label: 'delta' }] };
  await device.ask('desk/make-class', { name: 'A' });
  await device.ask('desk/save-item', { id: 'a', item });
  expect((await device.post('desk/make-class', { name: 'B' })).body.refusal).toEqual({
    code: 'desk-limit',
    limit: 'classes',
    max: 1,
  });
  expect((await device.post('desk/save-item', { id: 'b', item })).body.refusal).toMatchObject({
    limit: 'library-items',
  });
});
