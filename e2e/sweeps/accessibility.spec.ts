import type { Page } from '@playwright/test';
import { expectAccessible, SCREENS } from '../support/accessible';
import { BUILD, fillForm, typeWord } from '../support/builder';
import { button, dialog, openRoom } from '../support/room';
import { expect, test } from '../support/test';

const LIST =
  'año\ttwelve months\npneumonoultramicroscopicsilicovolcanoconiosis\ta long word\nx\ttoo short\ncat\tpurrs';

async function press(page: Page, name: string | RegExp) {
  await button(page, name).last().press('Enter');
}

for (const [screen, device] of Object.entries(SCREENS)) {
  test(`the builder, its dialogs and the solver pass axe on ${screen}`, async ({ visitor }) => {
    const page = await visitor('/', device);
    const isPhone = 'isMobile' in device;
    await openRoom(page, BUILD);
    await expect(button(page, 'Use a theme, list or file')).toBeVisible();
    await expectAccessible(page, 'an empty builder');
    await press(page, 'Use a theme, list or file');
    await expect(button(page, 'Programming')).toBeVisible();
    await expectAccessible(page, 'themes');
    await page.getByLabel('Your words').fill(LIST);
    await expectAccessible(page, 'list preview');
    await page.getByLabel('Your words').fill('año\ncat\nmelon');
    await press(page, 'Make the puzzle');
    await expect(page.getByText(isPhone ? '3/3' : '3 of 3 placed')).toBeVisible();
    await fillForm(page, 'overlongword', 1, 3);
    await expectAccessible(page, 'builder');

    for (const name of isPhone ? ['Settings', 'Space', 'Print'] : ['Size, shape, directions', 'Print']) {
      await press(page, name);
      await expect(dialog(page)).toBeVisible();
      await expectAccessible(page, name);
      await page.keyboard.press('Escape');
    }
    if (isPhone) {
      await press(page, /^Words/);
      await expectAccessible(page, 'words');
    }
    await press(page, 'Edit cat');
    await expectAccessible(page, 'a word');

    await page.reload();
    await press(page, 'More ways to play');
    await expectAccessible(page, 'ways to play');
    await press(page, /^Get a play link/);
    await expect(dialog(page).getByRole('img', { name: /QR/ })).toBeVisible();
    await expectAccessible(page, 'play link');
    await page.keyboard.press('Escape');
    if (isPhone) await press(page, /^Words/);
    await page.getByLabel('Type a word, or paste a list').fill('dog');
    await press(page, 'Add');
    if (isPhone) await page.keyboard.press('Escape');
    await press(page, 'Play it');
    await expect(button(page, 'Go on without')).toBeVisible();
    await expectAccessible(page, 'words not placed');

    await page.goto('/solve');
    await expect(button(page, 'Character codes')).toBeVisible();
    await expectAccessible(page, 'an empty solver');
    await press(page, 'Character codes');
    await page.getByText(/^Read as/).click();
    await expectAccessible(page, 'solver');
  });
}

test('the focus outlives a control that goes when it is pressed', async ({ visitor }) => {
  const page = await visitor();
  const grid = page.getByRole('grid');
  await openRoom(page, BUILD);
  await typeWord(page, 'cat', 1, 1);
  await press(page, 'Remove');
  await expect(grid).toBeFocused();

  const box = page.getByLabel('Type a word, or paste a list');
  await box.fill('dog');
  await press(page, 'Add');
  await expect(box).toBeFocused();
  await press(page, 'Arrange for me');
  await expect(button(page, 'Arrange again')).toBeVisible();
  await expect(grid).toBeFocused();

  await press(page, 'Print');
  await Promise.all([page.waitForEvent('download'), press(page, 'Download PDF')]);
  await expect(button(page, 'Download PDF')).toBeFocused();
  await page.keyboard.press('Escape');

  await press(page, 'Edit dog');
  await press(page, 'Remove');
  await expect(grid).toBeFocused();

  await press(page, 'Size, shape, directions');
  await press(page, 'Paint');
  await expect(grid).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Done')).toBeHidden();
});
