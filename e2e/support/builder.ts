import { expect, type Page } from '@playwright/test';
import { cell } from './room';

export const BUILD = 'Make a puzzle';

export const wordBox = (page: Page) => page.getByRole('textbox', { name: 'Word', exact: true });
export const placedWords = (page: Page) => page.getByRole('list', { name: 'Placed words' }).locator('bdi');
export const waitingWords = (page: Page) => page.getByRole('list', { name: 'Not placed' }).locator('bdi');

/** The grid as text, a row to a string, with _ for a blank. */
export function gridRows(page: Page) {
  return page
    .getByRole('grid')
    .evaluate((grid) =>
      [...grid.children].map((row) =>
        [...row.children].map((one) => one.textContent!.trim() || '_').join(''),
      ),
    );
}

export async function expectRow(page: Page, row: number, letters: string) {
  await expect.poll(async () => (await gridRows(page))[row - 1]).toBe(letters);
}

/** Click a cell, type, press Enter. */
export async function typeWord(
  page: Page,
  word: string,
  row: number,
  col: number,
  way: 'across' | 'down' = 'across',
) {
  await cell(page, row, col).click();
  await page.keyboard.type(word);
  const arrow = page
    .getByRole('group', { name: 'Direction' })
    .getByRole('button', { name: new RegExp(`^${way}( \\(|$)`) });
  if ((await arrow.getAttribute('aria-pressed')) === 'false') await arrow.click();
  await page.keyboard.press('Enter');
}

export async function fillForm(page: Page, word: string, row: number, col: number) {
  await page.getByRole('spinbutton', { name: 'Row', exact: true }).fill(String(row));
  await page.getByRole('spinbutton', { name: 'Column', exact: true }).fill(String(col));
  await wordBox(page).fill(word);
}
