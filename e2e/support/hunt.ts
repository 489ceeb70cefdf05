import type { HuntSetup } from '@gridhall/shared/activities/hunt/commands';
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { expect, type Page } from '@playwright/test';
import { createRoom } from '../../client/src/headless';
import { gridRows } from './builder';
import { endsOf, type Ends } from './letters';
import { button, cell, centreOf, touchDrag } from './room';
import type { TestServer } from './server';

export const HUNT = 'Hunt words';

export const lines = (page: Page, state: string) => page.locator(`[data-line=${state}]`);
export const news = (page: Page) => page.locator('[data-news]');
export const progress = (page: Page) => page.locator('[data-progress]');
export const wordList = (page: Page) => page.getByRole('list', { name: 'Words to find' });
export const chip = (page: Page, text: string) =>
  page.locator('.chip', { has: page.locator('bdi', { hasText: new RegExp(`^${text}$`, 'i') }) });

export async function hunting(...pages: Page[]) {
  for (const page of pages) {
    await expect(progress(page)).toBeVisible();
    await expect(page.locator('[data-countdown]')).toHaveCount(0);
  }
}

export async function startHunt(host: Page, mode: 'Together' | 'Grab' | 'Own copy', ...others: Page[]) {
  await expect(host.getByRole('heading', { name: `${others.length + 1} hunter` })).toBeVisible();
  await host.getByRole('radio', { name: mode }).check();
  await button(host, 'Start the hunt').click();
  await hunting(host, ...others);
}

export async function endRound(host: Page) {
  await button(host, 'Stop').click();
  await button(host, 'End the round').click();
}

export async function clickEnds(page: Page, [row, col, lastRow, lastCol]: Ends) {
  await cell(page, row, col).click();
  await cell(page, lastRow, lastCol).click();
}

/** A finger that strays to either side by `wobble` of a cell, the last point included. */
export async function swipe(page: Page, [row, col, lastRow, lastCol]: Ends, wobble = 0) {
  const from = await centreOf(cell(page, row, col));
  const to = await centreOf(cell(page, lastRow, lastCol));
  const { width } = (await cell(page, row, col).boundingBox())!;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const points = [1, 2, 3, 4, 5, 6].map((step) => {
    const aside = wobble * width * (step % 2 ? -1 : 1);
    return {
      x: from.x + ((to.x - from.x) * step) / 6 - Math.sin(angle) * aside,
      y: from.y + ((to.y - from.y) * step) / 6 + Math.cos(angle) * aside,
    };
  });
  await touchDrag(page, [from, ...points]);
}

export async function twoFingerDrag(page: Page, { x, y }: { x: number; y: number }, down: number) {
  const device = await page.context().newCDPSession(page);
  for (const step of [0, 1, 2, 3, 4, 5, 6]) {
    const touchPoints = [0, 1].map((id) => ({ id, x: x + id * 60, y: y + (down * step) / 6 }));
    await device.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Looks for a word as a player does: in the letters on the screen. */
export async function lookFor(page: Page, word: string): Promise<Ends> {
  return endsOf(await gridRows(page), word);
}

/** The sample's listed words. */
export const ENDS = {
  platinum: [1, 1, 1, 8],
  tin: [3, 10, 5, 10],
  level: [3, 1, 7, 5],
  stop: [9, 1, 9, 4],
  pots: [10, 6, 10, 9],
} satisfies Record<string, Ends>;

/** A new room's link, and its host's private one. By default it holds the sample, in the lobby. */
export async function sampleRoom(server: TestServer, setup: HuntSetup = {}) {
  const made = await createRoom(server.url, 'hunt', {
    source: { kind: 'draft', draft: sampleDraft() },
    ...setup,
  });
  if (!made.ok) throw new Error(made.refusal.code);
  const link = `/r/${made.value.code}`;
  return { link, hostLink: `${link}#seat=${made.value.seat}` };
}
