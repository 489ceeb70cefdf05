import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { range } from '@gridhall/shared/core/lists';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { until, visitPuzzle, type Session } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { Device } from '../support/desk';
import { labels, seat } from '../support/headless';
import { find, tableOf } from '../support/pupils';
import { post } from '../support/requests';
import { TestServer } from '../support/server';
import { check } from '../support/tasks';
import { doHomework } from '../support/term-tests';
import { settled } from '../support/wait';

// These fixtures are what released versions stored. If a test here fails, mend the code or add a migration.
const FIXTURES = join(import.meta.dirname, 'fixtures');

/** A table's clock is set back by however long its room has been stored. */
function withoutClocks(this: object, key: string, value: unknown) {
  return key === 'clockOffset' || (key === 'endsAt' && 'pausedAt' in this) ? undefined : value;
}

const WAYS_IN = {
  'its database': (fixture: string, data: string) =>
    copyFileSync(join(fixture, 'gridhall.db'), join(data, 'gridhall.db')),
  'its log, without snapshots': (fixture: string, data: string) => {
    WAYS_IN['its database'](fixture, data);
    const database = new Database(join(data, 'gridhall.db'));
    expect(database.prepare('delete from snapshots').run().changes).toBeGreaterThan(0);
    database.close();
  },
  'its backup': (fixture: string, data: string) =>
    runGridhall(['restore', join(fixture, 'backup.jsonl.gz'), '--data', data]),
};

const ownOf = (racer: Session) => (racer.confirmed!.seat.view as any).own;

async function walkOn({ friend }: any) {
  friend.play({ type: 'step', from: ownOf(friend).at, move: 'D' });
  await settled(friend);
  expect(ownOf(friend).moves).toBe(3);
}

async function huntOn({ host, friend }: any) {
  if (friend.view.room.classroom.phase === 'paused') host.teach({ type: 'pause', paused: false });
  await until(friend, ({ view }) => view!.table.activity === 'hunt');
  find(friend, 'volcano', 'crater', 'magma');
  await until(friend, () => tableOf(friend).phase === 'over');
}

/** Play goes on in each room that was stored mid-round. The first fixture has none of these. */
const UNDER_WAY = {
  'race-scramble-under-way': walkOn,
  'race-classic-under-way': walkOn,
  'race-fog-under-way': walkOn,
  'race-plan-under-way': async ({ host }: any) => {
    host.play({ type: 'plan', text: 'DRD', ready: true });
    await until(host, () => tableOf(host).phase === 'over');
  },
  'race-ambush-under-way': async ({ host }: any) => {
    host.play({ type: 'plan', text: 'DRD', ready: true, traps: [] });
    await until(host, () => tableOf(host).phase === 'over');
  },
  'crossword-together': async ({ host }: any) => {
    const letters = tableOf(host).course.list.flatMap(({ cells }: any) =>
      [...['volcano', 'lava', 'crater'].find(({ length }) => length === cells.length)!.toUpperCase()].map(
        (letter, at) => ({ cell: cells[at], letter }),
      ),
    );
    host.play({ type: 'write', letters });
    await until(host, () => tableOf(host).phase === 'over');
  },
  'wordrun-under-way': async ({ friend }: any) => {
    const { turn } = friend.view.seat.view.run.question;
    friend.play({ type: 'answer', turn, text: 'no' });
    await until(friend, () => friend.confirmed.seat.view.run.question.turn > turn);
  },
  'class-tasks': async ({ friend, code, seats }: any, server: TestServer) => {
    const texts = await post(server, `live/texts?room=${code}`, { seat: seats[1] });
    expect(texts.body).toMatchObject([{ name: 'route', text: '# señal' }]);
    expect(await check(friend, 'cell')).toMatchObject({ isPassed: true });
  },
  'class-racing': walkOn,
  'class-hunting': huntOn,
  'class-paused': huntOn,
  'class-homework': async (room: any) => {
    await huntOn(room);
    room.friend.send({ type: 'next-homework' });
    await until(room.friend, ({ view }) => view!.table.activity === 'race');
  },
};

async function voteOn({ url }: TestServer, { code, seat: secret, cup }: any) {
  const host = await seat({ url, code, seat: secret });
  expect(host.confirmed!.room.party!.cup).toMatchObject({ ...cup, phase: 'voting' });
  host.send({ type: 'party', command: { type: 'vote', after: 1, choice: 0 } });
  await until(host, ({ confirmed }) => confirmed!.room.party!.cup!.phase === 'rule');
}

/** Every cookie, key, card and link that was given out still opens what it did. */
async function teachOn(server: TestServer, term: any) {
  const { classId, classCode } = term;
  const [teacher, pupil, laptop, tablet, colleague] = range(5).map(() => new Device(server)) as any;
  onTestFinished(() => tablet.close());
  for (const [name, device] of Object.entries({ teacher, pupil }))
    for (const cookie of term.cookies[name]) device.cookies.set(...cookie);
  await laptop.ask('desk/enter', term.key);
  expect(await laptop.ask('desk/download-desk')).toMatchObject(term.download);
  expect(await teacher.ask('desk/open-class', { classId })).toMatchObject(term.record);
  expect(await pupil.ask('pupil/open', { classCode })).toMatchObject(term.page);
  expect(await pupil.ask(`challenges/${term.challenge.id}`)).toMatchObject(term.challenge.view);

  const { roomId, token } = term.programLink;
  expect(await pupil.ask(`live/program?id=${roomId}`, { token })).toHaveProperty('open');

  await colleague.ask('desk/create');
  await colleague.ask('desk/take-item', term.gift);
  await colleague.ask('desk/join-class', { ...term.invitation, name: 'New' });
  expect(await colleague.ask('desk/open')).toMatchObject({
    library: [{ title: 'Fire' }],
    classes: [{ id: classId }],
  });

  await tablet.ask('pupil/use-card', { card: term.card });
  await doHomework(await tablet.enter(term.homework, classCode), 'lava');
}

describe.each(readdirSync(FIXTURES))('%s', (name) => {
  const fixture = join(FIXTURES, name);
  const expected = JSON.parse(
    String(gunzipSync(readFileSync(join(fixture, 'expected.json.gz')))),
    withoutClocks,
  );

  it.each(Object.entries(WAYS_IN))('opens whole from %s, and plays on', async (_way, load) => {
    const server = new TestServer();
    onTestFinished(() => server.dispose());
    await load(fixture, server.dataDir);
    const { url } = await server.start();

    const rooms: any = {};
    for (const { name, code, seats, views, report } of expected.rooms) {
      const sessions = await Promise.all(seats.map((secret: string) => seat({ url, code, seat: secret })));
      // A later version may add to a view, but may not change what was there.
      await expect
        .poll(() => sessions.map(({ confirmed }) => confirmed), { message: name })
        .toMatchObject(views);
      if (report)
        expect((await post(server, `rooms/${code}/report`, { seat: seats[0] })).body).toMatchObject(report);
      rooms[name] = { code, seats, host: sessions[0], friend: sessions[1] };
    }
    const report = await post(server, `rooms/${rooms.class.code}/report`, { seat: rooms.class.seats[0] });
    expect(report.body).toMatchObject(expected.report);
    expect((await visitPuzzle(url, expected.puzzle)).ok).toBe(true);

    const builder = rooms.build.friend;
    builder.play({ type: 'undo' });
    await settled(builder);
    expect(labels(builder.confirmed)).toEqual(['año', 'murciélago', 'día']);

    const hunter = rooms['hunt-together'].host;
    find(hunter, 'crater');
    await until(hunter, () => tableOf(hunter).phase === 'over');
    hunter.start('build', {});
    await settled(hunter);
    expect(labels(hunter.confirmed)).toEqual(['volcano', 'lava', 'crater']);

    const racer = rooms['race-classic'].host;
    racer.start('race', { begin: true });
    await until(racer, () => tableOf(racer).phase === 'racing');

    for (const [name, playOn] of Object.entries(UNDER_WAY))
      if (rooms[name]) await playOn(rooms[name], server);
    if (expected.cup) await voteOn(server, expected.cup);
    if (expected.term) await teachOn(server, expected.term);
    expect(server.log).toBe('');
  });
});
