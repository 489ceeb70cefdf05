import type { Page } from '@playwright/test';
import { expectAccessible, SCREENS } from './support/accessible';
import { AT_LENGTH, cellsCalled, layAmbush, placeOfOwnToken, stepAnywhere } from './support/party';
import { begin, countedDown, heading, news, ownToken, RACE, score, walk } from './support/race';
import { button, cell, centreOf, openRoom, saved } from './support/room';
import { expect, PHONE, test } from './support/test';

/** Everything that the server sends a page. */
function listen() {
  const frames: string[] = [];
  const before = async (page: Page) => {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    );
  };
  return { frames, before };
}

async function chooseAmbush(host: Page, racers: number) {
  await expect(heading(host, `${racers} racers`)).toBeVisible();
  await host.getByRole('radio', { name: 'Ambush' }).check();
}

test('in Ambush, no frame holds a rival’s route or traps until they play out', async ({ visitor }) => {
  const [own, rival] = [listen(), listen()];
  const ana = await visitor('/', { ...PHONE, before: own.before });
  const ben = await visitor(await openRoom(ana, RACE), { ...PHONE, before: rival.before });
  await chooseAmbush(ana, 2);
  await begin(ana, ben);

  const hidden = await layAmbush(ana, 3);
  await cell(ana, 4, 5).tap();
  await expect(news(ana)).toContainText('can’t go on the start, or next to it');
  await ana.reload();
  await expect(ana.locator('[data-trap]')).toHaveCount(3);
  const traps = JSON.stringify(hidden.map(([row, col]) => (row - 1) * 7 + col - 1));
  const route = /"plan":("[UDLR]+")/.exec(own.frames.findLast((frame) => frame.includes(traps))!)![1]!;
  await button(ana, 'Ready').tap();
  await saved(ana);
  await ben.reload();
  await countedDown(ben);
  await expect(ben.locator('[data-trap]')).toHaveCount(0);
  const leaks = () => rival.frames.filter((frame) => frame.includes(traps) || frame.includes(route));
  expect(leaks()).toEqual([]);

  await cell(ben, ...hidden[0]!).tap();
  await button(ben, 'Next: hide traps').tap();
  await button(ben, 'Ready').tap();
  await expect(ben.locator('[data-caption]')).toContainText('You slip on a trap');
  await expect(heading(ana, 'You win!')).toBeVisible();
  expect(leaks()).not.toEqual([]);
  await expect(ben.locator('[data-trap]')).toHaveCount(3);
  await expect(ben.locator('[data-trap][data-state=sprung]').first()).toBeAttached();
});

test('five rounds of Ambush by keyboard lie in five places, all accessible, and end in a tally @long', async ({
  visitor,
}) => {
  test.setTimeout(300_000);
  const page = await visitor('/', SCREENS['the smallest phone']);
  await openRoom(page, RACE);
  await button(page, 'Add a bot').tap();
  await chooseAmbush(page, 2);
  await begin(page);
  const places = new Set();
  for (const round of [1, 2, 3, 4, 5]) {
    await countedDown(page);
    places.add(await page.locator('.ground').getAttribute('class'));
    await walk(page, 'U');
    await page.keyboard.press('t');
    await walk(page, 'DDD');
    await page.keyboard.press('Space');
    await expectAccessible(page, `Ambush, round ${round}`);
    await page.keyboard.press('Enter');
    await button(page, 'Skip').tap();
    if (round < 5) await button(page, 'Next round').tap();
  }
  expect(places.size).toBe(5);
  await expect(button(page, 'Rematch')).toBeVisible();
  await expectAccessible(page, 'the results of Ambush');
});

/** Follows the shortest way by the keyboard, a confirmed step at a time. */
async function walkTo(page: Page, [toRow, toCol]: readonly [number, number]) {
  const open = new Set((await cellsCalled(page, /empty|gem/)).map(String));
  const ways = new Map([[String(await placeOfOwnToken(page)), '']]);
  for (const [at, way] of ways) {
    const [row, col] = at.split(',').map(Number) as [number, number];
    const next = { U: [row - 1, col], D: [row + 1, col], L: [row, col - 1], R: [row, col + 1] };
    for (const [move, to] of Object.entries(next))
      if (open.has(String(to)) && !ways.has(String(to))) ways.set(String(to), way + move);
  }
  for (const move of ways.get(`${toRow},${toCol}`)!) {
    const from = await ownToken(page).getAttribute('data-at');
    await walk(page, move);
    await expect(ownToken(page)).not.toHaveAttribute('data-at', from!);
  }
}

test('in a Scramble with tricks, a rival slips on a dropped trap, a gift opens, and the end counts double @long', async ({
  visitor,
}) => {
  const ana = await visitor('/', PHONE);
  const ben = await visitor(await openRoom(ana, RACE));
  await expect(heading(ana, '2 racers')).toBeVisible();
  await begin(ana, ben);
  const spot = await placeOfOwnToken(ana);
  await button(ana, 'Drop a trap').tap();
  await expect(ben.locator('[data-trap]')).toHaveAttribute('data-state', 'faded');
  await stepAnywhere(ana);
  await saved(ana);
  const before = Number(await score(ana).textContent());
  // Ben has a shield only if his way crosses the gift.
  await walkTo(ben, spot);
  await expect(news(ana)).toContainText(/slipped on your trap|had a shield/);
  if ((await news(ana).textContent())!.includes('slipped'))
    await expect.poll(async () => Number(await score(ana).textContent())).toBeGreaterThanOrEqual(before + 10);
  await expect(ben.locator('[data-trap]')).toHaveCount(0);

  await expect(ben.locator('[data-gift]:not(.coming)')).toBeVisible();
  await walkTo(ben, (await cellsCalled(ben, /gift/))[0]!);
  await expect(ana.locator('[data-power]').first()).toBeVisible();
  await expectAccessible(ana, 'a Scramble with tricks');
  await expect(ana.getByText('gems ×2')).toBeVisible(AT_LENGTH);
});

test('a thumb that holds an arrow keeps walking', async ({ visitor }) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, RACE);
  await begin(page);
  const [row, col] = await placeOfOwnToken(page);
  const blocked = (await cellsCalled(page, /wall/)).map(String);
  const ways = [
    ['Right', 0, 1],
    ['Left', 0, -1],
    ['Down', 1, 0],
    ['Up', -1, 0],
  ] as const;
  const cells = (await cellsCalled(page, /./)).map(String);
  const isOpen = (to: number[]) => cells.includes(String(to)) && !blocked.includes(String(to));
  const [name, down, across] =
    ways.find(([, d, a]) => [1, 2].every((n) => isOpen([row + d * n, col + a * n]))) ?? ways[0];
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [await centreOf(button(page, name))],
  });
  await expect
    .poll(async () => {
      const [r, c] = await placeOfOwnToken(page);
      return (r - row) * down + (c - col) * across;
    })
    .toBeGreaterThanOrEqual(2);
});
