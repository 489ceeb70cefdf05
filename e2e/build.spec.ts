import {
  BUILD,
  expectRow,
  fillForm,
  gridRows,
  placedWords,
  typeWord,
  waitingWords,
  wordBox,
} from './support/builder';
import {
  button,
  cell,
  centreOf,
  dialog,
  gate,
  openRoom,
  rename,
  saved,
  toast,
  touchDrag,
} from './support/room';
import { expect, PHONE, test } from './support/test';

const KEY =
  'H_________ E_________ A_D___INT_ PROGRAM___ __U_______ __B___M___ __L___A___ __E_VOID__ ______N___ STACK_____'.split(
    ' ',
  );

test('two people build the worked example together', async ({ visitor }) => {
  const ana = await visitor();
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);
  const ben = await visitor(await openRoom(ana, BUILD), PHONE);
  await rename(ben, 'Ben');

  for (const [word, row, col] of [
    ['PROGRAM', 4, 1],
    ['INT', 3, 7],
    ['VOID', 8, 5],
    ['STACK', 10, 1],
  ] as const) {
    await typeWord(ana, word, row, col);
  }
  for (const [word, row, col] of [
    ['HEAP', 1, 1],
    ['DOUBLE', 3, 3],
    ['MAIN', 6, 7],
  ] as const) {
    await wordBox(ben).fill(word);
    await cell(ben, row, col).tap();
    await button(ben, 'down').tap();
  }
  for (const page of [ana, ben]) await expect.poll(() => gridRows(page)).toEqual(KEY);
  await expect(ana.getByRole('img', { name: 'Added by Ben' })).toHaveCount(3);

  await expect(ana.getByText('70 blank')).toBeVisible();
  const gaps = ana.getByRole('list', { name: 'Largest gap in each row' }).getByRole('button');
  await expect(gaps).toContainText(
    '9@2 9@2 3@4 3@8 7@4 3@4 3@4 2@1 6@1 5@6'.split(' ').map((gap) => gap.replace('@', ' at col ')),
  );
  await gaps.nth(3).hover();
  await expect
    .poll(() =>
      ana.locator('[data-shade^=lit]').evaluateAll((lit) => lit.map((one) => one.getAttribute('data-shade'))),
    )
    .toEqual(['lit 4,8', 'lit 4,9', 'lit 4,10']);

  await fillForm(ana, 'MEMORY', 6, 5);
  await button(ana, 'Check fit').click();
  await expect(toast(ana, 'Fits: row 6, column 5, across.')).toBeVisible();
  await fillForm(ana, 'PARAMETER', 1, 5);
  await button(ana, 'Place').click();
  await expect(toast(ana, 'Error, does not fit')).toBeVisible();
  await expect(wordBox(ana)).toHaveValue('PARAMETER');
  await fillForm(ana, 'MEMORY', 9, 5);
  await button(ana, 'Place').click();
  await expect(toast(ana, 'Does not fit: row 9, column 7 holds the N of MAIN.')).toBeVisible();
  for (const page of [ana, ben])
    await expect(page.locator('[data-clash]')).toHaveAttribute('data-clash', '9,7');
  await expect(ana.locator('[data-cursor=Ben]')).toHaveAttribute('data-row', '6');
  // His name would hide a letter for as long as he stayed there.
  await expect(ana.locator('[data-cursor=Ben] + bdi')).toHaveCSS('visibility', 'hidden');
  expect(await gridRows(ana)).toEqual(KEY);

  await button(ana, 'Overwrite').click();
  await expectRow(ben, 9, '____MEMORY');
  await expect(toast(ben, 'MAIN is under “Not placed”: MEMORY was written over it.')).toBeVisible();
  await button(ana, 'Undo').click();
  await expect.poll(() => gridRows(ben)).toEqual(KEY);

  await saved(ana, ben);
  for (const page of [ana, ben]) await page.getByRole('radio', { name: 'Puzzle' }).check();
  await expect.poll(async () => (await gridRows(ana)).join()).toBe((await gridRows(ben)).join());
  (await gridRows(ana)).forEach((row, index) =>
    expect(row).toMatch(new RegExp(KEY[index]!.replaceAll('_', '[A-Z]'))),
  );
});

test('when two take the same cells at once, one wins and the other keeps the word', async ({ visitor }) => {
  const network = gate();
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD), network);
  await saved(ben);
  network.hold();
  await typeWord(ben, 'dog', 2, 2);
  await expectRow(ben, 2, '_DOG______');
  await expect(ben.locator('[data-status]')).toHaveText('Saving…');
  await typeWord(ana, 'cat', 2, 2);
  await saved(ana);
  network.release();

  await expect(toast(ben, 'dog is under “Not placed”: row 2, column 2 holds the C of cat.')).toBeVisible();
  for (const page of [ana, ben]) {
    await expectRow(page, 2, '_CAT______');
    await expect(waitingWords(page)).toHaveText(['dog']);
  }
});

test('words are dragged, turned, renamed and removed, and undo leaves a friend’s work alone', async ({
  visitor,
}) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD), PHONE);
  await ana.getByLabel('Title').fill('Pets <b>&');
  await ana.getByLabel('Type a word, or paste a list').fill('ice cream');
  await ana.keyboard.press('Enter');
  await expect(ben.getByLabel('Title')).toHaveValue('Pets <b>&');
  await waitingWords(ana).dragTo(cell(ana, 10, 2));
  await typeWord(ana, 'cat', 1, 1);
  await expectRow(ben, 1, 'CAT_______');
  await expectRow(ben, 10, '_ICECREAM_');

  await touchDrag(ben, await Promise.all([cell(ben, 1, 2), cell(ben, 2, 3), cell(ben, 3, 5)].map(centreOf)));
  await expectRow(ana, 3, '___CAT____');
  await button(ben, 'Turn').tap();
  await expectRow(ana, 5, '_____T____');
  await button(ben, 'Edit').tap();
  await dialog(ben).getByLabel('Word', { exact: true }).fill('cow');
  await button(ben, 'Save').tap();
  await expectRow(ana, 5, '_____W____');

  await button(ana, 'Undo').click();
  await expect(toast(ana, /can’t be undone: cat has changed since/)).toBeVisible();
  await button(ana, 'Undo').click();
  await expect(waitingWords(ana)).toHaveText(['ice cream']);
  await expect(placedWords(ana)).toHaveText(['cow']);
  await button(ben, 'Remove').tap();
  await expect(placedWords(ana)).toHaveCount(0);
});

test('a tap straight after a word is flicked from the list is not lost', async ({ visitor }) => {
  const page = await visitor('/', { hasTouch: true });
  await openRoom(page, BUILD);
  for (const [index, word] of ['CAT', 'DOG', 'OWL'].entries()) {
    const row = 1 + 3 * index;
    await page.getByLabel('Type a word, or paste a list').fill(word);
    await page.keyboard.press('Enter');
    const [from, to] = [await centreOf(waitingWords(page)), await centreOf(cell(page, row, 1))];
    await touchDrag(page, [from, { ...from, x: from.x + 60 }, { ...from, x: to.x - 60 }, to]);
    await button(page, 'Turn').tap();
    await expectRow(page, row + 2, `__${word[2]}_______`);
  }
});

test('the keyboard alone builds, moves and undoes', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, BUILD);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('radio', { name: 'Key' }).focus();
  await press('Tab', 'ArrowDown', 'End', 'Home', 'ArrowRight', 'Space', 'Space', 'o', 'w', 'l', 'Enter');
  await expectRow(page, 4, '_L________');
  await expect(page.locator('[data-announcer]')).toHaveText('owl placed at row 2, column 2, down.');
  await expect(page.getByRole('grid')).toBeFocused();
  await press('Enter', 'ArrowRight', 'Enter');
  await expectRow(page, 4, '__L_______');
  await press('Delete');
  await expectRow(page, 4, '__________');
  await press('Control+z', 'Control+z');
  await expectRow(page, 4, '_L________');
});

test('any size works, shrinking deletes nothing, and a cell holds a grapheme', async ({ visitor }) => {
  const page = await visitor('/', { ...PHONE, viewport: { width: 320, height: 640 } });
  await openRoom(page, BUILD);
  const resize = async (rows: number, cols: number) => {
    await button(page, 'Settings').tap();
    await dialog(page).getByLabel('Rows').fill(String(rows));
    await dialog(page).getByLabel('Columns').fill(String(cols));
    await button(page, 'Close').tap();
    await expect(page.getByRole('gridcell')).toHaveCount(rows * cols);
  };
  await resize(50, 50);
  await fillForm(page, 'क्षति', 50, 49);
  await button(page, 'Place').tap();
  await expect(cell(page, 50, 49)).toHaveText('क्ष');
  await expect(cell(page, 50, 49)).toBeInViewport();
  expect((await cell(page, 50, 49).boundingBox())!.width).toBe(24);
  await button(page, 'Zoom in').tap();
  expect((await cell(page, 50, 49).boundingBox())!.width).toBeGreaterThan(30);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await resize(3, 7);
  await button(page, /^Words/).tap();
  await expect(waitingWords(page)).toHaveText(['क्षति']);
});
