import { readFileSync } from 'node:fs';
import type { Locator, Page, Route } from '@playwright/test';
import { extractText } from 'unpdf';
import { BUILD, gridRows, placedWords, typeWord, waitingWords } from './support/builder';
import { listRows } from './support/lists';
import { button, cell, dialog, openRoom, saved, toast } from './support/room';
import { expect, PHONE, test } from './support/test';

const sample = (name: string) =>
  new URL(`../server/src/files/fixtures/lists/${name}`, import.meta.url).pathname;
const SPREADSHEET =
  'Word\tClue\r\nvolcano\tA mountain that erupts\r\nlava\t=1+1 <b>hot</b>\r\nice cap\tFrozen top\r\nLava\t\r\n';

function paste(target: Locator, text: string) {
  return target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(dialog(page), name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const pagesOf = async (pdf: Buffer) => (await extractText(new Uint8Array(pdf))).text;
const pickFile = (page: Page, file: any) => dialog(page).locator('input[type=file]').setInputFiles(file);

async function makeFrom(page: Page, text: string) {
  await paste(page.getByRole('grid'), text);
  await button(page, 'Make the puzzle').click();
  await expect(button(page, 'Arrange again')).toBeVisible();
}

test('a pasted spreadsheet list becomes a downloaded class set', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await paste(page.getByLabel('Type a word, or paste a list'), SPREADSHEET);
  await expect(dialog(page)).toContainText('the same as an earlier word');
  expect(await listRows(page)).toEqual([
    'volcano VOLCANO A mountain that erupts',
    'lava LAVA =1+1 <b>hot</b>',
    'ice cap ICECAP Frozen top',
    'Lava LAVA',
  ]);
  await button(page, 'Make the puzzle').click();
  await expect(placedWords(page)).toHaveText(['volcano', 'lava', 'ice cap']);
  await page.getByLabel('Title').fill('../Earth: "week" 4');

  await button(page, 'Print').click();
  await page.getByRole('radio', { name: 'Clues' }).check();
  await page.getByLabel('Class set').fill('3');
  const pdf = await downloadBy(page, 'Download PDF');
  const pages = await pagesOf(pdf.bytes);
  expect([pdf.name, pages.length]).toEqual(['Earth week 4.pdf', 6]);
  expect(pages[0]).toContain('=1+1 <b>hot</b>');
  expect(pages[0]).not.toContain('volcano');
  expect(pages[3]).toMatch(/Answer key[^]*volcano/);
});

test('a file is previewed, its guesses can be overruled, and a bad one is refused by name', async ({
  visitor,
}) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, BUILD);
  await button(page, 'Use a theme, list or file').tap();
  await pickFile(page, {
    name: 'huge.txt',
    mimeType: 'text/plain',
    buffer: Buffer.alloc(5 * 2 ** 20 + 1, 'a'),
  });
  await expect(page.getByRole('alert')).toHaveText('That is over the limit of 5 MB.');
  await pickFile(page, { name: 'list.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7\n') });
  await expect(page.getByRole('alert')).toContainText('list.pdf: That is a PDF.');

  await pickFile(page, sample('pairs.csv'));
  await button(page, 'Swap word and clue').tap();
  await expect.poll(() => listRows(page)).toContain('perro dog DOG');
  await pickFile(page, sample('excel-spanish.csv'));
  await expect(dialog(page)).toContainText('read as Windows-1252');
  expect(await listRows(page)).toEqual([
    expect.stringMatching(/^año AÑO/),
    expect.stringMatching(/^árbol ARBOL/),
    'pingüino PINGUINO cuesta 5 €',
  ]);
  await button(page, 'Yes, that’s right').tap();
  await button(page, 'Make the puzzle').tap();
  await expect(button(page, /^Words/)).toContainText('3/3');
  expect((await gridRows(page)).join('')).toContain('Ñ');
});

test('arranging goes round a pinned word, offers a size that works, and is one undo for all to see', async ({
  visitor,
}) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await typeWord(ben, 'zigzag', 1, 1);
  await expect(placedWords(ana)).toHaveCount(1);
  await button(ana, 'Edit the list').click();
  await button(ana, 'Programming').click();
  await button(ana, 'Size, shape, directions').click();
  await dialog(ana).getByLabel('Rows').fill('6');
  await dialog(ana).getByLabel('Columns').fill('6');
  await button(ana, 'Arrange with these settings').click();
  await expect(ana.getByText(/words have no place/)).toBeVisible();
  const cramped = await gridRows(ana);

  await button(ana, /^Use \d+ × \d+, where they fit/).click();
  await expect(placedWords(ben)).toHaveCount(17);
  await expect(waitingWords(ben)).toHaveCount(0);
  expect((await gridRows(ben))[0]).toMatch(/^ZIGZAG/);
  await button(ana, 'Undo').click();
  await expect.poll(() => gridRows(ben)).toEqual(cramped);
});

test('a shaped puzzle with a message is saved in every format, and its ipuz opens whole', async ({
  visitor,
}) => {
  const page = await visitor();
  const firstRoom = await openRoom(page, BUILD);
  await makeFrom(page, SPREADSHEET);
  await button(page, 'Size, shape, directions').click();
  await button(page, 'Heart').click();
  await page.getByLabel('Secret message').fill('Well done');
  await page.getByLabel('Lower case').check();
  await button(page, 'Arrange with these settings').click();
  await expect(button(page, 'Arrange again')).toBeVisible();
  await expect(cell(page, 1, 1)).toHaveAccessibleName('outside the shape');
  await page.getByRole('radio', { name: 'Puzzle' }).check();
  const rows = await gridRows(page);

  await button(page, 'Print').click();
  expect((await downloadBy(page, 'PNG')).bytes.toString('latin1', 1, 4)).toBe('PNG');
  expect(String((await downloadBy(page, 'SVG')).bytes)).toContain('>volcano<');
  expect(String((await downloadBy(page, 'Text')).bytes)).toContain(
    [...rows[3]!.replaceAll('_', '.')].join(' '),
  );
  const ipuz = await downloadBy(page, 'ipuz');
  await button(page, 'Close').click();

  await button(page, 'Edit the list').click();
  await pickFile(page, { name: ipuz.name, mimeType: 'application/octet-stream', buffer: ipuz.bytes });
  await button(page, 'Open it in a new room').click();
  await expect(page).not.toHaveURL(firstRoom);
  await page.getByRole('radio', { name: 'Puzzle' }).check();
  await expect.poll(() => gridRows(page)).toEqual(rows);
  await button(page, 'Print').click();
  expect(String((await downloadBy(page, 'ipuz')).bytes)).toBe(String(ipuz.bytes));
});

test('a shape is painted, and a word laid by hand where it repeats is shown', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await typeWord(page, 'cat', 1, 1);
  await typeWord(page, 'disc', 5, 1);
  await typeWord(page, 'atom', 5, 5);
  await expect(page.getByText('cat can also be read from row 5, column 4.')).toBeVisible();
  await button(page, 'Size, shape, directions').click();
  await button(page, 'Paint').click();
  await cell(page, 5, 5).dragTo(cell(page, 6, 5));
  await button(page, 'Done').click();
  await expect(cell(page, 6, 5)).toHaveAccessibleName('outside the shape');
  await expect(waitingWords(page)).toHaveText(['atom']);
  await expect(page.getByText('can also be read')).toBeHidden();
});

test('the browser prints the sheets in place of the page', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await makeFrom(page, 'שלום\nכלב\nחתול');
  await saved(page);
  await button(page, 'Print').click();
  await expect(button(page, 'Print from the browser')).toBeVisible();
  const pages = await pagesOf(await page.pdf());
  expect(pages).toHaveLength(2);
  expect(pages[0]).toMatch(/Name[^]*Find the 3 words[^]*חתול/);
  expect(pages.join()).not.toContain('Invite');
});

test('año keeps its Ñ, whether it is typed, joined by a theme or joins English words', async ({
  visitor,
}) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await typeWord(page, 'año', 1, 1);
  await button(page, 'Spell it AÑO').click();
  await button(page, 'Edit the list').click();
  await button(page, 'Programming').click();
  await expect(waitingWords(page)).toHaveCount(16);
  expect((await gridRows(page))[0]).toBe('AÑO_______');

  await page.goto('/');
  await openRoom(page, BUILD);
  await typeWord(page, 'cat', 1, 1);
  await button(page, 'Edit the list').click();
  await paste(button(page, 'Close'), 'año\nsol');
  await expect.poll(() => listRows(page)).toEqual(['año AÑO', 'sol SOL']);
});

test('a refused message is still explained once the words are arranged', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  await makeFrom(page, 'cat\ndog');
  await button(page, 'Size, shape, directions').click();
  await page.getByRole('radio', { name: 'As set' }).check();
  await page.getByLabel('Secret message').fill('x'.repeat(150));
  await button(page, 'Arrange with these settings').click();
  await expect(button(page, 'Arrange again')).toBeVisible();
  await expect(toast(page, '150 letters')).toBeVisible();
});

test('a word’s dialog stays shut when a friend removes the word and brings it back', async ({ visitor }) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await typeWord(ben, 'cat', 1, 1);
  await button(ana, 'Edit cat').click();
  await button(ben, 'Remove').click();
  await expect(dialog(ana)).toBeHidden();
  await button(ben, 'Undo').click();
  await expect(placedWords(ana)).toHaveText(['cat']);
  await expect(dialog(ana)).toBeHidden();
});

test('a slow file gives way to what is typed after it, and to closing the dialog', async ({ visitor }) => {
  const page = await visitor();
  const held: Route[] = [];
  await page.route('**/api/text*', (route) => void held.push(route));
  async function letThrough() {
    await expect.poll(() => held.length).toBe(1);
    await Promise.all([page.waitForEvent('requestfinished'), held.pop()!.continue()]);
  }
  await openRoom(page, BUILD);
  await button(page, 'Use a theme, list or file').click();
  await pickFile(page, sample('pairs.csv'));
  await page.getByLabel('Your words').fill('owl');
  await letThrough();
  await expect.poll(() => listRows(page)).toEqual(['owl OWL']);
  await pickFile(page, sample('pairs.csv'));
  await button(page, 'Close').click();
  await letThrough();
  await expect(dialog(page)).toBeHidden();
});
