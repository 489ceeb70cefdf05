import { sampleCrossword } from '@gridhall/shared/crosswords/testing/sample';
import type { Page } from '@playwright/test';
import { createRoom, publishPuzzle } from '../client/src/headless';
import { expectAccessible } from './support/accessible';
import { BUILD, gridRows, typeWord, wordBox } from './support/builder';
import { hostClass, moveOn } from './support/classroom';
import { download } from './support/download';
import { button, cell, dialog, doubleTap, openRoom, reconnecting, saved } from './support/room';
import type { TestServer } from './support/server';
import { expect, PHONE, test } from './support/test';
import { ABOVE_KEYBOARD, clueOn, solve, solving } from './support/words';

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const HOUSE = {
  kitchen: 'cocina',
  house: 'casa',
  child: 'niño',
  roof: 'techo',
  door: 'puerta',
  floor: 'suelo',
  window: 'ventana',
  chair: 'silla',
};

async function check(page: Page, screen: string) {
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`), animations: 'disabled' });
  await expectAccessible(page, screen);
}

async function sampleRoom(server: TestServer, settings = {}) {
  const { value }: any = await createRoom(server.url, 'crossword', {
    source: { kind: 'draft', draft: sampleCrossword() },
    settings,
  });
  return `/r/${value.code}#seat=${value.seat}`;
}

test('two phones build a crossword and solve it together, and no frame holds an answer early @long', async ({
  visitor,
}) => {
  const ana = await visitor('/', SMALL);
  const link = await openRoom(ana, BUILD);
  const ben = await visitor(link, SMALL);
  await ana.getByRole('radio', { name: 'Crossword' }).check();
  await expect(ben.getByRole('radio', { name: 'Crossword' })).toBeChecked();
  await button(ana, 'Use a theme, list or file').tap();
  await ana.getByLabel('Your words').fill(
    Object.entries(HOUSE)
      .slice(0, -1)
      .map(([clue, word]) => `${word}\t${clue}`)
      .join('\n'),
  );
  await button(ana, 'Make the puzzle').tap();
  await expect(ben.getByText('7/7')).toBeVisible();
  await button(ben, /^Words/).tap();
  await dialog(ben).getByRole('textbox').fill('silla');
  await ben.keyboard.press('Enter');
  await button(dialog(ben), 'Arrange for me').tap();
  await expect(dialog(ben)).toContainText('No clue yet: silla');
  await button(ana, 'Play it').tap();
  await expect(dialog(ana)).toContainText('No clue yet: silla');
  await button(ana, 'Keep building').tap();
  await button(ben, 'Edit silla').tap();
  await dialog(ben).getByLabel('Clue').fill('chair');
  await button(ben, 'Save').tap();
  await saved(ben);
  await expect(ana.locator('[data-number]').first()).toHaveText('1');
  await expect(wordBox(ana)).toBeVisible();
  await check(ana, 'builder');

  await button(ana, 'Play it').tap();
  await solving(ana, ben);
  const frames: string[] = [];
  const cai = await visitor(link, {
    ...SMALL,
    before: async (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
      ),
  });
  await solving(cai);
  await check(ana, 'solving');
  await ana.setViewportSize(ABOVE_KEYBOARD);
  const first = HOUSE[(await clueOn(ana).textContent()) as 'roof'];
  await clueOn(ana).tap();
  await ana.keyboard.type(first.slice(0, 2));
  await expect.poll(async () => (await gridRows(cai)).join()).toContain(first.slice(0, 2).toUpperCase());
  await expect(cai.locator('[data-cursor]')).toHaveCount(2);
  for (const part of [clueOn(ana), button(ana, 'Reveal'), ana.locator('.ring:not([data-cursor])')])
    await expect(part).toBeInViewport({ ratio: 0.9 });
  await check(ana, 'keyboard');
  expect(frames.join()).toContain('kitchen');
  expect(frames.join()).not.toMatch(new RegExp(Object.values(HOUSE).join('|'), 'i'));

  await ana.keyboard.type(first.slice(2));
  await expect(ben.locator('[data-progress]')).toContainText('1 of 8');
  await solve(ben, HOUSE, 3);
  await check(cai, 'friends');
  await solve(ana, HOUSE);
  await expect(ben.getByRole('heading', { name: 'All solved!' })).toBeVisible();
  await expect(ben.getByRole('listitem').filter({ hasText: 'kitchen' })).toContainText('cocina');
  await check(ben, 'results');
});

test('takes a keyboard that composes, extra letters, taps that turn, hints, and letters typed offline', async ({
  visitor,
  server,
}) => {
  const page = await visitor(await sampleRoom(server, { wordBank: true }), SMALL);
  await check(page, 'lobby');
  await button(page, 'Start the crossword').tap();
  await solving(page);
  await expect(page.getByRole('list', { name: 'Word bank' })).toHaveText(/casa\s*cocina\s*niño/);
  await cell(page, 1, 1).tap();
  await expect(clueOn(page)).toHaveText('house');

  // As Android does: the whole word so far, again and again, and no key named.
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ['c', 'co', 'cos', 'co', 'c', 'ca', 'cax'])
    await keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await keyboard.send('Input.insertText', { text: 'cax' });
  await expect.poll(() => gridRows(page)).toEqual(['C_____', 'A_____', 'X_____', '______']);
  await button(page, 'Check').tap();
  await expect(page.locator('[data-news]')).toHaveText('1 letter is wrong.');
  await page.keyboard.press('Backspace');
  await doubleTap(button(page, 'Reveal'));
  await expect(cell(page, 3, 1)).toHaveText('S');
  await expect(page.locator('[data-typing]')).toBeFocused();

  await server.kill();
  await reconnecting(page);
  await cell(page, 1, 5).tap();
  await page.keyboard.type('ni');
  await button(page, 'Ñ').tap();
  await page.keyboard.type('ó');
  await expect(page.locator('[data-news]')).toHaveText('Offline. Your letters are kept.');
  await server.start();
  await page.reload();
  await expect(page.locator('[data-progress]')).toContainText('1 of 3');
  expect(await gridRows(page)).toEqual(['C___N_', 'A___I_', 'S___Ñ_', '____O_']);
});

test('is played from a link by keyboard alone, and is printed and opened again as a file', async ({
  visitor,
  server,
}) => {
  const { value }: any = await publishPuzzle(server.url, sampleCrossword());
  const page = await visitor(`/p/${value.id}`);
  await button(page, 'Start the crossword').press('Enter');
  await solving(page);
  await page.keyboard.type('cocino');
  await expect(page.locator('[data-news]')).toHaveText('Not quite.');
  await check(page, 'desktop');
  await page.keyboard.type('cocina');
  await expect(clueOn(page)).toHaveText('house');
  await page.keyboard.press('Enter');
  // The first letter is there already, and may be skipped or typed.
  await page.keyboard.type('iño');
  await expect(clueOn(page)).toHaveText('house');
  await page.keyboard.type('casa');
  await expect(page.getByRole('heading', { name: 'All solved!' })).toBeVisible();
  await check(page, 'desktop-results');

  const made: any = await createRoom(server.url, 'build', { draft: sampleCrossword() });
  const builder = await visitor(`/r/${made.value.code}#seat=${made.value.seat}`);
  await saved(builder);
  await builder.screenshot({ path: test.info().outputPath('desktop-builder.png') });
  await button(builder, 'Print').click();
  expect(String(await download(builder, 'SVG'))).toMatch(/Horizontales.*kitchen/s);
  const buffer = await download(builder, 'ipuz');
  await builder.keyboard.press('Escape');
  await button(builder, 'Edit the list').click();
  await dialog(builder)
    .locator('input[type=file]')
    .setInputFiles({ name: 'casa.ipuz', mimeType: 'application/json', buffer });
  await button(dialog(builder), /^Open/).click();
  await expect(builder).not.toHaveURL(new RegExp(made.value.code));
  await expect(builder.getByRole('radio', { name: 'Crossword' })).toBeChecked();
});

test('in build and swap, a pupil’s crossword is the one that is solved', async ({ visitor }) => {
  const teacher = await visitor();
  const code = await hostClass(teacher, 'Build and swap');
  await button(teacher, /^Edit/).click();
  await dialog(teacher).getByLabel('Puzzle').selectOption('crossword');
  await expect(dialog(teacher)).toContainText('Swap and solve');
  await button(teacher, 'Remove round 1').click();
  await button(teacher, 'Done').click();
  const pupil = await visitor(`/r/${code}`);
  await expect(teacher.getByText('1 here')).toBeVisible();
  await button(teacher, 'Start').click();
  await typeWord(pupil, 'stone', 1, 1);
  await typeWord(pupil, 'trees', 1, 2, 'down');
  await saved(pupil);
  await moveOn(teacher);
  await expect(teacher.getByText('0 of 2')).toBeVisible();
  await expect(teacher.locator('tspan')).toHaveCount(0);
  await solve(pupil, { 'Unscramble: E N O S T': 'stone', 'Unscramble: E E R S T': 'trees' });
  await expect(teacher.locator('tspan')).toHaveCount(9);
  await expect(pupil.getByRole('heading', { name: 'All solved!' })).toBeVisible();
});
