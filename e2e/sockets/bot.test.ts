import { execFile, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { until } from '../../client/src/headless';
import { drawn } from '../../shared/src/activities/race/testing/boards';
import { hostRoom, labels } from '../support/headless';
import { ownServer } from '../support/own-server';

it('runs the example bot, which takes every item and no trap', async () => {
  const server = await ownServer();
  const setup = { board: drawn('Sx*', '...', '*x*'), settings: { mode: 'classic', moves: 12 } };
  const { host, ticket } = await hostRoom(server, 'race', setup);
  const bot = spawn(process.execPath, ['examples/bot.js', `${server.url}r/${ticket.code}`]);
  onTestFinished(() => void bot.kill());
  await until(host, ({ view }) => view!.room.members[1]?.name === 'Example bot');
  host.play({ type: 'begin' });
  const botsRun = () => (host.view!.table.view as any).racers.find(({ member }: any) => member === 1);
  await until(host, () => botsRun()?.isFinished);
  expect(botsRun().score).toBe(30);
});

it('runs the protocol page’s program as it is printed', async () => {
  const server = await ownServer();
  const { host, ticket } = await hostRoom(server, 'build', {});
  const program = /```js\n(import \{ io \}[^]*?)```/.exec(
    readFileSync('docs/developing/protocol.md', 'utf8'),
  )![1]!;
  const ours = program.replace('http://localhost:3000', server.url).replace('CODE', ticket.code);
  await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', ours]);
  await expect.poll(() => labels(host.view)).toEqual(['robot']);
});
