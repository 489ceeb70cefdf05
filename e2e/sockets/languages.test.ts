import { INTERFACE_LANGUAGES } from '@gridhall/shared/core/languages';
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { CATALOGUES as REPORTS } from '@gridhall/shared/generated/reportFiles';
import { CATALOGUES as SHEETS } from '@gridhall/shared/generated/sheet';
import { CATALOGUES as PAGES } from '@gridhall/shared/generated/unfurl';
import { nameIn } from '@gridhall/shared/room/names';
import { ANIMALS, TRAITS } from '@gridhall/shared/room/profile';
import { THEME_LANGUAGES } from '@gridhall/shared/themes/ids';
import { parse } from 'csv-parse/sync';
import readExcelFile from 'read-excel-file/node';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createRoom, until } from '../../client/src/headless';
import { hostRoom, seat } from '../support/headless';
import { lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

function ask(path: string, body: object) {
  const headers = { 'Content-Type': 'application/json' };
  return fetch(`${server.url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

describe.each(INTERFACE_LANGUAGES)('in %s', (language) => {
  it('no two generated names are alike', () => {
    const names = ANIMALS.flatMap((animal) =>
      TRAITS.map((trait) => nameIn({ name: '', animal, trait }, language)),
    );
    expect(new Set(names).size).toBe(names.length);
  });

  it('a browser that can’t run the page is told so', async () => {
    const page = await (await fetch(server.url, { headers: { 'Accept-Language': language } })).text();
    for (const sentence of Object.values(PAGES[language].pageText)) expect(page).toContain(sentence);
  });

  it('a report has its headings, its sheets and a pupil’s name', async () => {
    const { value: ticket }: any = await createRoom(server.url, 'class', {
      lesson: lessonOf([UNTIMED_HUNT]),
    } as any);
    const pupil = await seat({ url: server.url, code: ticket.code });
    const report = async (format: string) =>
      Buffer.from(
        await (
          await ask(`rooms/${ticket.code}/report`, { seat: ticket.seat, format, language })
        ).arrayBuffer(),
      );
    const { headings } = REPORTS[language];
    const rows: string[][] = parse(await report('csv'), { bom: true, delimiter: [',', ';'] });
    expect(rows.map(([first]) => first)).toEqual([
      headings.pupil,
      nameIn(pupil.view!.room.members[1]!, language),
    ]);
    const sheets = await readExcelFile(await report('xlsx'));
    expect(sheets.map(({ sheet }) => sheet)).toEqual(Object.values(headings.sheets));
  });

  it('a PDF is worded, or is refused if its font lacks the script', async () => {
    const reply = await ask('pdf', { draft: sampleDraft(), options: { language }, copies: 1 });
    if (language === 'zh')
      return expect(await reply.json()).toMatchObject({ refusal: { code: 'unprintable-script' } });
    const { text } = await extractText(new Uint8Array(await reply.arrayBuffer()));
    expect(text[0]!.normalize('NFKC')).toContain(SHEETS[language].sheet.date);
  });
});

describe.each(THEME_LANGUAGES.slice(2))('the themes in %s', (language) => {
  it.each(['hunt', 'crossword', 'wordrun'] as const)('each make a %s', async (activity) => {
    for (const theme of ['animals', 'food']) {
      const { host } = await hostRoom(server, activity, {
        source: { kind: 'theme', language, theme, met: {} },
        begin: true,
      });
      await until(host, () => tableOf(host).course || tableOf(host).hasFailed);
      const { course } = tableOf(host);
      expect(
        course.list?.length ?? (host.view!.seat.view as any).run.wordsLeft,
        theme,
      ).toBeGreaterThanOrEqual(5);
    }
  });
});

it('refuses a theme that a language lacks', async () => {
  const made = await createRoom(server.url, 'hunt', {
    source: { kind: 'theme', language: 'fr', theme: 'law' },
  });
  expect(made).toEqual({ ok: false, refusal: { code: 'no-such-theme' } });
});
