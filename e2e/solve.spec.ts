import { readFileSync } from 'node:fs';
import { sampleCrossword } from '@gridhall/shared/crosswords/testing/sample';
import { writeIpuz } from '@gridhall/shared/formats/ipuz/write';
import { gridRows, placedWords, waitingWords } from './support/builder';
import { hunting, wordList } from './support/hunt';
import { button, cell, saved } from './support/room';
import { expect, PHONE, test } from './support/test';

const sample = (name: string) =>
  new URL(`../server/src/files/fixtures/grids/${name}`, import.meta.url).pathname;

test('the grid of character codes solves, counted from 0', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  await button(page, /^Solve a grid/).tap();
  await page.getByLabel('Grid', { exact: true }).fill(readFileSync(sample('ascii-matrix.txt'), 'utf8'));
  await page.getByLabel('Words to find').fill('alfabeto, vacío, automata, conjunto, lenguaje, pila');
  await page.getByRole('radio', { name: 'From 0' }).check();
  await expect(page.locator('.finds li')).toHaveText([
    /alfabeto\s*\(1,6\) to \(1,13\), reads right/,
    /vacío\s*with accents ignored\s*\(4,8\) to \(4,12\), reads left/,
    /automata\s*\(6,0\) to \(6,7\), reads right/,
    /conjunto\s*\(0,3\) to \(7,3\), reads up/,
    /lenguaje\s*\(1,7\) to \(8,7\), reads down/,
  ]);
  await expect(page.getByText('Not found: pila')).toBeVisible();
  await expect(cell(page, 1, 1)).toHaveText('c');
  await page.getByRole('radio', { name: 'Codes', exact: true }).check();
  await expect(cell(page, 1, 1)).toHaveText('99');
  await button(page, 'up').tap();
  await expect(page.getByText('Not found: conjunto, pila')).toBeVisible();
});

test('both examples are one press away, and a result opens in a room @firefox', async ({ visitor }) => {
  const page = await visitor('/solve');
  await button(page, 'Character codes').click();
  await expect(page.getByRole('heading', { name: '5 of 5 words found' })).toBeVisible();
  await button(page, 'Letters').click();
  await expect(page.getByRole('heading', { name: '7 of 7 words found' })).toBeVisible();
  await expect(page.locator('.leftover')).toHaveText(/^BGQWRGXXI[A-Z]{61}$/);
  const rows = await gridRows(page);
  await button(page, 'Open in a room to edit').click();
  await saved(page);
  await expect(placedWords(page)).toHaveCount(7);
  await expect(waitingWords(page)).toHaveCount(0);
  expect(await gridRows(page)).toEqual(rows);
});

test('a file brings its own words, a ragged one is refused, and an imported repeat can be mended', async ({
  visitor,
}) => {
  const page = await visitor('/solve');
  const picker = page.locator('input[type=file]').first();
  await picker.setInputFiles(sample('words-first.csv'));
  await expect(page.getByRole('heading', { name: '7 of 7 words found' })).toBeVisible();
  await picker.setInputFiles(sample('ragged.txt'));
  await expect(page.getByRole('alert')).toContainText('Row 3 has 3 cells, not 4.');

  await page.getByLabel('Grid', { exact: true }).fill('O W L\nB D F\nO W L');
  await page.getByLabel('Words to find').fill('owl');
  await button(page, 'Open in a room to edit').click();
  await expect(page.getByText('owl can also be read from row 3, column 1.')).toBeVisible();
  await button(page, 'Change the loose letters').click();
  await expect(page.getByText('can also be read')).toBeHidden();
  expect((await gridRows(page)).slice(0, 2)).toEqual(['OWL', 'BDF']);
});

test('files dropped anywhere are read, a double click opens one room, and Back loses nothing', async ({
  visitor,
}) => {
  const page = await visitor('/solve');
  const drop = (text: string) =>
    page.getByRole('heading', { level: 1 }).evaluate((heading, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.txt'));
      heading.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await page.getByLabel('Words to find').waitFor();
  await drop('O W L\nB D F\nC A T');
  await expect(cell(page, 3, 3)).toHaveText('T');
  await drop('owl\ncat');
  await button(page, 'Open in a room to edit').dblclick();
  await saved(page);
  await page.goBack();
  await expect(page.getByRole('heading', { name: '2 of 2 words found' })).toBeVisible();
});

test('an ipuz file brings its grid and its words', async ({ visitor }) => {
  const page = await visitor('/solve');
  await page.locator('input[type=file]').first().setInputFiles(sample('../frozen/puzzle-1.ipuz'));
  await expect(page.getByRole('heading', { name: '5 of 6 words found' })).toBeVisible();
  await expect(page.getByText('Not found: electrodoméstico')).toBeVisible();
  await page.getByLabel('Grid', { exact: true }).fill('{"kind":["http://ipuz.org/crossword#1"]}');
  await expect(page.getByRole('alert')).toContainText('its “dimensions” is missing');
  await page.getByLabel('Grid', { exact: true }).fill(writeIpuz(sampleCrossword()));
  await expect(page.getByRole('alert')).toContainText('That is a crossword');
});

test('a solved grid opens as a hunt', async ({ visitor }) => {
  const page = await visitor('/solve');
  await button(page, 'Letters').click();
  await expect(page.getByRole('heading', { name: '7 of 7 words found' })).toBeVisible();
  const rows = await gridRows(page);
  await button(page, 'Play it').click();
  await button(page, 'Start the hunt').click();
  await hunting(page);
  await expect(wordList(page).getByRole('listitem')).toHaveCount(7);
  expect(await gridRows(page)).toEqual(rows);
});
