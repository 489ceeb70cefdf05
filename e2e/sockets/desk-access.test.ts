import { CLASS_REQUESTS, DESK_REQUESTS } from '@gridhall/shared/desk/requests';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createRoom } from '../../client/src/headless';
import { Device, openTerm } from '../support/desk';
import { lessonOf, UNTIMED_HUNT } from '../support/pupils';
import { TestServer } from '../support/server';

const LIST = { kind: 'list', title: 'Rivers', language: 'en', words: [{ label: 'delta' }] };
/** They act on the caller's own desk and name nothing of another's. */
const OF_ONES_OWN = [
  'leave',
  'show-key',
  'note-key-saved',
  'replace-key',
  'download-desk',
  'delete-desk',
  'make-class',
  'sync-progress',
  'save-item',
];

const server = new TestServer();
const who: Record<string, Device> = {};
let term: Awaited<ReturnType<typeof openTerm>>;
let bodies: Record<string, object>;
let lapsed: { key: string; card: string; invitation: string };
let whole: () => Promise<unknown>;
let before: unknown;
let ownClass: string;

beforeAll(async () => {
  await server.start('--limit', 'requests=1000000');
  term = await openTerm(server, ['Ana Peña', 'Ben Ode', 'Cai Wu']);
  const { teacher, classId, classCode, ask } = term;
  const [ana, ben, cai] = term.pupils;
  for (const name of ['a stranger', 'another desk', 'a removed co-teacher', 'a co-teacher', 'a replaced key'])
    who[name] = new Device(server);
  Object.assign(who, { 'a pupil': ana!.device, 'a replaced card': cai!.device });
  const oldKey = await teacher.ask('desk/show-key');
  await who['a replaced key']!.ask('desk/enter', oldKey);
  await teacher.ask('desk/replace-key');
  await ask('replace-card', { pupil: cai!.id });
  let invitation = '';
  for (const name of ['another desk', 'a co-teacher', 'a removed co-teacher']) {
    await who[name]!.ask('desk/create');
    if (name === 'another desk') continue;
    ({ secret: invitation } = await ask('invite-teacher'));
    await who[name]!.ask('desk/join-class', { secret: invitation, name });
  }
  ({ classId: ownClass } = await who['another desk']!.ask('desk/make-class', { name: 'Theirs' }));
  const teacherNamed = async (name: string) =>
    (await ask('open-class')).coTeachers.find((one: any) => one.name === name).id;
  await ask('remove-teacher', { teacher: await teacherNamed('a removed co-teacher') });
  lapsed = { key: oldKey.key, card: cai!.card, invitation };

  const lesson = lessonOf([UNTIMED_HUNT]);
  const { code } = await ask('set-lesson', { lesson, dueAt: Date.now() + 3_600_000 });
  const kept: any = await createRoom(server.url, 'build', {});
  await teacher.ask('desk/keep-room', { code: kept.value.code, seat: kept.value.seat, title: 'Old' });
  await teacher.ask('desk/save-item', { id: 'item', item: LIST });
  await new Device(server).ask('pupil/apply', { classCode, name: 'Dee' });
  const [pupil, sitting, applicant] = [
    ana!.id,
    (await ask('open-class')).sittings[0].id,
    (await ask('waiting')).applicants[0].id,
  ];
  const ofClass = {
    'open-class': {},
    'change-class': { name: 'Taken' },
    'delete-class': {},
    'invite-teacher': {},
    'remove-teacher': { teacher: await teacherNamed('a co-teacher') },
    'add-pupils': { pupils: [{ name: 'Eve' }] },
    'change-pupil': { pupil, name: 'Eve' },
    'replace-card': { pupil },
    'merge-pupils': { pupil, into: ben!.id },
    'delete-pupil': { pupil },
    waiting: {},
    admit: { applicant, pupil },
    'turn-away': { applicant },
    'set-lesson': { lesson, dueAt: null },
    'set-due': { sitting, pupil: null, dueAt: 1 },
    override: { sitting, pupil, percent: 100 },
    'delete-sitting': { sitting },
    'export-term': { format: 'csv', language: 'en', separator: ',', timeOffset: 0 },
  };
  bodies = {
    ...Object.fromEntries(OF_ONES_OWN.map((name) => [name, {}])),
    'make-class': { name: 'New' },
    'sync-progress': { progress: { days: {}, bests: {}, stars: {} } },
    'save-item': { id: 'item', item: LIST },
    'keep-room': { code: kept.value.code, seat: 'a-seat-that-is-not-the-hosts', title: '' },
    'drop-room': { code: kept.value.code },
    seat: { code },
    'read-item': { id: 'item' },
    'rename-item': { id: 'item', title: 'Taken' },
    'delete-item': { id: 'item', isDeleted: true },
    'share-item': { id: 'item' },
    'take-item': { secret: 'item' },
    'join-class': { secret: invitation, name: 'Eve' },
    ...Object.fromEntries(Object.entries(ofClass).map(([name, body]) => [name, { classId, ...body }])),
  };
  whole = async () => [
    await teacher.ask('desk/download-desk'),
    await ask('open-class'),
    await ask('waiting'),
  ];
  before = await whole();
});
afterAll(() => server.dispose());

const ROUTES = Object.keys({ ...DESK_REQUESTS, ...CLASS_REQUESTS });
const refusalOf = async (caller: string, path: string, body: object) =>
  (await who[caller]!.post(path, body)).body?.refusal?.code;

describe.each(['a stranger', 'a pupil', 'a replaced key', 'a replaced card'])('%s', (caller) => {
  it.each(ROUTES)('has no desk for %s', async (route) => {
    expect(await refusalOf(caller, `desk/${route}`, bodies[route]!)).toBe('no-desk');
  });
});

describe.each(['another desk', 'a removed co-teacher'])('%s', (caller) => {
  const REFUSALS: Record<string, string> = {
    'keep-room': 'host-only',
    'take-item': 'unknown-link',
    'join-class': 'unknown-link',
  };

  it.each(ROUTES.filter((route) => !OF_ONES_OWN.includes(route)))('is refused %s', async (route) => {
    expect(await refusalOf(caller, `desk/${route}`, bodies[route]!)).toBe(REFUSALS[route] ?? 'not-on-desk');
  });

  it('sees nothing of the class on its own desk', async () => {
    expect(JSON.stringify(await who[caller]!.ask('desk/download-desk'))).not.toMatch(/7B|Peña|Rivers/);
  });
});

it.each([
  'change-pupil',
  'replace-card',
  'merge-pupils',
  'delete-pupil',
  'admit',
  'set-due',
  'override',
  'delete-sitting',
])('another desk can’t reach the class by %s on a class of its own', async (route) =>
  expect(await refusalOf('another desk', `desk/${route}`, { ...bodies[route], classId: ownClass })).toBe(
    'not-on-desk',
  ),
);

it.each(['delete-class', 'invite-teacher'])('a co-teacher leaves %s to the owner', async (route) => {
  expect(await refusalOf('a co-teacher', `desk/${route}`, bodies[route]!)).toBe('owner-only');
});

it('a replaced key or card opens nothing', async () => {
  expect(await refusalOf('a stranger', 'desk/enter', { key: lapsed.key })).toBe('unknown-key');
  expect(await refusalOf('a stranger', 'pupil/use-card', { card: lapsed.card })).toBe('unknown-card');
});

it.each(['a stranger', 'another desk', 'a replaced card'])(
  '%s learns no name, and gets no pupil’s seat',
  async (caller) => {
    const { classCode } = term;
    expect(await who[caller]!.ask('pupil/open', { classCode })).toEqual({ state: 'stranger' });
    expect(await refusalOf(caller, 'pupil/seat', { classCode, ...bodies.seat })).toBe('unknown-card');
    expect(await refusalOf(caller, 'pupil/practise', { classCode })).toBe('unknown-card');
  },
);

it('is as it was after all of that', async () => expect(await whole()).toEqual(before));
