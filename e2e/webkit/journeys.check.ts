import { THEMES } from '@gridhall/shared/themes/themes';
import { Key } from 'selenium-webdriver';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { endsOf } from '../support/letters';
import { TestServer } from '../support/server';
import { WebKitWindow } from './window';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const visit = (path = '') => WebKitWindow.open(server.url + path);
const wordFor = (text: string) =>
  THEMES.en.flatMap(({ entries }) => entries).find(({ clue }) => text.includes(clue!))!.label;

async function mark(page: WebKitWindow, word: string) {
  const rows = (await page.texts('[role=row]')).map((row) => row.replace(/\s/g, ''));
  const [row, col, lastRow, lastCol] = endsOf(rows, word);
  await page.pressCell(row, col);
  await page.pressCell(lastRow, lastCol);
}

it('two friends build a puzzle and hunt it, through a restart', async () => {
  const ana = await visit();
  await ana.press('Make a puzzle');
  await ana.pressCell(1, 1);
  await ana.type('p');
  await ana.type('izza', Key.ENTER);
  const ben = await WebKitWindow.open(await ana.driver.getCurrentUrl());
  await expect.poll(async () => (await ben.texts('[role=row]'))[0]?.replace(/\s/g, '')).toBe('PIZZA');
  await server.kill();
  await server.start();
  await ana.press('Play it');
  await ben.playing('[data-progress]');
  await mark(ben, 'pizza');
  await expect.poll(() => ana.texts('h2')).toContain('All found!');
});

it('a cup opens with a Scramble, which the arrow keys steer', async () => {
  const page = await visit();
  await page.press('Play with friends');
  await page.press('Start the cup');
  await page.playing('.track [data-token=own]');
  const placeOf = async () => (await page.find('[data-token=own]')).getAttribute('data-at');
  const start = await placeOf();
  await page.type(start.startsWith('1,') ? Key.ARROW_DOWN : Key.ARROW_UP);
  await page.type(start.endsWith(',1') ? Key.ARROW_RIGHT : Key.ARROW_LEFT);
  await expect.poll(placeOf).not.toBe(start);
});

it('today’s crossword takes a word, and keeps it through a reload', async () => {
  const page = await visit('today/crossword');
  await page.playing('[data-clue]');
  await (await page.find('[data-clue]')).click();
  await page.type(wordFor((await page.texts('[data-clue]'))[0]!));
  await page.find('[data-status=saved]');
  await page.driver.navigate().refresh();
  await expect.poll(async () => (await page.texts('[data-progress]')).join()).toMatch(/^1 of/);
});

it('a teacher starts a lesson, and sees a pupil’s find', async () => {
  const teacher = await visit('class');
  await teacher.press('Vocabulary');
  const pupil = await visit(`r/${await (await teacher.find('[data-code]')).getAttribute('data-code')}`);
  await pupil.find('.hall');
  await teacher.press('Start');
  await pupil.playing('[data-progress]');
  await mark(pupil, wordFor((await pupil.texts('.chip bdi'))[0]!));
  await expect.poll(async () => (await teacher.texts('main')).join()).toContain('1 of 16');
});

it('Python runs a task’s example', async () => {
  const page = await visit('code');
  await page.press('Run the example');
  await expect.poll(async () => (await page.texts('main')).join()).toContain('The example: you gave 0');
});
