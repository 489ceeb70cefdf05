import { crc32 } from 'node:zlib';
import { rulesOf } from '@gridhall/shared/activities/rules';
import { currentVersions } from '@gridhall/shared/room/upgrades';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import { memoryStore, Simulation } from './testing/simulation';

let world: Simulation;
let code: string;

beforeEach(async () => {
  world = new Simulation(await memoryStore(), 'upgrades');
  code = ((await world.rooms.create('host', { activity: 'build', setup: {} })) as any).value;
});
afterEach(() => world.store.close());

async function reopen() {
  world.restart();
  const { session } = world.join(code, 'host');
  await world.clock.run(200);
  return session as any;
}

/** Makes the room's log end in one more record, with a good checksum. */
function endLogWith(record: object) {
  const load = world.store.load.bind(world.store);
  const rest = JSON.stringify(record).slice(1);
  world.store.load = async (...args) => {
    const stored = await load(...args);
    return { ...stored, commits: [...stored.commits.slice(0, -1), `{"crc":${crc32(rest)},${rest}`] };
  };
}

const played = (event: object) => [{ events: [{ type: 'played', table: 0, round: 1, event }] }];

it.each([
  ['format', { format: 3 }],
  ['room', { versions: { room: 99 } }],
  ['activity', { versions: { ...currentVersions(), build: 99 } }],
])('says that a room with a later %s is from a newer version', async (_, record) => {
  (await reopen()).close();
  endLogWith({ format: 2, entries: played({ type: 'anything' }), ...record });
  expect((await reopen()).denial).toEqual({ code: 'room-damaged', cause: 'newer-version' });
});

it.each([
  ['room', [{ events: [{ type: 'unheard-of' }] }]],
  ['activity', played({ type: 'unheard-of' })],
])('calls a room damaged, rather than skip an event that its %s doesn’t know', async (_, entries) => {
  (await reopen()).close();
  endLogWith({ format: 2, entries });
  expect((await reopen()).denial).toEqual({ code: 'room-damaged' });
});

it('upgrades what was stored before a change of shape, and nothing that was stored after it', async () => {
  const add = (label: string) => ({ type: 'add', id: label, label, placement: null, onMisfit: 'keep' });
  const before = await reopen();
  before.play(add('old'));
  await world.clock.run(200);
  before.close();

  const rules: any = rulesOf('build');
  const { upgrades } = rules;
  onTestFinished(() => void (rules.upgrades = upgrades));
  const mark = (stored: object) => JSON.parse(JSON.stringify(stored).replace(/"label":"/g, '"label":"+'));
  rules.upgrades = [...(upgrades ?? []), { state: mark, event: mark }];
  const after = await reopen();
  after.play(add('new'));
  await world.clock.run(200);
  after.close();

  const { view } = await reopen();
  expect(view.table.view.draft.words.map(({ label }: any) => label)).toEqual(['+old', 'new']);
});
