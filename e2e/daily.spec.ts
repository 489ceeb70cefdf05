import { DAY_MS } from '@gridhall/shared/solo/puzzles';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessible';
import { progress } from './support/hunt';
import { countedDown, finish, heading, news, RACE, score, standsAt, startRace, walk } from './support/race';
import { button, dialog, openRoom, saved, toast } from './support/room';
import { findWords, link, parOfDay, playLevel, solveCrossword, starsShown, tryRoute } from './support/solo';
import { expect, PHONE, test } from './support/test';

/** Some days ago, so that the server has reached every date that a test's clock shows. */
const DAY = Math.floor(Date.now() / DAY_MS) - 10;
const timeOn = (day: number, hours: number) => day * DAY_MS + hours * 3_600_000;
const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);
const clockAt = (time: number, timezoneId = 'UTC') => ({
  timezoneId,
  before: (page: Page) => page.clock.setSystemTime(time),
});
const streak = (page: Page) => page.locator('[data-streak]');
const routes = (page: Page, scope = '.replay') =>
  page
    .locator(`${scope} [data-route]`)
    .evaluateAll((lines) => lines.map((line) => line.getAttribute('data-route')));

async function playBoard(page: Page, day: number) {
  await link(page, /^Board Play/).click();
  await expect(page).toHaveURL(`/today/board/${dateOf(day)}`);
  await tryRoute(page, parOfDay(day).route);
}

async function challengeFrom(page: Page) {
  await button(page, 'Challenge a friend').click();
  const text = await dialog(page).getByRole('textbox').inputValue();
  return { text, path: /\/x\/\S+$/.exec(text)![0] };
}

test('a streak lasts across midnight and a flight that skips a date, and ends with a missed day', async ({
  visitor,
}) => {
  // Honolulu is ten hours behind UTC all year, and Kiritimati fourteen ahead.
  const page = await visitor('/', clockAt(timeOn(DAY, 33.9), 'Pacific/Honolulu'));
  await playBoard(page, DAY);
  await expect(streak(page)).toHaveText(/1 day$/);
  await link(page, 'Gridhall').first().click();
  await expect(link(page, /^Board \d+ of/)).toBeVisible();
  await page.clock.setSystemTime(timeOn(DAY + 1, 10.1));
  await playBoard(page, DAY + 1);
  await expect(streak(page)).toHaveText(/2 days/);

  const storageState = await page.context().storageState();
  const abroad = await visitor('/', { ...clockAt(timeOn(DAY + 2, 20), 'Pacific/Kiritimati'), storageState });
  await expect(streak(abroad)).toHaveText(/2 days/);
  await playBoard(abroad, DAY + 3);
  await expect(streak(abroad)).toHaveText(/3 days/);

  await abroad.clock.setSystemTime(timeOn(DAY + 4, 20));
  await abroad.goto('/today');
  await expect(abroad.getByText('Longest streak: 3 days')).toBeVisible();
  await expectAccessible(abroad, 'earlier days');
  await abroad.locator(`a[href$="board/${dateOf(DAY + 4)}"]`).click();
  await tryRoute(abroad, parOfDay(DAY + 4).route);
  await expect(streak(abroad)).toHaveCount(0);
  await abroad.goto('/');
  await expect(heading(abroad, 'Today')).toBeVisible();
  await expect(heading(abroad, 'Your recent rooms')).toHaveCount(0);
});

test('a challenge between two devices ends with both routes, after three tries @firefox', async ({
  browserName,
  visitor,
}) => {
  const par = parOfDay(DAY);
  const sender = await visitor('/', clockAt(timeOn(DAY, 12)));
  await playBoard(sender, DAY);
  const { text, path } = await challengeFrom(sender);
  expect(text).toContain(`🟩 ${par.score} of ${par.score} · first try`);
  expect(text).not.toContain(par.route);
  await button(dialog(sender), 'Copy').click();
  await expect(toast(sender, 'Copied')).toBeVisible();

  const friend = await visitor(path, clockAt(timeOn(DAY + 1, 12)));
  await expect(friend.getByText(`${par.score} of ${par.score} · Can you beat it?`)).toBeVisible();
  for (const moves of [1, 2]) {
    await tryRoute(friend, par.route.slice(0, moves));
    await expect(
      friend.getByText('Your friend’s route stays hidden while you are still trying.'),
    ).toBeVisible();
    expect(await routes(friend, 'main')).not.toContain(par.route);
    await friend.reload();
    await button(friend, `Try again (${3 - moves} left)`).click();
  }
  await tryRoute(friend, par.route.slice(0, -1));
  await expect(heading(friend, 'Your friend wins this one.')).toBeVisible();
  expect((await routes(friend, '[data-compared]'))[1]).toBe(par.route);
  expect(await routes(friend, '[data-compared]')).toHaveLength(2);
  await expect(button(friend, /^Try again/)).toHaveCount(0);
  await sender.goto(path);
  await expect(heading(sender, 'This is your own challenge.')).toBeVisible();
  // Playwright can't turn an open page of Firefox dark.
  if (browserName === 'chromium') await expectAccessible(friend, 'two results side by side');
});

test('the words carry on after a reload and a visit to the crossword', async ({ visitor }) => {
  const page = await visitor('/', clockAt(timeOn(DAY, 12)));
  await link(page, /^Words/).click();
  await findWords(page, 0, 3);
  await expect(progress(page)).toContainText('3');
  await page.goto('/today/crossword');
  await solveCrossword(page);
  await link(page, 'Next: Board').waitFor();
  await page.goto('/today/words');
  await expect(progress(page)).toContainText('3');
  await findWords(page, 3);
  expect((await challengeFrom(page)).text).toMatch(/🟩 8 of 8 · \d+:\d\d/);
});

test('the last word keeps the streak, for one who leaves before the results come', async ({ visitor }) => {
  const page = await visitor('/', clockAt(timeOn(DAY, 12)));
  await page.route('**/api/live/results?*', (route) => route.abort());
  await link(page, /^Words/).click();
  await findWords(page, 0, 7);
  await saved(page);
  await page.goto('/');
  await expect(link(page, /^Words Carry on/)).toBeVisible();
  await expect(streak(page)).toHaveCount(0);
  await link(page, /^Words/).click();
  await findWords(page, 7);
  await expect(heading(page, 'All found!')).toBeVisible();
  await page.goto('/');
  await expect(streak(page)).toHaveText(/1 day$/);
});

test('a board with tries left gives way unasked, and is not called a first try when it is played again', async ({
  visitor,
}) => {
  const page = await visitor('/', clockAt(timeOn(DAY, 12)));
  await link(page, /^Board Play/).click();
  await tryRoute(page, parOfDay(DAY).route.slice(0, 1));
  expect((await challengeFrom(page)).text).toContain('first try');

  await page.clock.setSystemTime(timeOn(DAY + 1, 12));
  await page.goto('/today/board');
  await countedDown(page);
  await page.goto(`/today/board/${dateOf(DAY)}`);
  await tryRoute(page, parOfDay(DAY).route);
  const { text } = await challengeFrom(page);
  expect(text).toContain('played before');
  expect(text).not.toContain('first try');
});

test('a half-played day gives way to another only when the player says so', async ({ visitor }) => {
  const page = await visitor(`/today/words/${dateOf(DAY - 1)}`, { ...PHONE, ...clockAt(timeOn(DAY, 12)) });
  await findWords(page, 0, 2);
  await saved(page);
  await page.goto(`/today/words/${dateOf(DAY - 2)}`);
  await expect(heading(page, 'You have another one half played')).toBeVisible();
  await expectAccessible(page, 'another puzzle half played');
  await link(page, 'Finish that one first').tap();
  await expect(page).toHaveURL(`/today/words/${dateOf(DAY - 1)}`);
  await expect(progress(page)).toContainText('2');
  await page.goto(`/today/words/${dateOf(DAY - 2)}`);
  await button(page, 'Start this one anyway').tap();
  await expect(progress(page)).toContainText('0');
  // Nothing is done in this one, so there is nothing to ask.
  await page.goto(`/today/words/${dateOf(DAY - 3)}`);
  await expect(progress(page)).toContainText('0');
});

test('a newcomer plays the first levels, with undo, a hint and a retry, and takes the stars to another device', async ({
  visitor,
}) => {
  const page = await visitor('/', PHONE);
  await link(page, /^The trail/).tap();
  await expect(page.locator('[data-pointer=R]')).toBeVisible();
  await expectAccessible(page, 'the first level');
  await playLevel(page, 1);
  await expect(starsShown(page)).toHaveAccessibleName('3 stars');
  await link(page, 'Next level').tap();

  await expect(news(page)).toContainText('Take every gem');
  const start = await page.locator('[data-token=own]').getAttribute('data-at');
  await button(page, 'Hint').tap();
  const move = (await page.locator('[data-pointer]').getAttribute('data-pointer'))!;
  await walk(page, move);
  await expect(page.locator('[data-pointer]')).toHaveCount(0);
  await button(page, 'Undo').tap();
  await standsAt(page, ...(start!.split(',').map(Number) as [number, number]));
  await playLevel(page, 2);
  await expect(starsShown(page)).toHaveAccessibleName('2 stars');
  await expectAccessible(page, 'a level’s stars');
  await button(page, 'Try again').tap();
  await countedDown(page);
  await walk(page, move);
  await page.keyboard.press('n');
  await standsAt(page, ...(start!.split(',').map(Number) as [number, number]));
  await expect(score(page)).toHaveText('0');
  await playLevel(page, 2);
  await expect(starsShown(page)).toHaveAccessibleName('3 stars');

  await link(page, 'All levels').tap();
  await expectAccessible(page, 'the trail');
  await button(page, 'Keep them on my desk').tap();
  await expect(page).toHaveURL('/desk');
  const { key } = await page.evaluate(async () => {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' };
    return (await fetch('api/desk/show-key', request)).json();
  });
  const laptop = await visitor(`/desk#key=${key}`);
  await expect(button(laptop, 'Open on another device')).toBeVisible();
  await link(laptop, 'Gridhall').first().click();
  await expect(link(laptop, /^The trail/)).toContainText(/Level 3 of 60\s*6/);
});

test('a race alone can be tried again before its route is shown, and sent to a friend', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, RACE);
  await startRace(page, 'Classic');
  await finish(page, 'D');
  await expect(page.locator('[data-par]')).toContainText('Par is');
  expect(await routes(page)).toEqual(['D']);
  await button(page, 'Try again').click();
  await countedDown(page);
  await finish(page, 'DR');
  await button(page, 'Show the solution').click();
  await expect.poll(() => routes(page)).toHaveLength(2);
  const solution = (await routes(page))[1]!;
  await saved(page);

  const friend = await visitor((await challengeFrom(page)).path, PHONE);
  await tryRoute(friend, solution);
  await expect(heading(friend, 'You beat your friend!')).toBeVisible();
  expect(await routes(friend, '[data-compared]')).toEqual([solution, 'DR']);
});
