import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessible';
import { BUILD, typeWord } from './support/builder';
import { finishLesson, moveOn } from './support/classroom';
import { download } from './support/download';
import { clickEnds, hunting, lookFor } from './support/hunt';
import { button, dialog, openRoom, saved, toast } from './support/room';
import { expect, PHONE, test } from './support/test';
import { answerAll, solve, type Answers } from './support/words';

const HOUSE = '# La casa\ntecho\troof\ncocina\tkitchen\npuerta\tdoor\nsuelo\tfloor';
const FOOD = '# La comida\nqueso\tcheese\nleche\tmilk\nhuevo\tegg\narroz\trice';
const ANSWERS: Answers = Object.fromEntries(
  `${HOUSE}\n${FOOD}`.split('\n').map((line) => line.split('\t').reverse()),
);
const MOODLE =
  '"First name","Last name","ID number","Email address","Course total (Real)"\nAna,Peña,007,ana@example.org,-\nBenjamin,Ode,008,ben@example.org,-\nCai,Wu,009,cai@example.org,3.50\nDee,Fox,010,dee@example.org,-\n';
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const marksOf = (page: Page, name: string) =>
  page.getByRole('row', { name: new RegExp(`^${name}`) }).locator('[data-grade]');

async function check(page: Page, screen: string) {
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`), animations: 'disabled' });
  await expectAccessible(page, screen);
}

async function find(page: Page, ...words: string[]) {
  await hunting(page);
  for (const word of words) {
    await button(
      page,
      Object.keys(ANSWERS).find((clue) => ANSWERS[clue] === word)!,
    ).click();
    await clickEnds(page, await lookFor(page, word));
  }
  await saved(page);
}

async function makeClass(page: Page, name: string) {
  await link(page, 'My desk').click();
  await button(page, 'Make my first class').click();
  await page.getByLabel('The class’s name').fill(name);
  await page.keyboard.press('Enter');
  return (await page.locator('[data-class-code]').getAttribute('data-class-code'))!;
}

async function useWords(page: Page, words: string) {
  await button(page, 'Use new words').click();
  await page.getByLabel('Your words').fill(words);
  await button(page, 'Use these words').click();
}

async function skipToGradebook(teacher: Page) {
  for (let left = 2; left > 0; left--) {
    await moveOn(teacher);
    await saved(teacher);
  }
  await finishLesson(teacher);
  await link(teacher, 'Gradebook').click();
}

test('three weeks of one class: cards, lessons, overlapping homework, new devices, and Moodle @long', async ({
  visitor,
}) => {
  test.setTimeout(400_000);
  const teacher = await visitor();
  const classCode = await makeClass(teacher, '7B Spanish');
  await button(teacher, 'Add pupils').click();
  await teacher.getByLabel('Your pupils').fill('Ana Peña\nBen Ode\nCai Wu');
  await check(teacher, 'roster');
  await button(teacher, 'Add 3 pupils').click();
  await button(teacher, 'Print cards').click();
  await expect(dialog(teacher).locator('[data-card]')).toHaveCount(3);
  const cards = await dialog(teacher).locator('[data-card]').allTextContents();
  await check(teacher, 'cards');
  await teacher.emulateMedia({ media: 'print' });
  await expect(teacher.locator('[data-card]:visible')).toHaveText(cards);
  await teacher.screenshot({ path: test.info().outputPath('printed.png') });
  await teacher.emulateMedia({ media: 'screen' });
  await teacher.keyboard.press('Escape');
  await button(teacher, 'Save my key').click();
  await expect(dialog(teacher).getByLabel('The key as a link')).toHaveValue(/desk#key=.{32}$/);
  const key = new URL(await dialog(teacher).getByLabel('The key as a link').inputValue()).hash;
  await check(teacher, 'key');
  await button(teacher, 'I have saved it').click();
  await expect(button(teacher, 'Save my key')).toBeHidden();

  // Week one: Ana scans her card, Ben types his, and Cai is away.
  await button(teacher, 'Start a lesson').click();
  await useWords(teacher, HOUSE);
  await check(teacher, 'lesson');
  await button(teacher, 'Open the lesson').click();
  await expect(teacher.locator('[data-code]')).toHaveAttribute('data-code', classCode);
  const ana = await visitor(`/c#card=${cards[0]!.replaceAll(' ', '')}`, SMALL);
  const ben = await visitor('/', PHONE);
  await ben.getByLabel('Room code').fill(cards[1]!.replace(/./, (first) => (first === 'C' ? 'D' : 'C')));
  await button(ben, 'Join').tap();
  await expect(ben.getByRole('alert').first()).toContainText('That isn’t a card’s code');
  await ben.getByLabel('The code on your card').fill(cards[1]!.toLowerCase());
  await button(ben, 'Go in').tap();
  for (const page of [ana, ben]) await button(page, 'Join the lesson').tap();
  await expect(teacher.getByText('2 here')).toBeVisible();
  await button(teacher, 'Start').click();
  await find(ana, 'techo', 'cocina', 'puerta', 'suelo');
  await find(ben, 'techo', 'suelo');
  await expect(ben.locator('.found', { hasText: 'techo' })).toContainText('roof');
  await check(ben, 'matched');
  await moveOn(teacher);
  await answerAll(ana, ANSWERS, 'floor');
  await answerAll(ben, ANSWERS, 'floor', 'door', 'kitchen');
  await moveOn(teacher);
  await solve(ana, ANSWERS);
  await solve(ben, ANSWERS, 1);
  await finishLesson(teacher);
  await expect(link(ben, 'Back to my page')).toBeVisible();
  await expect(ben.getByText(/Place \d/)).toHaveCount(0);
  await link(teacher, 'Gradebook').click();
  await expect(teacher.locator('[data-grade]')).toHaveText(['92%', '33%', 'absent']);

  // Week two: two homeworks at once, and Ana carries one on from a tablet.
  await button(teacher, 'Set homework').click();
  await dialog(teacher).getByLabel('From my library').selectOption({ label: 'La casa' });
  await button(teacher, 'Set it').click();
  await expect(teacher.getByText('0 of 3 done')).toBeVisible();
  await button(teacher, 'Set homework').click();
  await useWords(teacher, FOOD);
  await button(teacher, 'Set it').click();
  await link(ana, 'Back to my page').tap();
  await expect(button(ana, 'Start')).toHaveCount(2);
  await check(ana, 'own-page');
  await button(ana.getByRole('region', { name: 'La comida' }), 'Start').tap();
  await button(ana.locator('.hall'), /^Start/).tap();
  await find(ana, 'queso', 'leche');
  await ana.close();

  // Week three: a new laptop, a lesson while both homeworks are open, and Cai with no card.
  const laptop = await visitor(`/desk${key}`);
  await expect(laptop.getByRole('heading', { name: '7B Spanish' })).toBeVisible();
  expect(laptop.url()).not.toContain('key');
  await button(laptop, 'Make a lesson of these').click();
  await button(laptop, 'Open the lesson').click();
  const cai = await visitor(`/r/${classCode}`, SMALL);
  await cai.getByLabel('Your whole name').fill('cai wu');
  await check(cai, 'door');
  await button(cai, 'Ask my teacher').tap();
  await expect(
    laptop.getByText((await cai.locator('[data-number]').textContent())!, { exact: true }),
  ).toBeVisible();
  await check(laptop, 'dashboard');
  await button(laptop, 'Let in cai wu').click();
  await button(cai, 'Join the lesson').tap();
  await expect(laptop.getByText('1 here')).toBeVisible();
  await button(laptop, 'Start').click();
  await hunting(cai);
  const clues = await cai.locator('.chip bdi').allTextContents();
  await find(cai, ...clues.map((clue) => ANSWERS[clue]!));
  const tablet = await visitor(`/c#card=${cards[0]!.replaceAll(' ', '')}`, PHONE);
  await button(tablet, 'Carry on').tap();
  await find(tablet, 'huevo', 'arroz');
  await skipToGradebook(laptop);

  for (const column of [/^La casa.*homework/, /^La comida/]) {
    await button(laptop, column).click();
    await button(laptop, 'Close it now').click();
    await button(laptop, 'Close it').click();
    await expect(button(laptop, 'Close it now')).toBeHidden();
    await laptop.keyboard.press('Escape');
  }
  await marksOf(laptop, 'Ben').first().click();
  await laptop.getByLabel('Your own mark').fill('45');
  await button(laptop, 'Give this mark').click();
  await expect(marksOf(laptop, 'Ana')).toHaveText(['92%', 'not done', '33%', 'absent']);
  await expect(marksOf(laptop, 'Ben')).toHaveText(['45%*', 'not done', 'not done', 'absent']);
  await expect(marksOf(laptop, 'Cai')).toHaveText(['absent', 'not done', 'not done', '100%']);
  await check(laptop, 'gradebook');

  await button(laptop, 'Fill in my gradebook file').click();
  await dialog(laptop)
    .locator('input[type=file]')
    .setInputFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(MOODLE) });
  await expect(dialog(laptop)).toContainText('2 of the file’s 4 pupils are matched');
  await laptop.getByLabel('Who is “Benjamin Ode”?').selectOption({ label: 'Ben Ode' });
  await check(laptop, 'moodle');
  expect(
    String(await download(laptop, 'Download it, filled in'))
      .split('\r\n')
      .slice(1),
  ).toEqual([
    'Ana,Peña,007,ana@example.org,-,92,,33,',
    'Benjamin,Ode,008,ben@example.org,-,45,,,',
    'Cai,Wu,009,cai@example.org,3.50,,,,100',
    'Dee,Fox,010,dee@example.org,-,,,,',
    '',
  ]);
  await laptop.keyboard.press('Escape');
  await button(laptop, 'Download').click();
  expect(String(await download(laptop, 'CSV'))).toContain('"Ana Peña",92,,33,,63,0,8');

  const phone = await visitor(`/desk${key}`, SMALL);
  await expect(marksOf(phone, 'Ana')).toHaveCount(4);
  await check(phone, 'desk-phone');
  await button(phone, 'Ben Ode').tap();
  await phone.getByLabel('A shorter list').check();
  await check(phone, 'pupil-phone');
  await button(phone, 'Replace the card').tap();
  await button(phone, 'Replace it').tap();
  await expect(ben.getByText('This device is no longer in the class')).toBeVisible();
});

test('a puzzle is saved in one press, and is renamed, copied, deleted, brought back, shared and played', async ({
  visitor,
}) => {
  const ana = await visitor();
  await openRoom(ana, BUILD);
  await typeWord(ana, 'lava', 1, 1);
  await button(ana, 'Save to my library').click();
  await expect(toast(ana, 'Saved in your library')).toBeVisible();
  await ana.goto('/desk/draft');
  await button(ana, 'Rename Untitled').click();
  await dialog(ana).getByLabel('Title').fill('Volcanes');
  await ana.keyboard.press('Enter');
  await button(ana, 'Copy Volcanes').click();
  await expect(button(ana, /^Volcanes \(copy\)/)).toBeVisible();
  await button(ana, 'Delete Volcanes').click();
  await button(ana, 'Undo').click();
  await ana.getByLabel('Search the library').fill('COPY');
  await expect(button(ana, /^Volcanes/)).toHaveCount(1);
  await check(ana, 'library');
  await button(ana, 'Give a colleague Volcanes (copy)').click();
  const { hash } = new URL(await dialog(ana).getByRole('textbox').inputValue());

  const ben = await visitor(`/desk${hash}`);
  await button(ben, /^Volcanes \(copy\)/).click();
  await expect(ben.getByLabel('Title')).toHaveValue('Volcanes (copy)');
  await ben.goto('/desk/rooms');
  await button(ben, 'Keep on my desk').click();
  await expect(button(ben, /^Open Volcanes/)).toBeVisible();
  await button(ben, 'New class').click();
  await ben.getByLabel('The class’s name').fill('8A');
  await ben.keyboard.press('Enter');
  await button(ben, 'Start a lesson').click();
  await dialog(ben).getByLabel('From my library').selectOption({ label: 'Volcanes (copy)' });
  await button(ben, 'Open the lesson').click();
  const pupil = await visitor(`/r/${await ben.locator('[data-code]').getAttribute('data-code')}`, PHONE);
  await pupil.getByLabel('Your whole name').fill('Dee Fox');
  await button(pupil, 'Ask my teacher').tap();
  await button(ben, 'Let in Dee Fox').click();
  await button(pupil, 'Join the lesson').tap();
  await button(ben, 'Start').click();
  await hunting(pupil);
  expect(await lookFor(pupil, 'lava')).toEqual([1, 1, 1, 4]);

  await link(ben, 'Gradebook').click();
  await button(ben, 'Desk settings').click();
  await button(ben, 'Leave this device').click();
  await expect(dialog(ben)).toContainText('You haven’t saved the key');
  await button(ben, 'Leave').click();
  await link(ben, 'My desk').click();
  await expect(button(ben, 'Make my first class')).toBeVisible();
});
