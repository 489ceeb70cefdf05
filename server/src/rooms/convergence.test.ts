import { range } from '@gridhall/shared/core/lists';
import { pick } from '@gridhall/shared/core/random';
import { READY_RACE, READY_LESSONS } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { evolveRoom } from '@gridhall/shared/room/events';
import { tableAt, UNOPENED_ROOM, type Room } from '@gridhall/shared/room/state';
import type { View } from '@gridhall/shared/room/view';
import { roomPart, seatPart, shownTable, tablePart } from '@gridhall/shared/room/viewing';
import { dequal } from 'dequal';
import { afterAll, expect, it } from 'vitest';
import { readCommit, replay } from './records';
import { chooseCommand } from './testing/choices';
import { memoryOutbox, memoryStore, Simulation } from './testing/simulation';

// `npm run sweep:rooms` takes many more.
const SEEDS = range(process.env.MODE === 'sweep' ? 60 : 5).map(
  (index) => `${process.env.SEED ?? 1}-${index}`,
);
const TURNS = 700;
const OUTAGE_TURNS = 200;

const rounds = [...READY_LESSONS.swap.rounds, ...READY_LESSONS.vocabulary.rounds.slice(-2), READY_RACE];
const words = ['lava', 'magma', 'crater'].map((label) => ({ label }));
const OPENINGS = {
  friends: { activity: 'build', setup: {} },
  pupils: {
    activity: 'class',
    setup: { lesson: { title: '', language: 'en', words, groupSize: 2, rounds } },
  },
} as const;

const met = new Set<string>();

function viewOf(room: Room, member: number) {
  const table = tablePart(tableAt(room, shownTable(room, member)));
  return JSON.parse(JSON.stringify({ room: roomPart(room), table, seat: seatPart(room, member) }));
}

/** Every view that a page was sent must be the room as some commit left it, and none may go back in time. */
function expectViewsOfCommits(views: View[], rooms: Room[], known: Record<string, unknown>) {
  let at = 0;
  for (const [index, view] of views.entries()) {
    const { member } = view.seat;
    const committed = () =>
      rooms[at]!.members[member] && (known[`${at} ${member}`] ??= viewOf(rooms[at]!, member));
    while (rooms[at] && !dequal(view, committed())) at++;
    expect(at, `view ${index} of member ${member} is of a commit`).toBeLessThan(rooms.length);
  }
}

// So that the runs can't pass by never getting as far as these.
afterAll(() =>
  expect([...met]).toEqual(
    expect.arrayContaining(['found', 'missed', 'arrange-failed', 'stepped', 'written', 'answered']),
  ),
);

it.each(SEEDS.flatMap((seed) => [['friends', seed] as const, ['pupils', seed] as const]))(
  'a room of %s converges through delays, drops, reloads, crashes, disk faults and a long outage (seed %s)',
  async (kind, seed) => {
    const store = await memoryStore();
    // Every commit that the store took, since loading skips those under a snapshot.
    const log: string[] = [];
    const append = store.append.bind(store);
    store.append = async (appends, now) => {
      const results = await append(appends, now);
      log.push(...appends.filter((_, index) => results[index]).map(({ commit }) => commit));
      return results;
    };
    const world = Object.assign(new Simulation(store, seed), {
      maxLag: 250,
      maxDiskLag: 20,
      maxWorkMs: 3,
      jobFailures: 0.2,
    });
    const { clock, random } = world;
    const code = ((await world.rooms.create('seat0', OPENINGS[kind])) as any).value;
    const roomId = (await store.findRoom(code))!;
    log.push(...(await store.load(roomId)).commits);

    const sent = new Map<string, number>();
    let refusalsHeard = 0;
    const viewsOfPages: View[][] = [];
    const loadPage = (seat: string, outbox = memoryOutbox()) => {
      const page = { seat, outbox, ...world.join(code, seat, outbox) };
      const views: View[] = [];
      viewsOfPages.push(views);
      page.session.on({
        refused: () => refusalsHeard++,
        change() {
          const { confirmed } = page.session;
          if (confirmed && confirmed !== views.at(-1)) views.push(confirmed);
        },
      });
      return page;
    };
    // The last two are two tabs in one seat.
    const pages = ['seat0', 'seat1', 'seat2', 'seat3', 'seat3'].map((seat) => loadPage(seat));

    await clock.run(2000);
    for (let turn = 0; turn < TURNS; turn++) {
      const index = random.below(pages.length);
      const { session, stream, seat, outbox } = pages[index]!;
      const fate = random.below(300);
      if (fate < 12) [...world.cuts][random.below(pages.length)]?.();
      else if (fate < 17) {
        session.close();
        pages[index] = loadPage(seat, outbox);
      } else if (fate < 18) world.restart();
      else if (fate < 20) world.diskFault = pick(['before', 'after'] as const, random);
      else if (session.view) {
        session.send(chooseCommand(session, random, turn));
        sent.set(stream, (sent.get(stream) ?? 0) + 1);
      }
      await clock.run(random.below(120));
    }
    world.diskFault = null;
    await clock.run(5000);

    // A long outage, in which a page queues far more than one frame would answer. Half of it must be refused.
    world.crash();
    const { session, stream } = pages[random.below(pages.length)]!;
    for (let turn = TURNS; turn < TURNS + OUTAGE_TURNS; turn++) {
      session.send(turn % 2 ? chooseCommand(session, random, turn) : { type: 'remove', member: 0 });
      sent.set(stream, (sent.get(stream) ?? 0) + 1);
      await clock.run(200);
    }
    world.restart();
    // What was sent is committed, but the answers are lost with the server.
    while (!log.slice(-3).some((commit) => commit.includes(`"${stream}","number":${sent.get(stream)}`)))
      await clock.run(5);
    world.restart();
    await clock.run(70_000);

    const entries = log.flatMap(readCommit);
    const receipts = entries.flatMap(({ receipt }) => receipt ?? []);
    expect(receipts.length).toBeGreaterThan(TURNS / 2);
    for (const [stream, count] of sent) {
      const numbers = receipts.filter((receipt) => receipt.stream === stream).map(({ number }) => number);
      expect(numbers, `each command of ${stream} once, in order`).toEqual(
        range(count).map((index) => index + 1),
      );
    }
    expect(refusalsHeard).toBe(receipts.filter(({ refusal }) => refusal).length);

    let room = UNOPENED_ROOM;
    const rooms = log.map(
      (commit) =>
        (room = readCommit(commit)
          .flatMap(({ events }) => events)
          .reduce(evolveRoom, room)),
    );
    const known = {};
    for (const views of viewsOfPages) expectViewsOfCommits(views, rooms, known);
    for (const event of entries.flatMap(({ events }) => events))
      if (event.type === 'played') met.add((event.event as any).type);
    expect(replay(await store.load(roomId)).room).toEqual(room);
    expect(room.members.map(({ present }) => present)).toEqual([true, true, true, true]);
    for (const { session } of pages) {
      expect(session.status).toBe('saved');
      expect(session.view).toEqual(viewOf(room, session.view!.seat.member));
    }
    expect(world.logged.filter((message) => !/^simulated/.test(message))).toEqual([]);
    await store.close();
  },
);
