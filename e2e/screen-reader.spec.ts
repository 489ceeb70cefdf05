import type { Page } from '@playwright/test';
import { createRoom } from '../client/src/headless';
import { button } from './support/room';
import type { TestServer } from './support/server';
import { expect, test } from './support/test';
import { answer, clueOn, promptOn, solving } from './support/words';

// What someone with only a keyboard is told in the games that are typed.

const WORDS: Record<string, string> = {
  Erupts: 'volcano',
  Gapes: 'crater',
  Melts: 'magma',
  Hardens: 'basalt',
};
const said = (page: Page, text: RegExp) =>
  expect(page.locator('[aria-live]', { hasText: text }).first()).toBeAttached();

async function linkTo(server: TestServer, activity: 'crossword' | 'wordrun') {
  const entries = Object.entries(WORDS).map(([clue, label]) => ({ label, clue }));
  const source = { kind: 'list', title: 'Fire', language: 'en', entries } as const;
  const { value }: any = await createRoom(server.url, activity, { source, begin: true });
  return `/r/${value.code}#seat=${value.seat}`;
}

test('a crossword names a square, and says that a word is right before the next clue', async ({
  server,
  visitor,
}) => {
  const page = await visitor(await linkTo(server, 'crossword'));
  await solving(page);
  await page.keyboard.press('Home');
  await said(page, /^1: blank$/);
  const word = WORDS[(await clueOn(page).textContent())!]!;
  await page.keyboard.type(word);
  await said(page, new RegExp(`Yes, ${word}! 1 of \\d solved\\. \\d+ (Across|Down)`));
});

test('a word run takes a word afresh after a slip, tells where a step led, and reads out its choices', async ({
  server,
  visitor,
}) => {
  const page = await visitor(await linkTo(server, 'wordrun'));
  await solving(page);
  const word = WORDS[(await promptOn(page).textContent())!]!;
  await answer(page, WORDS, `${word}x`);
  await expect(page.getByRole('textbox')).toHaveValue(`${word}x`);
  await page.keyboard.type(`${word}\n`);
  await expect(page.locator('[data-moves="0"]')).toBeHidden();
  await page.keyboard.press('ArrowDown');
  await said(page, /row \d, column \d\..* Nearest gem/);

  await button(page, /^Choices/).press('Enter');
  await said(page, /1: \w+, 2: \w+/);
  await expect(page.getByRole('textbox')).toBeFocused();
});
