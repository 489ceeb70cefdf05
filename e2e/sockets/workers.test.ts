import { availableParallelism } from 'node:os';
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { range } from '@gridhall/shared/core/lists';
import { arrange } from '@gridhall/shared/wordsearch/arrange/arrange';
import { draftWith, square, wordsTotalling } from '@gridhall/shared/wordsearch/testing/drafts';
import { expect, it } from 'vitest';
import { until } from '../../client/src/headless';
import { post } from '../../client/src/headless/http';
import { farCellWorkbook, repeatingWorkbook, workbookOf } from '../../server/src/files/testing/office-files';
import { hostRoom } from '../support/headless';
import { ownServer } from '../support/own-server';
import { lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import type { TestServer } from '../support/server';

async function upload({ url }: TestServer, file: BlobPart) {
  const result = await post<any>(new URL('api/text', url), new Blob([file]));
  return result.ok ? result.value.text : result.refusal;
}

function ask(
  { url }: TestServer,
  path: string,
  body: object,
  room: string,
  signal: AbortSignal | null = null,
) {
  const headers = { 'Content-Type': 'application/json', Referer: `${url}r/${room}` };
  return fetch(`${url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body), signal });
}

async function jobsOn({ url }: TestServer) {
  return Number(/^gridhall_jobs (\d+)/m.exec(await (await fetch(`${url}metrics`)).text())![1]);
}

function classSetOfPosters() {
  const made: any = arrange(draftWith(wordsTotalling(1400, ''), square(50)), { seed: '', sizing: 'fixed' });
  return { draft: made.value.draft, copies: 40 };
}

it('refuses small files that would make huge text', async () => {
  const server = await ownServer();
  expect(await upload(server, farCellWorkbook())).toMatchObject({ code: 'workbook-too-large' });
  expect(await upload(server, repeatingWorkbook(10_000, 'a'.repeat(32_000)))).toMatchObject({
    code: 'too-much-text',
  });
});

it('stops a job at its limit of memory, and does the next', async () => {
  const server = await ownServer('--limit', 'job-megabytes=32');
  const tall = workbookOf('<row><c r="D1000000"><v>1</v></c></row>');
  expect(await upload(server, tall)).toEqual({ code: 'out-of-memory', maxMegabytes: 32 });
  expect(await upload(server, repeatingWorkbook(2, 'cat'))).toBe('cat\ncat');
});

it('stops an upload, a PDF and a table’s puzzle at their limits of time', async () => {
  const server = await ownServer('--limit', 'file-seconds=0.001,job-seconds=0.002');
  expect(await upload(server, 'cat')).toEqual({ code: 'took-too-long', maxSeconds: 0.001 });
  const pdf = await ask(server, 'pdf', { draft: sampleDraft() }, 'AAAAAA');
  expect([pdf.status, await pdf.json()]).toEqual([
    422,
    { refusal: { code: 'took-too-long', maxSeconds: 0.002 } },
  ]);
  const { host } = await hostRoom(server, 'hunt', { source: { kind: 'theme', language: 'en' }, begin: true });
  await until(host, () => tableOf(host).hasFailed);
});

it('serves others while one room’s PDFs fill the workers, and drops those when it hangs up', async () => {
  const server = await ownServer('--metrics');
  const { ticket } = await hostRoom(server, 'class', { lesson: lessonOf([UNTIMED_HUNT]) });
  const [order, count, hangUp] = [
    classSetOfPosters(),
    Math.min(availableParallelism() + 2, 14),
    new AbortController(),
  ];
  const printing = Promise.allSettled(
    range(count).map(() => ask(server, 'pdf', order, 'AAAAAA', hangUp.signal)),
  );
  await expect.poll(() => jobsOn(server)).toBe(count);

  const report = await ask(server, `rooms/${ticket.code}/report`, { ...ticket, format: 'csv' }, ticket.code);
  const sheet = await ask(server, 'pdf', { draft: sampleDraft() }, 'BBBBBB');
  expect([report.status, sheet.status, await jobsOn(server)]).toEqual([200, 200, count]);
  hangUp.abort();
  await printing;
  await expect.poll(() => jobsOn(server)).toBe(0);
});
