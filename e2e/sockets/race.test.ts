import { afterEach, beforeEach, expect, it } from 'vitest';
import { isShowing, until, type Session, type Ticket } from '../../client/src/headless';
import { drawn } from '../../shared/src/activities/race/testing/boards';
import type { Move } from '../../shared/src/traps/board';
import { bareSocket } from '../support/bare-socket';
import { hostRoom, seat } from '../support/headless';
import { TestServer } from '../support/server';

let server: TestServer;
beforeEach(async () => void (server = await new TestServer().start()));
afterEach(async () => {
  await server.dispose();
  expect(server.log).toBe('');
});

const SEED = 'a-secret-seed';
const BOARD = drawn('S...*', '.....', '..x..', '.....', '*..x*');

function sight({ confirmed }: Session) {
  if (!confirmed || !isShowing(confirmed, 'race')) throw new Error('Not a race');
  return { table: confirmed.table.view, seat: confirmed.seat.view };
}

/** Takes a seat, and keeps everything that is sent to it, as it came off the wire. */
async function listener({ code }: Ticket) {
  const line = bareSocket(server.url, code);
  await line.first('welcome');
  return () => JSON.stringify(line.heard);
}

async function started(host: Session) {
  host.play({ type: 'begin' });
  await expect.poll(() => host.now() >= (sight(host).table.course?.startsAt ?? Infinity)).toBe(true);
}

async function walk(session: Session, route: string) {
  for (const move of route) {
    session.play({ type: 'step', from: sight(session).seat.own!.at, move: move as Move });
    await until(session, ({ status }) => status === 'saved');
  }
}

it('sends no trap, seed, or rival’s route or position in Fog, until the round is over', async () => {
  const { ticket, host } = await hostRoom(server, 'race', {
    settings: { mode: 'fog' },
    board: BOARD,
    seed: SEED,
  });
  const rival = await listener(ticket);
  await started(host);
  await walk(host, 'DDRR');
  expect(sight(host).seat.own).toMatchObject({ at: 12, score: -10 });
  const watcher = await listener(ticket);
  await expect.poll(rival).toContain('"score"],-10');

  for (const heard of [rival(), watcher()]) {
    expect(heard).toContain('"item"');
    expect(heard).not.toMatch(new RegExp(`"trap"|${SEED}|"[UDLR]+"|"at"\\],\\d|"at":[1-9]`));
  }
  host.play({ type: 'end' });
  await expect.poll(rival).toContain('"DDRR"');
  expect(rival()).toContain('"trap"');
  expect(rival()).not.toContain(SEED);
});

it('sends no seed, par route or rival’s route in Plan, until they are played', async () => {
  const { ticket, host } = await hostRoom(server, 'race', {
    settings: { mode: 'plan', bots: ['hard'] },
    board: BOARD,
    seed: SEED,
  });
  const rival = await listener(ticket);
  await started(host);
  host.play({ type: 'plan', text: '4(R)', ready: true });
  await until(
    host,
    () =>
      sight(host).table.par && sight(host).table.racers.filter(({ isFinished }) => isFinished).length === 2,
  );
  const watcher = await listener(ticket);
  await expect.poll(() => rival().match(/"isFinished"\],true/g)).toHaveLength(2);

  for (const heard of [rival(), watcher()]) expect(heard).not.toMatch(new RegExp(`${SEED}|4\\(R|"[UDLR]+"`));
  host.play({ type: 'end' });
  await expect.poll(rival).toContain('"RRRR"');
});

it('gives two rooms with one seed the same board, and lets a latecomer race on it', async () => {
  const setup = {
    settings: { mode: 'classic', lateJoin: true, liveStandings: false },
    seed: SEED,
    begin: true,
  };
  const [one, other] = [await hostRoom(server, 'race', setup), await hostRoom(server, 'race', setup)];
  for (const { host } of [one, other]) await until(host, () => sight(host).seat.own);
  const late = await seat(other.ticket);
  expect(sight(late).table.course!.board).toEqual(sight(one.host).table.course!.board);
  expect(sight(late)).toMatchObject({
    table: { racers: [] },
    seat: { own: { score: 0, isFinished: false } },
  });
});
