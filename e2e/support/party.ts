import { THEMES } from '@gridhall/shared/themes/themes';
import type { Page } from '@playwright/test';
import { chip, hunting, lookFor, swipe } from './hunt';
import { countedDown } from './race';
import { button, cell, saved } from './room';
import { expect } from './test';
import { solve } from './words';

export const FRIENDS = 'Play with friends';

export const cupPhase = (page: Page, phase: string) => page.locator(`[data-cup=${phase}]`);
export const cupPoints = (page: Page) =>
  page.locator('[data-cup] [data-place] b').evaluateAll((all) => all.map((one) => Number(one.textContent)));

/** Waits for what a game's own clock decides. */
export const AT_LENGTH = { timeout: 150_000 };

/** The cells whose description matches, each as its row and column. */
export function cellsCalled(page: Page, name: RegExp) {
  return page
    .getByRole('gridcell', { name })
    .evaluateAll((cells) => cells.map(({ dataset }) => [Number(dataset.row), Number(dataset.col)] as const));
}

export async function placeOfOwnToken(page: Page) {
  const at = await page.locator('[data-token=own]').getAttribute('data-at');
  return at!.split(',').map(Number) as [number, number];
}

/** Taps a gem or two, and hides a trap on each of the gems that may hold one, nearest first. */
export async function layAmbush(page: Page, traps: number, skip = 0) {
  const [row, col] = await placeOfOwnToken(page);
  const distance = ([r, c]: readonly [number, number]) => Math.abs(r - row) + Math.abs(c - col);
  const gems = (await cellsCalled(page, /gem/)).sort((one, other) => distance(one) - distance(other));
  for (const gem of gems.slice(skip, skip + 2)) await cell(page, ...gem).tap();
  await button(page, 'Next: hide traps').tap();
  const hidden = gems.filter((gem) => distance(gem) > 1).slice(0, traps);
  for (const gem of hidden) await cell(page, ...gem).tap();
  await expect(page.locator('[data-trap]')).toHaveCount(traps);
  await saved(page);
  return hidden;
}

/** One press of the pad, in any direction that is open. */
export async function stepAnywhere(page: Page) {
  const [row, col] = await placeOfOwnToken(page);
  const ways = {
    Up: [row - 1, col],
    Down: [row + 1, col],
    Left: [row, col - 1],
    Right: [row, col + 1],
  } as const;
  const open = await cellsCalled(page, /empty|gem|mist/);
  const [name] = Object.entries(ways).find(([, to]) => open.some(([r, c]) => r === to[0] && c === to[1]))!;
  await button(page, name).tap();
}

async function findEveryWord(page: Page) {
  const listed = await page.locator('.chip bdi').allTextContents();
  const entries = THEMES.en.flatMap((theme) => theme.entries);
  for (const text of listed) {
    const word = entries.find(({ clue }) => clue && text.startsWith(clue))?.label ?? text;
    if (await page.locator('[data-progress]').isHidden()) return;
    await swipe(page, await lookFor(page, word));
    await expect(chip(page, word).and(page.locator(':not(.found)'))).toHaveCount(0);
  }
}

/** Plays one game of a cup on every phone, as briefly as its rules allow. */
export async function playCupGame(form: string, pages: Page[]) {
  if (form === 'crossword') {
    const entries = THEMES.en.flatMap((theme) => theme.entries);
    return solve(pages[0]!, Object.fromEntries(entries.map(({ clue, label }) => [clue, label])));
  }
  if (['grab', 'riddles', 'sprint'].includes(form)) {
    await hunting(...pages);
    for (const page of form === 'sprint' ? pages : pages.slice(0, 1)) await findEveryWord(page);
    return;
  }
  for (const round of form === 'ambush' ? [1, 2] : [1]) {
    if (form === 'ambush')
      await expect(pages[0]!.locator('.track')).toContainText(`${round} of 2`, AT_LENGTH);
    await countedDown(...pages);
    await Promise.all(
      pages.map(async (page, seat) => {
        if (form === 'ambush') {
          await layAmbush(page, 1, seat % 2);
          return button(page, 'Ready').tap();
        }
        await stepAnywhere(page);
        if (form === 'scramble') return;
        await button(page, 'Finish').tap();
        if (await button(page, 'Finish now').isVisible()) await button(page, 'Finish now').tap();
      }),
    );
  }
}
