import type { Locator, Page, Route } from '@playwright/test';
import { BUILD, fillForm, wordBox } from './support/builder';
import { button, cell, dialog, openPeople, openRoom, saved, toast } from './support/room';
import { expect, PHONE, test } from './support/test';

test.use({ isAnimated: true });

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const dialogs = (page: Page) => page.locator('dialog[open]');
const back = (page: Page) => page.evaluate(() => history.back());
const home = (page: Page) => button(page, new RegExp(`^${BUILD}`));
/** The history has an entry for each of so many dialogs. */
const settled = (page: Page, open: number) =>
  expect.poll(() => page.evaluate(() => history.state.dialogs)).toBe(open);

async function expectAbove(upper: Locator, lower: Locator) {
  await expect
    .poll(async () => {
      const [top, bottom] = [(await upper.boundingBox())!, (await lower.boundingBox())!];
      return top.y + top.height - bottom.y;
    })
    .toBeLessThanOrEqual(0);
}

test('Back closes one sheet at a time, and only then leaves the room', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  const link = await openRoom(page, BUILD);
  await wordBox(page).fill('kept');
  await button(page, /^Words/).tap();
  await button(dialog(page), 'Use a theme, list or file').tap();
  await expect(page.getByLabel('Your words')).toBeVisible();
  await back(page);
  await expect(dialogs(page)).toHaveCount(1);
  await back(page);
  await expect(dialogs(page)).toHaveCount(0);
  await expect(wordBox(page)).toHaveValue('kept');
  expect(page.url()).toBe(link);
  await back(page);
  await expect(home(page)).toBeVisible();
});

test('a sheet leaves no step for Back when it is closed, reloaded or left by a link', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  const link = await openRoom(page, BUILD);
  await button(page, 'Settings').tap();
  await button(page, 'Close').tap();
  await settled(page, 0);
  await button(page, 'Settings').tap();
  await settled(page, 1);
  await page.reload();
  await saved(page);
  await settled(page, 0);
  await button(await openPeople(page), 'Join as someone else').tap();
  await expect(button(page, /^People and settings/)).toBeVisible();
  await expect(dialogs(page)).toHaveCount(0);
  expect(page.url()).toBe(link);
  await back(page);
  await expect(home(page)).toBeVisible();
});

for (const device of [SMALL_PHONE, PHONE]) {
  test(`the grid, the word box and the arrows are in sight at ${device.viewport.width} px`, async ({
    visitor,
  }) => {
    const page = await visitor('/', device);
    await openRoom(page, BUILD);
    async function expectInSight() {
      await page.getByRole('main').evaluate((main) => main.scrollTo(0, 0));
      await expect(cell(page, 1, 1)).toBeInViewport();
      await expectAbove(page.getByRole('group', { name: 'Direction' }), page.locator('.bar'));
    }
    await expectInSight();
    await fillForm(page, 'cat', 1, 1);
    await button(page, 'Place').tap();
    await expect(button(page, 'Play it')).toBeVisible();
    await expectInSight();

    await button(page, 'Settings').tap();
    await page.getByRole('radio', { name: 'As set' }).check();
    await button(page, 'Close').tap();
    await button(page, /^Words/).tap();
    await button(dialog(page), 'Edit the list').tap();
    await page
      .getByLabel('Your words')
      .fill([...'abcdefghi'].map((end) => `photosynthesis${end}`).join('\n'));
    await dialog(page).locator('.foot .primary').tap();
    await expectInSight();
    await button(page, 'Arrange for me').tap();
    await expect(button(page, /^Use \d+ × \d+/)).toBeVisible();
    await cell(page, 5, 5).tap();
    await expect(page.getByText(/^9 words have no place: .* and 3 more$/)).toBeVisible();
    await expectInSight();
  });
}

test('a message that is too long is kept, and toasts hide no title or header', async ({ visitor }) => {
  const page = await visitor('/', SMALL_PHONE);
  await openRoom(page, BUILD);
  const message = page.getByLabel('Secret message');
  const text = 'x'.repeat(105);
  await button(page, 'Settings').tap();
  await page.getByRole('radio', { name: 'As set' }).check();
  await message.fill(text);
  await dialog(page).getByLabel('Rows').fill('99');
  await expect(dialog(page)).toContainText('105 letters');
  await message.focus();
  await expectAbove(button(page, 'Close'), toast(page, 'Rows go from'));
  await button(page, 'Close').tap();
  await expect(dialogs(page)).toHaveCount(0);
  await expectAbove(page.getByRole('banner'), toast(page, 'Rows go from'));

  await saved(page);
  await page.reload();
  await button(page, 'Settings').tap();
  await expect(message).toHaveValue(text);
});

test('a dialog says that it is loading, and that it can be tried again', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, BUILD);
  await page.context().setOffline(true);
  await button(page, 'Use a theme, list or file').tap();
  await expect(toast(page, 'Check your connection and try again')).toBeVisible();
  await page.context().setOffline(false);

  const held: Route[] = [];
  await page.route('**/ListPicker*.js', (route) => void held.push(route));
  await button(page, 'Use a theme, list or file').tap();
  await expect(page.getByRole('dialog', { name: 'Loading…' })).toBeVisible();
  await held.pop()!.continue();
  await expect(page.getByLabel('Your words')).toBeVisible();
  await back(page);
  await expect(dialogs(page)).toHaveCount(0);
  await expect(button(page, 'Use a theme, list or file')).toBeFocused();
});

test('a control that takes another’s place is deaf to the pointer only once', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  await expect(home(page)).toBeVisible();
  await page.evaluate(() => {
    const probe = Object.assign(document.createElement('button'), { id: 'probe', textContent: 'Before' });
    probe.style.cssText = 'position: fixed; inset: 0';
    probe.onclick = () => (probe.textContent = 'After');
    document.body.append(probe);
    new MutationObserver((changes) => {
      probe.dataset.changes = String(Number(probe.dataset.changes ?? 0) + changes.length);
    }).observe(probe, { attributeFilter: ['data-settling'] });
  });
  await page.locator('#probe').tap();
  await expect(page.locator('#probe[data-changes]:not([data-settling])')).toHaveAttribute(
    'data-changes',
    '2',
  );
});

test('on its side, a phone shows the builder’s grid beside the word box', async ({ visitor }) => {
  const page = await visitor('/', { ...PHONE, viewport: { width: 740, height: 360 } });
  await openRoom(page, BUILD);
  for (const part of [cell(page, 1, 1), wordBox(page)]) await expect(part).toBeInViewport({ ratio: 1 });
});
