import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { countedDown, finish, walk } from './support/race';
import { button, cell, centreOf, dialog, openRoom, saved, switchTo, toast, touchDrag } from './support/room';
import { expect, PHONE, test } from './support/test';

const DESIGN = 'Design a trap board';

const par = (page: Page) => page.locator('[data-par]');
const brush = (page: Page, name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
const holds = (page: Page, row: number, col: number, what: string) =>
  expect(cell(page, row, col)).toHaveAccessibleName(what);

async function setNumber(page: Page, label: string, value: number) {
  const field = page.getByRole('spinbutton', { name: label });
  await field.fill(`${value}`);
  await field.press('Enter');
}

test('two friends design a board, by mouse and by touch, and race on it', async ({ visitor }) => {
  const host = await visitor();
  const friend = await visitor(await openRoom(host, DESIGN), PHONE);
  await expect(button(host, 'Race on it')).toBeDisabled();

  await cell(host, 1, 3).dragTo(cell(host, 1, 5));
  await expect(par(friend)).toHaveText('Par 30 in 4 moves');
  await expect(friend.locator('[data-cursor]')).toHaveAttribute('data-col', '5');

  await brush(friend, 'Wall');
  await touchDrag(friend, [await centreOf(cell(friend, 1, 2)), await centreOf(cell(friend, 3, 2))]);
  await holds(host, 2, 2, 'wall');
  await brush(friend, 'Trap');
  await cell(friend, 4, 2).tap();
  await setNumber(host, 'Moves', 10);
  await expect(par(host)).toHaveText('Par 20 in 10 moves');
  const route = (await host.locator('[data-route]').getAttribute('data-route'))!;

  await button(host, 'Race on it').click();
  await expect(host.getByRole('heading', { name: '2 racers' })).toBeVisible();
  await button(host, 'Start the race').click();
  await countedDown(host, friend);
  await holds(friend, 4, 2, 'trap');
  await walk(host, route);
  await finish(friend, '');
  await expect(host.getByText('Par is 20 in 10 moves.')).toBeVisible();
  await expect(host.getByText('20 of 20').first()).toBeVisible();

  await switchTo(host, DESIGN);
  await expect(par(friend)).toHaveText('Par 20 in 10 moves');
  await button(friend, 'Undo').tap();
  await holds(host, 4, 2, 'empty');
});

test('undo leaves a friend’s work alone, and says so', async ({ visitor }) => {
  const host = await visitor();
  const friend = await visitor(await openRoom(host, DESIGN));
  await cell(host, 3, 1).dragTo(cell(host, 3, 3));
  await holds(friend, 3, 2, 'gem');
  await brush(friend, 'Trap');
  await cell(friend, 3, 2).click();
  await saved(friend);

  await host.keyboard.press('ControlOrMeta+z');
  await expect(toast(host, 'someone has painted row 3, column 2 since')).toBeVisible();
  await holds(friend, 3, 1, 'empty');
  await holds(friend, 3, 2, 'trap');
  await button(host, 'Redo').click();
  await holds(friend, 3, 3, 'gem');
  await holds(friend, 3, 2, 'trap');
});

test('the keyboard alone paints a board, and what makes it unplayable is named @firefox', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, DESIGN);
  const type = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await page.getByRole('grid').focus();
  await type('ArrowRight # ArrowDown - ArrowLeft # ArrowDown Space Shift+ArrowRight');
  await holds(page, 2, 2, 'trap');
  await holds(page, 3, 2, 'gem');
  await expect(page.locator('[data-refusal]')).toContainText('Walls cut the start at row 1, column 1 off');
  await expect(button(page, 'Race on it')).toBeDisabled();

  await type('ArrowUp Delete ArrowUp -');
  await expect(page.locator('[data-warning]').first()).toHaveText(
    '2 gems can only be reached through a trap: row 3, column 1; row 3, column 2.',
  );
  await type('End s');
  await expect(page.getByText('The starts aren’t fair: their pars go from 10 to 20.')).toBeVisible();
});

test('a board is pasted, shown and exported as numbers, and outlives a restart', async ({
  visitor,
  server,
}) => {
  const page = await visitor('/', { ...PHONE, viewport: { width: 320, height: 640 } });
  await openRoom(page, DESIGN);
  await button(page, 'Paste or export').tap();
  await dialog(page).getByRole('textbox').fill('0 0 0\n0 7 0\n0 0 1');
  await expect(dialog(page)).toContainText('Row 2, column 2 holds “7”.');
  await expect(button(page, 'Use this board')).toBeDisabled();
  await dialog(page).getByRole('textbox').fill('1,#,0,1\n0,#,S,-1\n0,0,0,1');
  await button(page, 'Use this board').tap();
  await setNumber(page, 'Moves', 8);
  await expect(par(page)).toHaveText('Par 20 in 6 moves');
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(320);

  await saved(page);
  await server.kill();
  await server.start();
  await page.reload();
  await button(page, 'Numbers').tap();
  await expect(page.getByRole('row').nth(1).getByRole('gridcell')).toHaveText(['0', '#', '0', '-1']);
  await button(page, 'Paste or export').tap();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').tap()]);
  expect(await readFile(await file.path(), 'utf8')).toBe('1 # 0 1\n0 # S -1\n0 0 0 1\n');
});

test('pasting on the page offers the board, and undo brings the old one back', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, DESIGN);
  await button(page, 'Begin with the starter board').click();
  await expect(par(page)).toHaveText('Par 30 in 9 moves');
  await page.getByRole('grid').evaluate((grid) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '[[0,1,0],[0,0,0],[0,0,0]]');
    grid.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await button(page, 'Use this board').click();
  await expect(par(page)).toHaveText('Par 10 in 1 move');
  await button(page, 'Undo').click();
  await expect(par(page)).toHaveText('Par 30 in 9 moves');
});
