import { expect, it, onTestFinished } from 'vitest';
import { add, labels } from '../support/headless';
import { ownServer } from '../support/own-server';
import { begun, classSeatOf, find, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
// This is `gridhall/client` as e3f4192 built it. If a test here fails, mend the server.
import { createRoom, joinRoom, until } from './clients/e3f4192.js';

async function seat(ticket: object) {
  const session = joinRoom(ticket);
  onTestFinished(() => session.close());
  await until(session, ({ view }: any) => view);
  return session;
}

async function hostAndFriend(activity: string, setup: object) {
  const { url } = await ownServer();
  const { value: ticket } = await createRoom(url, activity, setup);
  const [host, friend] = [await seat(ticket), await seat({ url, code: ticket.code })];
  await until(host, ({ view }: any) => view.room.members.length === 2);
  return { host, friend, ticket };
}

const saved = (session: any) => until(session, ({ status }: any) => status === 'saved');

it('builds a puzzle, hears of a refusal, and hunts the puzzle', async () => {
  const { host, friend } = await hostAndFriend('build', {});
  const refusals: string[] = [];
  friend.on({ refused: ({ code }: any) => refusals.push(code) });
  host.play(add('lava'));
  await until(friend, ({ view }: any) => labels(view).length === 1);
  friend.play(add('magma'));
  friend.play({ ...add('lava'), id: 'again' });
  await saved(friend);
  expect([labels(friend.view), refusals]).toEqual([['lava', 'magma'], ['duplicate-word']]);

  host.play({ type: 'arrange' });
  await until(host, () => tableOf(host).draft.words.filter(({ placement }: any) => placement).length === 2);
  host.start('hunt', { source: { kind: 'table' }, settings: { mode: 'together' }, begin: true });
  await Promise.all([begun(host, 'hunt'), begun(friend, 'hunt')]);
  find(host, 'lava');
  find(friend, 'magma');
  await expect.poll(() => [tableOf(host).phase, tableOf(friend).phase]).toEqual(['over', 'over']);
});

it.each(['scramble', 'classic', 'plan', 'fog'])('races in %s', async (mode) => {
  const { host, friend } = await hostAndFriend('race', { settings: { mode, board: 'starter' } });
  host.play({ type: 'begin' });
  await begun(friend, 'race');
  const own = () => friend.view.seat.view.own;
  const { at } = own();
  const move = at < 5 ? 'D' : 'U';
  friend.play(mode === 'plan' ? { type: 'plan', text: move, ready: true } : { type: 'step', from: at, move });
  const foreseen = own();
  await saved(friend);
  expect(own()).toMatchObject({ at: foreseen.at, moves: foreseen.moves, plan: foreseen.plan });

  host.play({ type: 'end' });
  await until(friend, () => tableOf(friend).phase === 'over');
  expect(friend.view.seat.view.records).toMatchObject([{ mode, runs: [{ route: '' }, { route: move }] }]);
});

it('teaches a class, and gets its report', async () => {
  const { host, friend, ticket } = await hostAndFriend('class', { lesson: lessonOf([UNTIMED_HUNT], 1) });
  host.teach({ type: 'next', runs: 0 });
  await begun(friend, 'hunt');
  find(friend, 'magma');
  await until(host, () => classSeatOf(host).tables[0]?.summary.players[0]?.score === 1);
  host.teach({ type: 'end' });
  await saved(host);
  const reply = await fetch(`${ticket.url}api/rooms/${ticket.code}/report`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ seat: ticket.seat, format: 'json', language: 'en' }),
  });
  expect(await reply.json()).toMatchObject({ pupils: [{ rounds: [{ score: 1 }] }] });
});
