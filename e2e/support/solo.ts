import { THEMES } from '@gridhall/shared/themes/themes';
import { ideaOf } from '@gridhall/shared/trail/ideas';
import { boardOfLevel } from '@gridhall/shared/trail/level';
import { LEVELS } from '@gridhall/shared/trail/levels';
import { carefulWalk } from '@gridhall/shared/traps/fog';
import { solvePar } from '@gridhall/shared/traps/par';
import { expect, type Page } from '@playwright/test';
import { makeDaily } from '@gridhall/shared/solo/daily';
import { clickEnds, hunting, lookFor } from './hunt';
import { countedDown, walk } from './race';
import { button, saved } from './room';
import { solve } from './words';

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const starsShown = (page: Page) => page.locator('.summary .stars');

export function parOfDay(day: number) {
  const { board, settings } = makeDaily({ kind: 'daily', game: 'board', day, language: 'en' }).setup as any;
  return solvePar(board, board.starts[0], settings.moves);
}

/** Walks a route, and finishes if that hasn't ended the try. */
export async function tryRoute(page: Page, route: string) {
  await countedDown(page);
  await walk(page, route);
  await saved(page);
  if (await button(page, 'Finish').isVisible()) await button(page, 'Finish').click();
  if (await button(page, 'Finish now').isVisible()) await button(page, 'Finish now').click();
  await expect(button(page, 'Challenge a friend')).toBeVisible();
}

export async function playLevel(page: Page, number: number) {
  const level = LEVELS[number - 1]!;
  const [board, { mode }] = [boardOfLevel(level), ideaOf(number)];
  const { route } = (mode === 'fog' ? carefulWalk : solvePar)(board, board.starts[0]!, level.moves);
  await expect(page).toHaveTitle(`Level ${number} · Gridhall`);
  if (mode !== 'plan') return tryRoute(page, route);
  await countedDown(page);
  await walk(page, route);
  await button(page, 'Ready').click();
  await button(page, 'Skip').click();
}

export async function findWords(page: Page, from = 0, to = Infinity) {
  await hunting(page);
  const words = (await page.locator('.chip bdi').allTextContents()).sort();
  for (const word of words.slice(from, to)) await clickEnds(page, await lookFor(page, word));
}

export function solveCrossword(page: Page) {
  const entries = THEMES.en.flatMap((theme) => theme.entries);
  return solve(page, Object.fromEntries(entries.map(({ clue, label }) => [clue, label])));
}
