import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { until, visitPuzzle, type Session } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { labels, seat } from '../support/headless';
import { find, tableOf } from '../support/pupils';
import { post } from '../support/requests';
import { TestServer } from '../support/server';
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
  'class-racing': walkOn,
  'class-hunting': huntOn,
  'class-paused': huntOn,
  'class-homework': async (room: any) => {
    await huntOn(room);
    room.friend.send({ type: 'next-homework' });
    await until(room.friend, ({ view }) => view!.table.activity === 'race');
  },
};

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

    for (const [name, playOn] of Object.entries(UNDER_WAY)) if (rooms[name]) await playOn(rooms[name]);
    expect(server.log).toBe('');
  });
});
