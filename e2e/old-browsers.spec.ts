import { BUILD, expectRow, typeWord } from './support/builder';
import { openRoom } from './support/room';
import { expect, test } from './support/test';

const POLYFILLS = /array-copies|intl-polyfill|inert|viewport-height/;

function withoutNewBuiltIns() {
  for (const name of ['toSorted', 'toSpliced', 'toReversed', 'with'])
    Reflect.deleteProperty(Array.prototype, name);
  delete (Intl as any).Segmenter;
}

test('polyfills load only where they are missing, and the builder works on them', async ({ visitor }) => {
  const fetched: Record<string, string[]> = { old: [], current: [] };
  const noting = (age: string) => async (page: any) => {
    page.on('request', (request: any) => fetched[age]!.push(...(POLYFILLS.exec(request.url()) ?? [])));
    if (age === 'old') await page.addInitScript(withoutNewBuiltIns);
  };
  const old = await visitor('/', { before: noting('old') });
  const current = await visitor(await openRoom(old, BUILD), { before: noting('current') });
  await typeWord(old, 'o’clock', 1, 1);
  await typeWord(current, 'lava', 2, 1);
  await expectRow(old, 2, 'LAVA______');
  await expectRow(current, 1, 'OCLOCK____');
  expect([fetched.old!.sort(), fetched.current]).toEqual([['array-copies', 'intl-polyfill'], []]);
});

test('a browser that lacks the oldest supported CSS gets a plain notice', async ({ visitor }) => {
  const page = await visitor('/', {
    before: (page) =>
      page.route(/\.css$/, async (route) => {
        const response = await route.fetch({
          url: route.request().url().replace('classroom.test', '127.0.0.1'),
        });
        await route.fulfill({ response, body: (await response.text()).replace('plus-lighter', 'unknown') });
      }),
  });
  await expect(page.getByRole('heading')).toHaveText(['This browser is too old for Gridhall']);
});
