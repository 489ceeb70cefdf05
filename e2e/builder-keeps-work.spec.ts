import { BUILD, expectRow, gridRows, placedWords, typeWord, wordBox } from './support/builder';
import { button, cell, dialog, openRoom, saved, toast } from './support/room';
import { expect, test } from './support/test';

test('a list outlives its dialog and a reload, and can be had back once emptied or used', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  const box = page.getByLabel('Your words');
  const open = () => button(page, /^Use a theme|^Edit the list/).click();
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

test('Ctrl+Z in an emptied box, or in a dialog, leaves the puzzle alone', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await typeWord(page, 'lava', 1, 1);
  await wordBox(page).pressSequentially('x');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Control+z');
  await button(page, 'Edit the list').click();
  await page.getByLabel('Your words').press('Control+z');
  await page.keyboard.press('Escape');
  await saved(page);
  await expect(placedWords(page)).toHaveText(['lava']);

  await wordBox(page).fill('Lava');
  await cell(page, 5, 1).click();
  await button(page, 'Check fit').click();
  await expect(toast(page, 'lava is in the list already')).toBeVisible();
  await page.reload();
  await expect(wordBox(page)).toHaveValue('Lava');
});

test('a clue outlives a friend’s removal of its word', async ({ visitor }) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await typeWord(ana, 'lava', 1, 1);
  await button(ana, 'Edit').click();
  await dialog(ana).getByLabel('Clue').fill('Hot rock');
  await expect(placedWords(ben)).toHaveText(['lava']);
  await cell(ben, 1, 2).click();
  await button(ben, 'Remove').click();
  await expect(dialog(ana)).toContainText('lava has just been removed');
  await button(ana, 'Save').click();
  await expectRow(ben, 1, 'LAVA______');
  await cell(ben, 1, 3).click();
  await button(ben, 'Edit').click();
  await expect(dialog(ben).getByLabel('Clue')).toHaveValue('Hot rock');
});

test('Print warns of a message that doesn’t fit or is misspelt, and lists the clues', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await typeWord(page, 'sol', 1, 1);
  await button(page, 'Edit').click();
  await dialog(page).getByLabel('Clue').fill('Sale de día');
  await button(page, 'Save').click();
  await button(page, 'Size, shape, directions').click();
  await page.getByLabel('Secret message').fill('Feliz año nuevo '.repeat(8).trim());
  await button(page, 'Close').click();
  await button(page, 'Print').click();
  await expect(dialog(page)).toContainText('has 104 letters, but there are only 97 blanks');
  await expect(page.getByRole('radio', { name: 'Both' })).toBeChecked();
  await button(dialog(page), 'Spell it AÑO').click();
  await page.getByLabel('Instructions in').last().selectOption('Español');
  await expect(dialog(page).getByRole('img', { name: /^Preview/ })).toHaveAttribute('src', /Nombre/);
});

test('a solved grid’s letters can be freed for a missing word', async ({ visitor }) => {
  const page = await visitor('/solve');
  await page.getByLabel('Grid', { exact: true }).fill('OWLX\nBDFQ\nKJHZ\nPQRV');
  await page.getByLabel('Words to find').fill('owl\ncat');
  await button(page, 'Open in a room to edit').click();
  await expect(page.getByRole('region', { name: 'Space' })).toContainText(
    /0 blank\s*13 cells hold an imported letter/,
  );
  await button(page, 'Free letters and arrange').click();
  await expect(placedWords(page)).toHaveCount(2);
  expect((await gridRows(page))[0]).toMatch(/^OWL/);
});

test('a play link offers to carry on, and can be withdrawn', async ({ visitor }) => {
  const author = await visitor();
  await openRoom(author, BUILD);
  await typeWord(author, 'lava', 1, 1);
  await button(author, 'More ways to play').click();
  await button(author, /^Get a play link/).click();
  const link = new URL(await dialog(author).getByRole('textbox').inputValue()).pathname;
  const player = await visitor(link);
  await saved(player);
  const room = player.url();
  await player.goto(link);
  await button(player, 'Carry on').click();
  await expect(player).toHaveURL(room);

  await button(author, 'Close').click();
  await button(author, /^Invite/).click();
  await button(author, 'Withdraw').click();
  await button(author, 'Withdraw it').click();
  await expect(toast(author, 'The link is closed.')).toBeVisible();
  await expect((await visitor(link)).getByRole('heading', { name: 'Puzzle not found' })).toBeVisible();
});
