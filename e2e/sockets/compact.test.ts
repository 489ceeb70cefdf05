import { emptyParcel, packedJson, Packer } from '@gridhall/shared/protocol/packing';
import { COLOURS } from '@gridhall/shared/room/profile';
import { expect, it } from 'vitest';
import { newSecret, until, type Session } from '../../client/src/headless';
import { bareSocket } from '../support/bare-socket';
import { add, hostRoom, labels, seat } from '../support/headless';
import { ownServer } from '../support/own-server';
import { begun, find, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { settled } from '../support/wait';

const AS_BROWSER = { compact: true, fewMembers: true };
const idsKnownTo = ({ confirmed }: Session) => confirmed!.room.members.map(({ id }) => id);

function packedBy(packer: Packer, number: number, label: string) {
  const parcel = emptyParcel();
  packer.pack('command', [number, { type: 'play', round: 1, command: add(label) }], parcel);
  return JSON.parse(packedJson(parcel.digits, parcel.literals));
}

it('gives one seat the same views, cues and refusals in either form, across a pause and a latecomer', async () => {
  const { host, ticket } = await hostRoom(await ownServer(), 'class', { lesson: lessonOf([UNTIMED_HUNT]) });
  const own = { ...ticket, seat: newSecret() };
  const [plain, compact] = [await seat(own), await seat(own, { compact: true })];
  const heard = [plain, compact].map((session) => {
    const all: unknown[] = [];
    session.on({ cue: (cue) => all.push(cue), refused: (refusal) => all.push(refusal) });
    return all;
  });
  host.teach({ type: 'next', runs: 0 });
  await begun(compact, 'hunt');
  const [one, other] = tableOf(compact).course.list;
  find(compact, one.text);
  await settled(compact);
  await seat({ ...ticket, seat: newSecret() }, { compact: true });
  for (const paused of [true, false]) {
    host.teach({ type: 'pause', paused });
    await until(compact, ({ view }) => (view!.room.classroom!.phase === 'paused') === paused);
  }
  find(compact, other.text);
  await settled(compact);
  for (const session of [plain, compact]) {
    session.send({ type: 'delete' });
    await settled(session);
  }
  expect(compact.confirmed).toEqual(plain.confirmed);
  expect(heard[1]).toEqual(heard[0]);
  expect(heard[0]).toMatchObject([{ type: 'found' }, { type: 'found' }, { code: 'host-only' }]);
});

it.each(['websocket', 'polling'])('keeps packed and plain commands in order, by %s', async (transport) => {
  const server = await ownServer();
  const { host, ticket } = await hostRoom(server, 'build', {});
  const bare = bareSocket(server.url, ticket.code, { compact: true }, { transports: [transport] });
  expect((await bare.first('welcome')).compact).toBe(true);
  const [packer, words] = [new Packer(), ['ant', 'bee', 'cow', 'dog', 'elk', 'fox', 'gnu', 'hen']];
  words.forEach((label, index) => {
    const number = index + 1;
    if (index % 3 !== 1) bare.socket.emit('c', packedBy(packer, number, label));
    else
      bare.socket.emit('command', {
        stream: 'bare',
        number,
        command: { type: 'play', round: 1, command: add(label) },
      });
  });
  await expect.poll(() => labels(host.view)).toEqual(words);
  await bare.first('f');
  expect(bare.all('frame')).toEqual([]);
});

it('calls a packed command that makes no sense unreadable, and carries on', async () => {
  const server = await ownServer();
  const { host, ticket } = await hostRoom(server, 'build', {});
  const bare = bareSocket(server.url, ticket.code);
  expect(await bare.first('welcome')).not.toHaveProperty('compact');
  const bad = [null, 7, {}, [], '', 'C', '€', 'g'.repeat(5000), ['AC', 5], ['ACD', ['command', [0, null]]]];
  for (const message of bad) bare.socket.emit('c', message);
  bare.socket.emit('c', packedBy(new Packer(), 1, 'ant'));
  await expect.poll(() => labels(host.view)).toEqual(['ant']);
  await expect.poll(() => bare.all('unreadable')).toEqual(bad.map(() => ({ code: 'malformed', field: 'c' })));
});

it('tells a pupil who asks for few members of their teacher and their group, and keeps those up to date', async () => {
  const { host, ticket } = await hostRoom(await ownServer(), 'class', {
    lesson: lessonOf([UNTIMED_HUNT], 2),
  });
  const pupils: Session[] = [];
  while (pupils.length < 4) pupils.push(await seat({ ...ticket, seat: newSecret() }, AS_BROWSER));
  const [first, second] = pupils as [Session, Session];
  const program = await seat({ ...ticket, seat: newSecret() }, { compact: true });
  expect([first, pupils[3]!, program].map(idsKnownTo)).toEqual([
    [0, 1, 2],
    [0, 3, 4],
    [0, 1, 2, 3, 4, 5],
  ]);

  const animal = second.view!.room.members[2]!.animal === 'cat' ? 'dog' : 'cat';
  second.send({ type: 'set-profile', profile: { animal } });
  await until(first, ({ view }) => view!.room.members[2]!.animal === animal);
  const last = pupils[3]!;
  last.send({ type: 'set-profile', profile: { colour: COLOURS[0] } });
  expect(last.view!.room.members).toMatchObject([{ id: 0 }, { id: 3 }, { id: 4, colour: COLOURS[0] }]);
  host.teach({ type: 'set-group', member: 5, group: 0 });
  await expect.poll(() => idsKnownTo(first)).toEqual([0, 1, 2, 5]);
  host.teach({ type: 'configure', settings: { sharedDevices: true } });
  await expect.poll(() => idsKnownTo(first)).toEqual([0, 1, 2, 3, 4, 5]);
  const sharer = await seat({ ...ticket, seat: newSecret() }, AS_BROWSER);
  await seat({ ...ticket, seat: newSecret() }, AS_BROWSER);
  for (const pupil of [first, sharer])
    await expect.poll(() => idsKnownTo(pupil)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});
