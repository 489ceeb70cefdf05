import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { expect, it } from 'vitest';
import { publishPuzzle, visitPuzzle } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { add, hostRoom, labels, seat } from '../support/headless';
import { ownServer } from '../support/own-server';
import { settled } from '../support/wait';

async function backUpWhilePlaying() {
  const server = await ownServer('--limit', 'commands=100000');
  const { host, ticket } = await hostRoom(server, 'build', {});
  const published: any = await publishPuzzle(server.url, sampleDraft());
  host.play({ ...add('year'), label: 'año' });
  await settled(host);

  const file = join(server.dataDir, 'rooms.jsonl.gz');
  let outcome;
  void runGridhall(['backup', file, '--data', server.dataDir]).then((result) => (outcome = result));
  for (let turn = 0; !outcome; turn++) {
    host.send({ type: 'set-lock', locked: turn % 2 === 0 });
    await settled(host);
  }
  expect(outcome).toMatchObject({ code: 0, stderr: expect.stringMatching(/^Saved 1 room and 1 play link/) });
  return { server, file, ticket, puzzle: published.value.id };
}

it('backs up while serving, and restores rooms, seats and play links elsewhere', async () => {
  const { file, ticket, puzzle } = await backUpWhilePlaying();
  const other = await ownServer();
  const restore = () => runGridhall(['restore', '-', '--data', other.dataDir], { input: readFileSync(file) });
  expect((await restore()).stderr).toContain('another Gridhall is using it');
  await other.kill();
  expect((await restore()).code).toBe(0);
  expect((await restore()).stderr).toContain(`it already has a room ${ticket.code}`);

  await other.start();
  const host = await seat({ ...ticket, url: other.url });
  expect([labels(host.view), host.view!.seat.directs]).toEqual([['año'], true]);
  expect((await visitPuzzle(other.url, puzzle)).ok).toBe(true);
});

it('loads nothing from a backup that isn’t whole, and says what is wrong with it', async () => {
  const { server, file } = await backUpWhilePlaying();
  const bytes = readFileSync(file);
  const lines = String(gunzipSync(bytes)).split('\n');
  const data = join(server.dataDir, 'other');
  for (const [content, cause] of [
    [bytes.subarray(0, -20), 'it is damaged'],
    [gzipSync(lines.toSpliced(2, 1).join('\n')), 'part of it is missing'],
    [gzipSync(lines.with(2, '{"kind":"commit"}').join('\n')), 'line 3 is damaged'],
    [gzipSync('{"kind":"gridhall-backup","format":99}\n'), 'a newer version'],
    [gzipSync('word,clue\n'), 'not a Gridhall backup'],
  ] as const) {
    const { code, stderr } = await runGridhall(['restore', '-', '--data', data], { input: content });
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(`^gridhall: .*${cause}.*Nothing was loaded.\n$`),
    ]);
  }
  expect((await runGridhall(['restore', file, '--data', data])).code).toBe(0);
});

it('won’t write a backup over the database', async () => {
  const { dataDir } = await ownServer();
  const { code, stderr } = await runGridhall(['backup', join(dataDir, 'gridhall.db'), '--data', dataDir]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('is the database itself')]);
});

it('keeps an earlier backup when there is nothing to back up', async () => {
  const { dataDir } = await ownServer();
  const [file, typo] = [join(dataDir, 'earlier.jsonl.gz'), join(dataDir, 'typo')];
  writeFileSync(file, 'earlier');
  expect((await runGridhall(['backup', file, '--data', typo])).stderr).toContain('holds no Gridhall data');
  expect([readFileSync(file, 'utf8'), existsSync(typo)]).toEqual(['earlier', false]);
});
