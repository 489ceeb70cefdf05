import { rulesOf } from '@gridhall/shared/activities/rules';
import { STARTER_BOARD } from '@gridhall/shared/traps/board';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { IDLE_MS } from './rooms';
import { memoryStore, Simulation } from './testing/simulation';

let world: Simulation;
let code: string;

const add = (label: string): any => ({ type: 'add', id: label, label, placement: null, onMisfit: 'keep' });
const labels = (view: any) => view.table.view.draft.words.map((word: any) => word.label);

async function join(seat: string) {
  const { session } = world.join(code, seat);
  await world.clock.run(100);
  return session;
}

beforeEach(async () => {
  world = new Simulation(await memoryStore(), 'rooms');
  code = ((await world.rooms.create('host', { activity: 'build', setup: {} })) as any).value;
});
afterEach(() => {
  vi.restoreAllMocks();
  return world.store.close();
});

it('shows nothing before it is committed, not even to someone joining', async () => {
  const [host, friend] = [await join('host'), await join('friend')];
  const append = world.store.append.bind(world.store);
  let finish!: () => void;
  const written = new Promise<void>((resolve) => (finish = resolve));
  vi.spyOn(world.store, 'append').mockImplementation((...args) => written.then(() => append(...args)));

  host.play(add('secret'));
  const late = await join('late');
  await world.clock.run(2000);
  expect([labels(host.view), labels(host.confirmed), labels(friend.view), late.view]).toEqual([
    ['secret'],
    [],
    [],
    null,
  ]);
  expect(host.status).toBe('saving');

  finish();
  await world.clock.run(200);
  expect([host.confirmed, friend.view, late.view].map(labels)).toEqual([['secret'], ['secret'], ['secret']]);
});

it('commits a quiet room at once, and a busy one on the beat', async () => {
  const host = await join('host');
  await world.clock.run(1000);
  const append = vi.spyOn(world.store, 'append');
  host.play(add('first'));
  await world.clock.run(0);
  expect(host.status).toBe('saved');
  for (let index = 0; index < 20; index++) {
    host.play(add(`word${index}`));
    await world.clock.run(5);
  }
  const [first, ...later] = append.mock.calls.map(([, at]) => at);
  expect(later.map((at) => at - first!)).toEqual([40, 80]);
});

it('times a move from its arrival, though it is decided only as the room commits', async () => {
  const setup = { board: STARTER_BOARD, settings: { mode: 'scramble', timeLimit: 1 }, begin: true };
  const host: any = await join('host');
  host.start('race', setup);
  await world.clock.run(100);
  const { startsAt, endsAt } = host.view.table.view.course;
  const stepAt = async (time: number, move: string) => {
    await world.clock.run(time - host.now());
    host.play({ type: 'step', from: host.view.seat.view.own.at, move });
  };
  await stepAt(endsAt - 100, 'R');
  await stepAt(endsAt - 1, 'R');
  await stepAt(endsAt + 1, 'R');
  await world.clock.run(200);
  const times = [endsAt - 100, endsAt - 1].map((time) => time - startsAt);
  expect(host.view.seat.view.records[0].runs).toMatchObject([{ route: 'RR', stepTimes: times }]);
});

it('commits a waiting room although the time of day is put back', async () => {
  const host = await join('host');
  host.play(add('early'));
  await world.clock.run(0);
  expect(host.status).toBe('saving');
  world.setBack = 3_600_000;
  // Other rooms keep taking the timer for themselves.
  for (let index = 0; index < 5; index++) {
    const other: any = await world.rooms.create('host', { activity: 'build', setup: {} });
    world.join(other.value, 'host');
    await world.clock.run(15);
  }
  expect(labels(host.confirmed)).toEqual(['early']);
});

it('tries a deadline that meets a bug once a second, until it works', async () => {
  const host: any = await join('host');
  host.start('race', { board: STARTER_BOARD, settings: { mode: 'classic', timeLimit: 1 }, begin: true });
  await world.clock.run(100);
  await world.clock.run(host.view.table.view.course.endsAt - host.now() - 10);
  const bug = vi.spyOn(rulesOf('race'), 'react').mockImplementation(() => {
    throw new Error('a bug');
  });
  await world.clock.run(2500);
  expect(world.logged).toEqual(['a bug', 'a bug', 'a bug']);
  bug.mockRestore();
  await world.clock.run(1000);
  expect(host.view.table.view.phase).toBe('over');
});

it('lets an idle room go, and loads it again on demand', async () => {
  const host = await join('host');
  host.play(add('kept'));
  await world.clock.run(2 * IDLE_MS);
  expect(world.rooms.loadedCount).toBe(1);
  host.close();
  await world.clock.run(IDLE_MS + 1000);
  expect(world.rooms.loadedCount).toBe(0);
  const back = await join('host');
  expect([labels(back.view), back.view!.seat.member]).toEqual([['kept'], 0]);
});

it('stops the table’s clock while the server is down, but not while people only sit and think', async () => {
  const host = await join('host');
  const start = host.now();
  await world.clock.run(20_000);
  host.close();
  world.restart();
  await world.clock.run(600_000);
  const elapsed = (await join('host')).now() - start;
  expect(elapsed).toBeGreaterThanOrEqual(19_000);
  expect(elapsed).toBeLessThanOrEqual(20_100);
});

it('stops the table’s clock once everyone has been gone for a while', async () => {
  const host = await join('host');
  const start = host.now();
  host.close();
  await world.clock.run(60 * IDLE_MS);
  expect((await join('host')).now() - start).toBeLessThanOrEqual(IDLE_MS + 1000);
});

it('keeps a member present until their last connection closes', async () => {
  const [host, old, fresh] = [await join('host'), await join('friend'), await join('friend')];
  old.close();
  await world.clock.run(100);
  expect(host.view!.room.members[1]!.present).toBe(true);
  fresh.close();
  await world.clock.run(100);
  expect(host.view!.room.members[1]!.present).toBe(false);
});

it('refuses a command that meets a bug, and leaves the room as it was', async () => {
  const host = await join('host');
  const refused = vi.fn();
  host.on({ refused });
  vi.spyOn(rulesOf('build'), 'evolve').mockImplementationOnce(() => {
    throw new Error('a bug');
  });
  host.play(add('unlucky'));
  host.play(add('next'));
  await world.clock.run(100);
  expect(refused.mock.calls).toMatchObject([[{ code: 'server-error' }, {}]]);
  expect([labels(host.view), world.logged]).toEqual([['next'], ['a bug']]);
});

it('finds out at its next write that another process has claimed the room, and loses nothing', async () => {
  const host = await join('host');
  await world.store.claim((await world.store.findRoom(code))!, world.clock.now());
  host.play(add('fenced'));
  await world.clock.run(2000);
  expect([labels(host.confirmed), world.logged]).toEqual([
    ['fenced'],
    ['Another process has claimed the room.'],
  ]);
});
