import { crc32 } from 'node:zlib';
import { range } from '@gridhall/shared/core/lists';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { expect, it } from 'vitest';
import { replay } from './records';
import { loadRoom } from './load-room';
import { Streams } from './streams';
import { memoryStore, Simulation } from './testing/simulation';

it('gives every refusal after any number, before and after it is stored', () => {
  const random = seededRandom('streams');
  const fates: any[] = [undefined, { code: 'host-only' }, { code: 'host-only' }, { code: 'round-over' }];
  const receipts = range(300).map((index) => ({
    stream: 's',
    number: index + 1,
    refusal: fates[random.below(fates.length)],
  }));
  const streams = new Streams();
  for (const receipt of receipts) streams.note({ ...receipt, member: 1 });
  const stored = new Streams(JSON.parse(JSON.stringify(streams)));
  for (const after of range(302)) {
    const expected = receipts.filter(({ number, refusal }) => refusal && number > after);
    expect([streams, stored].map((one) => one.refusedAfter(1, 's', after))).toEqual([expected, expected]);
  }
  expect(streams.refusedAfter(0, 's', 0)).toEqual([]);
});

it('stores a long run of one refusal as one record', () => {
  const streams = new Streams();
  for (const index of range(10_000))
    streams.note({ member: 0, stream: 's', number: index + 1, refusal: { code: 'round-over' } });
  expect(JSON.stringify(streams).length).toBeLessThan(120);
});

it('takes from the log the refusals that a capped snapshot left out', async () => {
  const world = new Simulation(await memoryStore(), 'capped');
  const code = ((await world.rooms.create('host', { activity: 'build', setup: {} })) as any).value;
  const { session, stream } = world.join(code, 'friend');
  range(80).forEach(() => session.send({ type: 'delete' }));
  await world.clock.run(500);

  const roomId = (await world.store.findRoom(code))!;
  const log = await world.store.load(roomId);
  const { room, streams } = replay(log);
  const refused = streams.refusedAfter(1, stream, 30);
  const rest = JSON.stringify({ format: 1, room, streams: [[`1:${stream}`, { number: 80, refused }]] }).slice(
    1,
  );
  const capped = { snapshot: `{"crc":${crc32(rest)},${rest}`, covered: log.commits.length, commits: [] };
  const refusalsWith = async (whole: object) => {
    const store: any = { load: async (_: string, options: unknown) => (options ? whole : capped) };
    return ((await loadRoom(store, roomId)) as any).streams.refusedAfter(1, stream, 0).length;
  };
  expect(await refusalsWith(log)).toBe(80);
  expect(await refusalsWith({ ...log, commits: ['damaged'] })).toBe(50);
  await world.store.close();
});
