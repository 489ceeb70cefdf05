import { expect, type Page } from '@playwright/test';
import { button, saved } from './room';

export const RACE = 'Race the trap board';

export const ownToken = (page: Page) => page.locator('[data-token=own]');
export const rivalTokens = (page: Page) => page.locator('[data-token=rival]');
export const score = (page: Page) => page.locator('[data-score]');
export const news = (page: Page) => page.locator('[data-news]');
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** Rows and columns count from 1, as they do on screen. */
export const standsAt = (page: Page, row: number, col: number) =>
  expect(ownToken(page)).toHaveAttribute('data-at', `${row},${col}`);

/** Picks from the lobby's folded settings, each by its label and the text of its option. */
export async function configure(host: Page, { Board, ...choices }: Record<string, string>) {
  await host.locator('summary').click();
  if (Board) await host.getByRole('radio', { name: Board }).check();
  for (const [name, label] of Object.entries(choices))
    await host.getByLabel(name, { exact: true }).selectOption({ label });
  await host.locator('summary').click();
}

/** Scramble is on whatever board the lobby has. The other modes are on the starter board. */
export async function startRace(
  host: Page,
  mode: 'Scramble' | 'Classic' | 'Plan' | 'Fog',
  ...others: Page[]
) {
  await expect(heading(host, `${others.length + 1} racer`)).toBeVisible();
  await host.getByRole('radio', { name: mode }).check();
  if (mode !== 'Scramble') await configure(host, { Board: 'Starter' });
  await begin(host, ...others);
}

export async function begin(host: Page, ...others: Page[]) {
  await button(host, 'Start the race').click();
  await countedDown(host, ...others);
}

export async function countedDown(...pages: Page[]) {
  // On the track, since the last round's replay has a token too, and no countdown.
  for (const page of pages)
    await expect(page.locator('.track:not(:has([data-countdown])) [data-token=own]')).toBeVisible();
}

const ARROWS: Record<string, string> = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

export async function walk(page: Page, route: string) {
  for (const move of route) await page.keyboard.press(ARROWS[move]!);
}

export async function finish(page: Page, route: string) {
  await walk(page, route);
  await button(page, 'Finish').click();
  // It asks only while there is still something to gain.
  if (await button(page, 'Finish now').isVisible()) await button(page, 'Finish now').click();
  await saved(page);
}
