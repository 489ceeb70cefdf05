import { rulesOf } from '@gridhall/shared/activities/rules';
import { STARTER_BOARD } from '@gridhall/shared/traps/board';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { QUARANTINE_MS } from './quarantine';
import { memoryStore, Simulation } from './testing/simulation';

const BUG = { code: 'room-damaged', cause: 'bug' };
const race: any = rulesOf('race');
const fail = () => {
  throw new Error('a bug');
};

let world: Simulation;
let code: string;

async function open(activity: any, setup: unknown) {
  return ((await world.rooms.create('host', { activity, setup })) as any).value;
}

async function join(room: string, seat: string): Promise<any> {
  const { session } = world.join(room, seat);
  await world.clock.run(100);
  return session;
}

async function commitsOf(room: string) {
  return (await world.store.load((await world.store.findRoom(room))!, { withoutSnapshot: true })).commits
    .length;
}

beforeEach(async () => {
  world = new Simulation(await memoryStore(), 'bugs');
  code = await open('race', {
    board: STARTER_BOARD,
    settings: { mode: 'classic', timeLimit: 1 },
    begin: true,
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  return world.store.close();
});

it.each(['deadline', 'jobs', 'tableView', 'seatView'])(
  'keeps a %s that throws to its own room, tells its people, and stops loading it',
  async (rule) => {
    const builder = await join(await open('build', {}), 'host');
    const [host, friend] = [await join(code, 'host'), await join(code, 'friend')];
    const bug = vi.spyOn(race, rule).mockImplementation(fail);
    // The countdown's end or the time limit meets the bug, with nobody doing anything.
    await world.clock.run(10_000);
    expect([host.denial, friend.denial]).toEqual([BUG, BUG]);

    const commits = await commitsOf(code);
    expect((await join(code, 'late')).denial).toEqual(BUG);
    builder.send({ type: 'set-lock', locked: true });
    await world.clock.run(QUARANTINE_MS);
    expect([builder.confirmed.room.locked, await commitsOf(code)]).toEqual([true, commits]);
    expect(world.logged).toEqual(['a bug', 'a bug']);

    bug.mockRestore();
    expect((await join(code, 'friend')).view.seat.member).toBe(1);
  },
);

it('tells a visitor of a room that can’t even wake', async () => {
  vi.spyOn(race, 'react').mockImplementation(fail);
  const host = await join(code, 'host');
  await world.clock.run(5000);
  expect([host.denial, await commitsOf(code)]).toEqual([BUG, 1]);
});

it('tells a visitor whose arrival meets a bug', async () => {
  const { react } = race;
  vi.spyOn(race, 'react').mockImplementation((...args: any[]) =>
    args[1].type === 'arrived' ? fail() : react(...args),
  );
  const host = await join(code, 'host');
  await world.clock.run(5000);
  expect(host.denial).toEqual(BUG);
});

it('only loads a room again after a bug that comes once', async () => {
  const host = await join(code, 'host');
  vi.spyOn(race, 'seatView').mockImplementationOnce(fail);
  host.send({ type: 'set-lock', locked: true });
  await world.clock.run(1000);
  expect([host.status, host.confirmed.room.locked, world.logged]).toEqual(['saved', true, ['a bug']]);
});

it('tells the people of a round that can’t end, and leaves their room open', async () => {
  const host = await join(code, 'host');
  const [bug, { react }] = [vi.fn(), race];
  host.on({ bug });
  vi.spyOn(race, 'react').mockImplementation((...args: any[]) =>
    args[1].type === 'deadline' ? fail() : react(...args),
  );
  await world.clock.run(90_000);
  expect([bug.mock.calls.length, host.status]).toEqual([1, 'saved']);
});

it('fails a job whose result meets a bug, so that nobody waits for it', async () => {
  const { react } = race;
  vi.spyOn(race, 'react').mockImplementation((...args: any[]) =>
    args[1].type === 'job-done' ? fail() : react(...args),
  );
  const host = await join(await open('race', { begin: true }), 'host');
  await world.clock.run(1000);
  expect([host.view.table.view.phase, world.logged]).toEqual(['lobby', ['a bug']]);
});
