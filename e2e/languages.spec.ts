import type { Locator, Page } from '@playwright/test';
import { button } from './support/room';
import { expect, PHONE, test } from './support/test';

/** The pseudo-language adds filler to the English, so its words are still there to find. */
const named = (page: Page, text: string) => page.getByRole('button', { name: text }).first();

async function expectToFit(page: Page, screen: string) {
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar-XB');
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect.soft(overflow, `${screen} scrolls sideways`).toBe(0);
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
}

async function expectLeftOf(one: Locator, other: Locator) {
  const [first, second] = [await one.boundingBox(), await other.boundingBox()];
  expect(first!.x).toBeLessThan(second!.x);
}

async function expectBoardUnmirrored(page: Page) {
  const cells = page.getByRole('gridcell');
  await expectLeftOf(cells.nth(0), cells.nth(1));
}

test('downloads only the reader’s language, and another when it is chosen', async ({ visitor }) => {
  const fetched = new Set<string>();
  const page = await visitor('/', {
    locale: 'es-MX',
    before: async (page) =>
      page.on('request', (request) => fetched.add(/\.(en|es|ar-XB)\.js/.exec(request.url())?.[1] ?? 'code')),
  });
  await button(page, /^Corre entre trampas/).click();
  await expect(page.getByRole('radio', { name: 'Niebla' })).toBeVisible();
  expect([...fetched].sort()).toEqual(['code', 'es']);
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');

  await page.goBack();
  await page.getByRole('radio', { name: 'English' }).click();
  await page.goForward();
  await expect(page.getByRole('radio', { name: 'Fog' })).toBeVisible();
  expect([...fetched].sort()).toEqual(['code', 'en', 'es']);
});

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`a long right-to-left language fits a ${device}, and mirrors no board or arrow`, async ({
    visitor,
  }) => {
    const open = async (card: string) => {
      const page = await visitor('/?pseudo', options);
      await expect(named(page, card)).toBeVisible();
      await expectToFit(page, 'home');
      await named(page, card).click();
      return page;
    };

    const racer = await open('Race the trap board');
    await racer.getByRole('radio', { name: 'Classic' }).click();
    await expectToFit(racer, 'race lobby');
    await named(racer, 'Start the race').click();
    await expectBoardUnmirrored(racer);
    await expectLeftOf(
      racer.locator('.pad button[style*="grid-area: L"]'),
      racer.locator('.pad button[style*="grid-area: R"]'),
    );
    await expectToFit(racer, 'race');

    for (const card of ['Make a puzzle', 'Design a trap board']) {
      const maker = await open(card);
      await expectBoardUnmirrored(maker);
      await expectToFit(maker, card);
    }

    const hunter = await open('Hunt words');
    await expect(named(hunter, 'Start')).toBeEnabled();
    await expectToFit(hunter, 'hunt lobby');
    await named(hunter, 'Start').click();
    await expectBoardUnmirrored(hunter);
    await expectToFit(hunter, 'hunt');

    const teacher = await open('Teach a class');
    await named(teacher, '2D arrays').click();
    await expect(teacher.locator('[data-code]')).toBeVisible();
    await expectToFit(teacher, 'dashboard');
  });
}
