import { expect, type Page } from '@playwright/test';
import { saved } from './room';

/** By clue. */
export type Answers = Readonly<Record<string, string>>;

/** A phone of 360×640 whose keyboard has taken its share. */
export const ABOVE_KEYBOARD = { width: 360, height: 330 };

export const clueOn = (page: Page) => page.locator('[data-clue]');
export const promptOn = (page: Page) => page.locator('[data-prompt]');
export const verdictOn = (page: Page) => page.locator('[data-verdict]');

export async function solving(...pages: Page[]) {
  for (const page of pages) {
    await expect(page.locator('[data-clue], [data-prompt]')).toBeVisible();
    await expect(page.locator('[data-countdown]')).toHaveCount(0);
  }
}

/** Types the word for each clue as it comes, until none is left. */
export async function solve(page: Page, answers: Answers, most = Infinity) {
  await solving(page);
  const shown = async () => (await clueOn(page).allTextContents())[0];
  for (let clue; most-- > 0 && (clue = await shown());) {
    await clueOn(page).click();
    await page.keyboard.type(answers[clue]!);
    await expect.poll(shown).not.toBe(clue);
  }
}

/** With no text, the right word. */
export async function answer(page: Page, answers: Answers, text?: string) {
  const prompt = (await promptOn(page).textContent())!;
  const before = await page.locator('[data-turn]').getAttribute('data-turn');
  await page.getByRole('textbox').fill(text ?? answers[prompt]!);
  await page.keyboard.press('Enter');
  await expect(page.locator(`[data-turn="${before}"]`)).toHaveCount(0);
  await saved(page);
  return prompt;
}

export async function answerAll(page: Page, answers: Answers, ...toMiss: string[]) {
  await solving(page);
  const misses = new Set(toMiss);
  while (await promptOn(page).isVisible())
    await answer(page, answers, misses.delete((await promptOn(page).textContent())!) ? 'no sé' : undefined);
}

export async function spendMoves(page: Page) {
  const moves = Number(await page.locator('[data-moves]').getAttribute('data-moves'));
  const isAtLeft = Number(await page.locator('[data-token=own]').getAttribute('data-at')) % 7 === 0;
  for (let step = 0; step < moves; step++)
    await page.keyboard.press(step % 2 === Number(isAtLeft) ? 'ArrowLeft' : 'ArrowRight');
}
