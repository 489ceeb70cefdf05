import type { Page } from '@playwright/test';
import { BUILD, gridRows, placedWords, typeWord, waitingWords, wordBox } from './support/builder';
import { cellBox, listRows } from './support/lists';
import { button, dialog, openRoom, saved, toast } from './support/room';
import { expect, PHONE, test } from './support/test';

const pick = (page: Page, name: string) =>
  dialog(page)
    .locator('input[type=file]')
    .setInputFiles(new URL(`../server/src/files/fixtures/tables/${name}`, import.meta.url).pathname);
const shoot = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: 'disabled' });

test('the builder’s list opens with its words, and an edit leaves a friend’s work alone', async ({
  visitor,
}) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await typeWord(ana, 'harvst', 1, 1);
  await typeWord(ana, 'barn', 3, 1);
  await button(ana, 'Edit the list').click();
  await cellBox(ana, 'Word, row 1').fill('harvest (n.)');
  await dialog(ana).getByLabel('Use “barn”').uncheck();
  await cellBox(ana, 'Word, row 3').pressSequentially('rosé');
  await cellBox(ana, 'Letters in the grid, row 3').fill('rosé');
  await typeWord(ben, 'cow', 5, 1);
  await cellBox(ana, 'Clue, row 1').fill('crops');
  await ana.reload();
  await button(ana, 'Edit the list').click();
  await expect.poll(() => listRows(ana)).toEqual(['harvest (n.) HARVEST crops', 'cow COW', 'rosé ROSÉ']);
  await shoot(ana, 'own');
  await button(ana, 'Save the list').click();
  await expect(placedWords(ben)).toHaveText([/harvest/, /cow/]);
  await expect(waitingWords(ben)).toHaveText([/rosé/]);
  expect((await gridRows(ben))[0]).toBe('HARVEST___');

  await button(ana, 'Edit the list').click();
  await ana
    .getByLabel('Your words')
    .fill('# Farm\nharvest (n.)\tthe gathering of crops\ncow\tIt moos\npig\tIt oinks');
  await shoot(ana, 'corrected');
  await button(ana, 'Save the list').click();
  await expect(toast(ana, '1 word added, 2 changed.')).toBeVisible();
  await expect(ben.getByLabel('Title')).toHaveValue('Farm');
  await button(ben, 'Edit cow').click();
  await expect(dialog(ben).getByLabel('Clue')).toHaveValue('It moos');
});

test('a cell’s edit keeps a friend’s clue, pasted rows join the table, and a theme keeps both', async ({
  visitor,
}) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await typeWord(ana, 'barm', 1, 1);
  await button(ana, 'Edit the list').click();
  await cellBox(ana, 'Word, row 1').fill('barn');
  await button(ben, 'Edit the list').click();
  await cellBox(ben, 'Clue, row 1').fill('for hay');
  await button(ben, 'Save the list').click();
  await expect.poll(() => listRows(ana)).toEqual(['barn BARN for hay']);

  await cellBox(ana, 'Word, row 2').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'hen\tclucks\n猫\tcat');
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await cellBox(ana, 'Letters in the grid, row 2').fill('');
  await cellBox(ana, 'Word, row 1').focus();
  await expect.poll(() => listRows(ana)).toEqual(['barn BARN for hay', 'hen HEN clucks', '猫 猫 cat']);
  await dialog(ana).getByLabel('Use “barn”').uncheck();
  await expect(dialog(ana)).toContainText('This removes 1 word: barm');
  await dialog(ana).getByLabel('Use “barn”').check();
  await button(dialog(ana), 'Wild animals').click();
  await expect(placedWords(ben)).toHaveText([/barn/]);
  await expect(waitingWords(ben).filter({ hasText: /^\s*(hen|猫)/ })).toHaveCount(2);
});

test('a corrected list keeps the letters that were typed, and mends an accent in place', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await button(page, 'Use a theme, list or file').click();
  await page.getByLabel('Your words').fill('the barn\ncafe\ncow');
  await cellBox(page, 'Letters in the grid, row 1').fill('barn');
  await button(page, 'Make the puzzle').click();
  await expect(placedWords(page)).toHaveCount(3);
  await button(page, 'Edit the list').click();
  await page.getByLabel('Your words').fill('the barn\tfor hay\ncafé\tfor coffee\ncow\tIt moos');
  await expect
    .poll(() => listRows(page))
    .toEqual(['the barn BARN for hay', 'café CAFE for coffee', 'cow COW It moos']);
  await button(page, 'Save the list').click();
  await expect(placedWords(page)).toHaveText([/the barn/, /café/, /cow/]);
});

test('several words in the word box are offered as several, and Hebrew is typed leftwards', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await wordBox(page).fill('cat, dog, fish');
  await page.keyboard.press('Enter');
  await expect.poll(() => listRows(page)).toEqual(['cat CAT', 'dog DOG', 'fish FISH']);
  await page.keyboard.press('Escape');
  await wordBox(page).focus();
  await page.keyboard.insertText('owl\nhen\nbee');
  await expect.poll(() => listRows(page)).toEqual(['owl OWL', 'hen HEN', 'bee BEE']);
  await page.keyboard.press('Escape');

  await wordBox(page).fill('מים');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await gridRows(page))[0]).toBe('_______םימ');
});

test('a teacher on a phone is asked about a weak guess, chooses a sheet, and mends a typo in the lesson', async ({
  visitor,
}) => {
  const page = await visitor('/class', PHONE);
  await button(page, /^Use your own words/).tap();
  await page.getByLabel('Your words').fill('cat,gato,chat\ndog,perro,chien');
  await expect(button(page, 'Open the class')).toBeDisabled();
  await shoot(page, 'asked');
  await button(page, 'No, words and then clues').tap();
  await dialog(page).getByLabel('What column 3 holds').selectOption('Clue');
  await expect(dialog(page).getByLabel('What column 2 holds')).toHaveValue('ignored');

  await pick(page, 'cp1250-pl.csv');
  await expect(page.getByRole('alert')).toContainText('łąka');
  await dialog(page).getByLabel('Encoding').selectOption('Windows-1252');
  await expect(cellBox(page, 'Word, row 2')).toHaveValue('¿aba');
  await pick(page, 'topic-sheets.xlsx');
  await dialog(page).getByLabel('Sheet').selectOption('Animals');
  await expect
    .poll(() => listRows(page))
    .toEqual(['chien CHIEN dog', 'cheval CHEVAL horse', 'lapin LAPIN rabbit']);
  await shoot(page, 'sheet');
  await button(page, 'Open the class').tap();

  await button(page, 'Edit the lesson').tap();
  await button(page, 'Change the words').tap();
  await cellBox(page, 'Word, row 1').fill('chat');
  await cellBox(page, 'Word, row 4').fill('猫');
  await expect(dialog(page)).toContainText('Too short for a grid. It stays in the list.');
  await shoot(page, 'lesson');
  await dialog(page).locator('.foot button').tap();
  await expect(dialog(page)).toContainText('chat, cheval, lapin and 猫');
  await saved(page);
});

test('a script that the PDF can’t set is printed by the browser', async ({ visitor }) => {
  const page = await visitor('/', {
    before: (page) => page.addInitScript('window.print = () => (window.printed = true)'),
  });
  await openRoom(page, BUILD);
  await wordBox(page).fill('学校');
  await page.keyboard.press('Enter');
  await button(page, 'Print').click();
  await button(dialog(page), 'Print').click();
  await expect(button(dialog(page), /PDF/)).toHaveCount(0);
  await page.waitForFunction('window.printed');
});
