import { range } from '@gridhall/shared/core/lists';
import { playLevel, starsShown } from './support/solo';
import { expect, test } from './support/test';

const IS_SWEEP = process.env.npm_lifecycle_event === 'sweep:trail';
const LEVELS = IS_SWEEP ? range(60).map((index) => index + 1) : [13, 40, 60];

test('the trail gives three stars in each mode, and takes one room', async ({ visitor }) => {
  test.setTimeout(60_000 + 10_000 * LEVELS.length);
  const page = await visitor();
  let rooms = 0;
  page.on('request', (request) => (rooms += Number(request.url().endsWith('/api/solo'))));
  for (const level of LEVELS) {
    await page.goto(`/trail/${level}`);
    await playLevel(page, level);
    await expect(starsShown(page)).toHaveAccessibleName('3 stars');
  }
  expect(rooms).toBe(1);
});
