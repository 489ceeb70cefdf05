import { join } from 'node:path';
import { openingOfLevel } from '@gridhall/shared/trail/opening';
import Database from 'libsql';
import { expect, it } from 'vitest';
import { createRoom, joinRoom, until } from '../../client/src/headless';
import { ownServer } from '../support/own-server';
import { daily, keepsSoloPlay, lonePlayer, tableOf, TODAY } from '../support/solo-tests';

keepsSoloPlay(() => ownServer());

it('needs no password, and is no way round it', async () => {
  const server = await ownServer('--password', 'sesame');
  const { code, open, session, play, post } = await lonePlayer(server);
  expect((await open({ kind: 'level', level: 1 })).budget).toBe(2);
  const refusal = new Promise((refused) => session.on({ refused }));
  session.send({ type: 'set-lock', locked: false });
  expect(await refusal).toEqual({ code: 'solo-room' });
  const friend = joinRoom({ url: server.url, code });
  await until(friend, ({ denial }) => denial);
  expect(friend.denial).toEqual({ code: 'room-locked' });

  session.start('wordrun', {
    source: { kind: 'list', title: '', language: 'en', entries: [{ label: 'mine' }] },
    begin: true,
  });
  await until(session, ({ view }) => view!.table.activity === 'wordrun');
  await play({ type: 'end' });
  expect((await post('challenge')).body.refusal).toEqual({ code: 'solo-room' });
});

it('serves a day as it was stored, whatever this version would make', async () => {
  const server = await ownServer();
  await (await lonePlayer(server)).open(daily('board'));
  await server.kill('SIGTERM');
  const database = new Database(join(server.dataDir, 'gridhall.db'));
  expect(database.prepare('update days set body = ?').run(JSON.stringify(openingOfLevel(1))).changes).toBe(1);
  database.close();
  await server.start();
  expect((await (await lonePlayer(server)).open(daily('board', TODAY, 'es'))).board.size).toEqual({
    rows: 3,
    cols: 3,
  });
});

it('carries on with a puzzle that is asked for again, and sends no answer to a crossword', async () => {
  const { open, session } = await lonePlayer(await ownServer());
  const course = await open(daily('crossword'));
  expect(await open(daily('crossword'))).toEqual(course);
  expect(JSON.stringify(session.confirmed)).not.toMatch(/"(draft|label|filler)":/);
  expect(await open(daily('crossword', TODAY, 'es'))).not.toEqual(course);
});

it('gives a day’s words their own settings, and tells the device which it has met', async () => {
  const { open, session, play, ask } = await lonePlayer(await ownServer());
  session.start('hunt', { settings: { timeLimit: 30, bots: ['hard'] } });
  await until(session, ({ confirmed }) => confirmed!.table.activity === 'hunt');
  await open(daily('words'));
  expect(tableOf(session).settings).toMatchObject({ timeLimit: null, bots: [] });
  expect((await ask('results')).met).toBeNull();
  await play({ type: 'end' });
  expect((await ask('results')).met.places).toHaveLength(8);
});

it('refuses days that have not come, or are long gone, and names the cause', async () => {
  const { post } = await lonePlayer(await ownServer());
  const refusalOf = async (puzzle: unknown) => (await post('solo', { puzzle })).body.refusal;
  expect(await refusalOf(daily('board', TODAY + 3))).toEqual({ code: 'day-not-yet' });
  expect(await refusalOf(daily('board', 1))).toEqual({ code: 'day-too-old', days: 730 });
  expect(await refusalOf({ kind: 'level', level: 61 })).toMatchObject({
    code: 'malformed',
    field: 'puzzle.level',
  });
  expect(await refusalOf({ kind: 'challenge', id: 'nothing' })).toEqual({ code: 'challenge-not-found' });
});

const theme = { source: { kind: 'theme', language: 'es', met: {} } };
it.each([
  ['hunt', theme],
  ['crossword', theme],
  ['wordrun', theme],
  ...['classic', 'plan', 'fog', 'scramble'].map((mode) => ['race', { settings: { mode } }]),
] as [any, any][])('sends a finished %s of %j as a challenge on the same puzzle', async (activity, setup) => {
  const server = await ownServer();
  const sender = await lonePlayer(server, ((await createRoom(server.url, activity, {})) as any).value);
  sender.session.start(activity, { ...setup, begin: true });
  await until(sender.session, () => tableOf(sender.session).course);
  const played = tableOf(sender.session).course;
  await sender.play({ type: 'end' });
  await expect.poll(async () => (await sender.ask('results')).own).not.toBeNull();
  // What it claims to have been is checked.
  const { id } = await sender.ask('challenge', { puzzle: daily('board') });

  const friend = await lonePlayer(server);
  const { puzzle } = await friend.device.ask(`challenges/${id}`);
  expect(puzzle).toEqual({ kind: 'challenge', id });
  const course = await friend.open(puzzle);
  const essence = ({ cells, list, budget, board, wordCount }: any) =>
    activity === 'wordrun' ? { wordCount } : { cells, list, budget, tiles: board?.tiles };
  expect(essence(course)).toEqual(essence(played));
  await friend.play({ type: 'end' });
  await expect.poll(async () => (await friend.ask('results')).own).not.toBeNull();
  if (tableOf(friend.session).practice) await friend.play({ type: 'reveal' });
  // A rival's result comes only for the very same puzzle.
  expect((await friend.ask('results', { challenge: id })).rival).toMatchObject({ score: 0 });
});

it('unfurls a link by its kind alone, and can be put on a home screen', async () => {
  const { url } = await ownServer();
  const tagsAt = async (path: string, language = 'en') => {
    const page = await (await fetch(url + path, { headers: { 'Accept-Language': language } })).text();
    return Object.fromEntries(
      [...page.matchAll(/property="(.+?)" content="(.*?)"/g)].map((match) => match.slice(1)),
    );
  };
  const tags = await tagsAt('r/KQ7M4X');
  expect(tags['og:title']).toBe('Join my game on Gridhall');
  expect((await tagsAt('x/anything', 'es-MX'))['og:title']).toBe('Un reto de Gridhall: ¿lo superas?');
  const { icons } = (await (await fetch(`${url}manifest.webmanifest`)).json()) as any;
  for (const picture of [tags['og:image'], ...icons.map(({ src }: any) => url + src)])
    expect((await fetch(picture)).headers.get('content-type')).toBe('image/png');
});
