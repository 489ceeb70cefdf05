import { BUILD, placedWords } from './support/builder';
import { button, dialog, openRoom } from './support/room';
import { expect, test } from './support/test';

test('a list outlives its dialog and a reload, and can be had back once emptied or used', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  const box = page.getByLabel('Your words');
  const open = () => button(page, 'Use a theme, list or file').click();
  await open();
  await box.fill('volcano\nlava');
  await expect(async () => {
    await page.mouse.click(5, 400);
    await expect(box).toBeHidden({ timeout: 200 });
  }).toPass();
  await page.reload();
  await open();
  await expect(box).toHaveValue('volcano\nlava');

  await button(page, 'Empty the box').click();
  await expect(button(dialog(page), 'Wild animals')).toBeVisible();
  await button(page, 'Bring back my last list').click();
  await button(page, 'Make the puzzle').click();
  await expect(placedWords(page)).toHaveText(['volcano', 'lava']);
  await open();
  await expect(box).toHaveValue('');
  await button(page, 'Bring back my last list').click();
  await expect(box).toHaveValue('volcano\nlava');
});
