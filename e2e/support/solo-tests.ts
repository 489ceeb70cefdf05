import { DAY_MS } from '@gridhall/shared/solo/puzzles';
import { exitsOn } from '@gridhall/shared/traps/board';
import { expect, it } from 'vitest';
import { newSecret, until, type Session } from '../../client/src/headless';
import { Device } from './desk';
import { seat as sitDown } from './headless';
import { settled } from './wait';

export const TODAY = Math.floor(Date.now() / DAY_MS);
export const daily = (game: string, day = TODAY, language = 'en') => ({ kind: 'daily', game, day, language });
export const tableOf = (session: Session): any => session.confirmed!.table.view;

/** Someone in a room of their own, or in one that is given. */
export async function lonePlayer(server: { url: string }, ticket?: { code: string; seat: string }) {
  const device = new Device(server);
  const seat = ticket?.seat ?? newSecret();
  const code: string = ticket?.code ?? (await device.post('solo', { seat })).body.code;
  const session = await sitDown({ url: server.url, code, seat });
  const post = (name: string, body = {}) => device.post(`live/${name}?room=${code}`, { seat, ...body });
  const ask = (name: string, body = {}) => device.ask(`live/${name}?room=${code}`, { seat, ...body });
  async function open(puzzle: unknown) {
    const { round } = await ask('solo', { puzzle });
    await until(session, ({ view }) => view!.table.round === round && tableOf(session).course);
    return tableOf(session).course;
  }
  async function play(...commands: unknown[]) {
    for (const command of commands) session.play(command as any);
    await settled(session);
  }
  async function endTry() {
    await play({ type: 'finish' });
    await until(session, ({ confirmed }) => (confirmed!.seat.view as any).records.at(-1)?.review);
  }
  return { code, session, device, post, ask, open, play, endTry };
}

/** What must hold on either database. */
export function keepsSoloPlay(start: () => Promise<{ url: string }>) {
  it('gives everyone the same puzzles on a day, even when they ask at once', async () => {
    const server = await start();
    const players = [await lonePlayer(server), await lonePlayer(server)];
    for (const game of ['board', 'words', 'crossword']) {
      const [one, other] = await Promise.all(players.map((player) => player.open(daily(game))));
      expect({ ...one, startsAt: 0 }).toEqual({ ...other, startsAt: 0 });
    }
  });

  it('shows a challenger’s route only when one’s own tries are over, and erases it with their room', async () => {
    const server = await start();
    const [sender, friend] = [await lonePlayer(server), await lonePlayer(server)];
    const { start: from, board } = await sender.open(daily('board'));
    expect((await sender.post('challenge')).body.refusal).toEqual({ code: 'not-finished' });
    const { move } = exitsOn(board)[from]![0]!;
    await sender.play({ type: 'step', from, move });
    await sender.endTry();
    const { id } = await sender.ask('challenge', { puzzle: daily('board') });
    const { puzzle, result } = await friend.device.ask(`challenges/${id}`);
    expect([puzzle, result.walk]).toEqual([daily('board'), null]);

    await friend.open(puzzle);
    await friend.endTry();
    expect((await friend.ask('results', { challenge: id })).rival).toMatchObject({ walk: null });
    await friend.play({ type: 'reveal' });
    expect((await friend.ask('results', { challenge: id })).rival.walk.route).toBe(move);
    await friend.open({ kind: 'level', level: 1 });
    await friend.endTry();
    expect((await friend.ask('results', { challenge: id })).rival).toBeNull();

    sender.session.send({ type: 'delete' });
    await until(sender.session, ({ denial }) => denial);
    expect((await friend.device.post(`challenges/${id}`)).status).toBe(404);
  });

  it('keeps a half-played board from a careful request, until its try is over', async () => {
    const player = await lonePlayer(await start());
    const isKept = async () =>
      (await player.post('solo', { puzzle: daily('crossword'), isCareful: true })).body.refusal?.code ===
      'half-played';
    const { start: from, board } = await player.open(daily('board'));
    await player.play({ type: 'step', from, move: exitsOn(board)[from]![0]!.move });
    expect(await isKept()).toBe(true);
    await player.endTry();
    expect(await isKept()).toBe(false);
  });

  it('merges two devices’ progress on their desk', async () => {
    const server = await start();
    const [phone, laptop] = [new Device(server), new Device(server)];
    await phone.ask('desk/create');
    await laptop.ask('desk/enter', await phone.ask('desk/show-key'));
    const merge = (device: Device, stars: object) =>
      device.ask('desk/sync-progress', { progress: { days: {}, bests: {}, stars } });
    await Promise.all([merge(phone, { 1: 3, 2: 1 }), merge(laptop, { 2: 2 })]);
    expect((await merge(phone, {})).stars).toEqual({ 1: 3, 2: 2 });
  });
}
