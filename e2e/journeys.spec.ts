import type { Page } from '@playwright/test';
import { BUILD, expectRow, wordBox } from './support/builder';
import { chip, HUNT, hunting, lookFor, progress, wordList } from './support/hunt';
import { begin, configure, countedDown, finish, heading, RACE, score, standsAt } from './support/race';
import { button, cell, dialog, openRoom, saved } from './support/room';
import { expect, PHONE, test } from './support/test';

test.use({ isAnimated: true });

// A newcomer's first minutes, by taps alone, so that any browser can play them.

async function tapOut(page: Page, word: string) {
  const [row, col, lastRow, lastCol] = await lookFor(page, word);
  await cell(page, row, col).tap();
  await cell(page, lastRow, lastCol).tap();
  await expect(chip(page, word)).toContainText(', found');
}

async function steer(page: Page, ...ways: string[]) {
  for (const way of ways) await button(page, way).tap();
}

test('someone alone is hunting in two taps @firefox', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, HUNT);
  await button(page, 'Start the hunt').tap();
  await hunting(page);
  await tapOut(page, await wordList(page).locator('bdi').first().innerText());
  await expect(progress(page)).toHaveText('1 of 10 found');
});

test('someone alone is racing a bot in two taps @firefox', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, RACE);
  await button(page, 'Race a bot').tap();
  await countedDown(page);
  await steer(page, 'Down');
  await standsAt(page, 2, 1);
  const bot = page.getByRole('listitem').filter({ hasText: 'Sprocket' });
  await expect(bot.locator('b')).toHaveText(/^[1-9]\d*0$/);
});

test('two friends on phones build, hunt, race and have a rematch @firefox', async ({ visitor }) => {
  const ana = await visitor('/', PHONE);
  await openRoom(ana, BUILD);
  await button(ana.locator('header'), /^Invite/).tap();
  const ben = await visitor(await dialog(ana).getByRole('textbox').inputValue(), PHONE);
  await button(dialog(ana), 'Close').tap();

  for (const [page, word, row] of [
    [ana, 'pizza', 1],
    [ben, 'taco', 3],
  ] as const) {
    await wordBox(page).fill(word);
    await cell(page, row, 2).tap();
    await wordBox(page).press('Enter');
    await saved(page);
  }
  await expectRow(ana, 3, '_TACO_____');

  await button(ana, 'Play it').tap();
  await hunting(ana, ben);
  await tapOut(ana, 'taco');
  await tapOut(ben, 'pizza');
  await expect(heading(ben, 'All found!')).toBeVisible();

  await button(ana, RACE).tap();
  await button(ben, /Change your name/).tap();
  await ben.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await button(dialog(ben), 'Close').tap();
  await ana.getByRole('radio', { name: 'Classic' }).check();
  await configure(ana, { Board: 'Starter' });
  await begin(ana, ben);
  await steer(ben, 'Down', 'Right');
  await expect(score(ben)).toHaveText('10');
  for (const page of [ana, ben]) await finish(page, '');
  await expect(heading(ana, 'Ben wins!')).toBeVisible();

  await button(ana, 'Rematch').tap();
  await expect(score(ben)).toHaveText('0');
  await countedDown(ana, ben);
  await steer(ana, 'Right', 'Down');
  for (const page of [ana, ben]) await finish(page, '');
  await expect(heading(ana, 'You win!')).toBeVisible();
});
