import type { Page } from '@playwright/test';
import {
  begin,
  configure,
  countedDown,
  finish,
  heading,
  news,
  ownToken,
  RACE,
  rivalTokens,
  score,
  standsAt,
  startRace,
  walk,
} from './support/race';
import {
  button,
  cell,
  centreOf,
  dialog,
  gate,
  openRoom,
  reconnecting,
  rename,
  saved,
  touchDrag,
} from './support/room';
import { expect, PHONE, test } from './support/test';

test.use({ isAnimated: true });

test('three race to a podium and a rematch, and a refresh on the way keeps the score @firefox', async ({
  visitor,
}) => {
  const ana = await visitor();
  const link = await openRoom(ana, RACE);
  const [ben, cat] = [await visitor(link), await visitor(link, PHONE)];
  await rename(ben, 'Ben');
  await startRace(ana, 'Classic', ben, cat);

  const tokens = await ana.locator('[data-token]').all();
  const places = await Promise.all(tokens.map(centreOf));
  expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size, 'tokens that share a cell stand apart').toBe(3);

  await walk(ben, 'DRD');
  await expect(rivalTokens(ana).and(ana.locator('[data-at="3,2"]'))).toBeVisible();
  await saved(ben);
  await ben.reload();
  await expect(score(ben)).toHaveText('10');
  await expect(ben.getByText('7 moves left')).toBeVisible();
  await walk(ben, 'DDRRUR');
  await finish(ana, 'RD');
  await finish(cat, 'R');

  await expect(heading(ben, 'You win!')).toBeVisible();
  await expect(heading(ana, 'Ben wins!')).toBeVisible();
  await expect(ana.locator('[data-place] b')).toHaveText(['30', '10', '0']);
  await expect(ana.locator('[data-place] .place')).toHaveText(['1st', '2nd', '3rd']);
  await expect(ben.locator('[data-par]')).toContainText(/30 of 30\s*A perfect route!/);

  await button(ana, 'Rematch').click();
  await countedDown(ana, ben, cat);
  await expect(score(ben)).toHaveText('0');
});

test('a thumb still on the arrows when the moves run out can’t end the round for everyone', async ({
  visitor,
}) => {
  const ana = await visitor('/', PHONE);
  await startRace(ana, 'Classic', await visitor(await openRoom(ana, RACE)));
  await walk(ana, 'RLRLRLRLR');
  const arrow = (await button(ana, 'Down').boundingBox())!;
  await button(ana, 'Down').tap();
  const end = (await button(ana, 'End the round').boundingBox())!;
  expect(arrow.y - end.y).toBeGreaterThan(300);
  await button(ana, 'End the round').tap();
  await button(dialog(ana), 'End the round').tap();
  await expect(button(ana, 'Rematch')).toBeVisible();
});

test('someone who arrives mid-round watches live, and plays the next', async ({ visitor }) => {
  const ana = await visitor();
  const link = await openRoom(ana, RACE);
  await startRace(ana, 'Classic');
  const ben = await visitor(link);
  await expect(news(ben)).toContainText('You’re watching');
  await expect(ownToken(ben)).toHaveCount(0);
  await walk(ana, 'RD');
  await expect(rivalTokens(ben)).toHaveAttribute('data-at', '2,2');
  await finish(ana, '');
  await expect(heading(ana, 'You scored 10')).toBeVisible();
  await button(ana, 'Rematch').click();
  await countedDown(ben);
  await walk(ben, 'D');
  await standsAt(ben, 2, 1);
});

test('arrows, letters, swipes, taps and buttons all steer, and the board can show numbers', async ({
  visitor,
}) => {
  const ana = await visitor('/', PHONE);
  await openRoom(ana, RACE);
  await startRace(ana, 'Classic');

  await ana.keyboard.press('ArrowUp');
  await expect(news(ana)).toHaveText('You can’t go that way.');
  await ana.keyboard.press('ArrowRight');
  await standsAt(ana, 1, 2);
  await ana.keyboard.press('d');
  await expect(news(ana)).toHaveText('Item collected!');
  await touchDrag(ana, [await centreOf(cell(ana, 4, 2)), await centreOf(cell(ana, 4, 3))]);
  await standsAt(ana, 2, 3);
  await button(ana, 'Down').tap();
  await expect(news(ana)).toHaveText('You hit a trap!');
  await cell(ana, 3, 4).tap();
  await standsAt(ana, 3, 4);
  for (const letter of 'LLUR') await ana.keyboard.press(letter);
  await standsAt(ana, 2, 3);
  await expect(score(ana)).toHaveText('-10');

  await button(ana, 'Numbers').tap();
  await expect(ana.getByRole('row').last().getByRole('gridcell')).toHaveText(['0', '-1', '1', '1', '0']);
});

test('your own steps show before the server answers, and sound until it is switched off', async ({
  visitor,
}) => {
  const line = gate();
  const ana = await visitor('/', { before: line.before });
  const notes = await ana.evaluateHandle(() => {
    const heard = { count: 0 };
    OscillatorNode.prototype.start = () => void heard.count++;
    OscillatorNode.prototype.stop = () => {};
    return heard;
  });
  const ben = await visitor(await openRoom(ana, RACE));
  await startRace(ana, 'Classic', ben);

  line.hold();
  await walk(ana, 'DR');
  await standsAt(ana, 2, 2);
  await expect(score(ana)).toHaveText('10');
  await expect(rivalTokens(ben)).toHaveAttribute('data-at', '1,1');
  line.release();
  await expect(rivalTokens(ben)).toHaveAttribute('data-at', '2,2');
  await expect(score(ana)).toHaveText('10');

  expect((await notes.jsonValue()).count).toBeGreaterThan(0);
  await button(ana, 'Sound').click();
  const afterSwitch = (await notes.jsonValue()).count;
  await walk(ana, 'D');
  expect((await notes.jsonValue()).count).toBe(afterSwitch);
});

test('a gem that a rival took first is taken back, and the token stays where it walked', async ({
  visitor,
}) => {
  const line = gate();
  const ana = await visitor('/', { before: line.before });
  const ben = await visitor(await openRoom(ana, RACE));
  await configure(ana, { Board: 'Starter' });
  await startRace(ana, 'Scramble', ben);
  line.hold();
  await walk(ana, 'DR');
  await expect(score(ana)).toHaveText('10');
  await walk(ben, 'RD');
  await expect(score(ben)).toHaveText('10');
  await expect(ben.locator('[data-item]')).toHaveCount(4);
  line.release();
  await saved(ana);
  await expect(score(ana)).toHaveText('0');
  await standsAt(ana, 2, 2);
});

async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':').map(Number);
  return minutes! * 60 + seconds!;
}

test('a killed server comes back with the clock where it was, and the bots carry on @long', async ({
  visitor,
  server,
}) => {
  const ana = await visitor();
  await openRoom(ana, RACE);
  await button(ana, 'Add a bot').click();
  await configure(ana, { 'Time limit': '2:00' });
  await begin(ana);
  const botScore = async () =>
    Number(await ana.getByRole('listitem').filter({ hasText: 'Sprocket' }).locator('b').innerText());
  await expect.poll(botScore).toBeGreaterThan(0);

  await server.kill();
  await reconnecting(ana);
  const [scoreBefore, leftBefore] = [await botScore(), await secondsLeft(ana)];
  const killedAt = Date.now();
  // The outage has to be long enough to show on the clock, had it been counted.
  await expect.poll(() => Date.now() - killedAt).toBeGreaterThan(5000);
  await server.start();
  const restartedAt = Date.now();
  await saved(ana);

  await expect.poll(botScore).toBeGreaterThan(scoreBefore);
  await expect.poll(() => secondsLeft(ana)).toBeLessThan(leftBefore);
  const used = leftBefore - (await secondsLeft(ana));
  expect(used).toBeLessThan((Date.now() - restartedAt) / 1000 + 3);
});

test('a zoomed board shows the cells ahead, and the host can end a Scramble with no time limit', async ({
  visitor,
}) => {
  const ana = await visitor('/', { ...PHONE, viewport: { width: 320, height: 568 } });
  await openRoom(ana, RACE);
  await configure(ana, { Size: '15 × 15', 'Time limit': 'First to 200' });
  await begin(ana);
  await button(ana, 'Zoom in').tap();
  await expect(cell(ana, 14, 1)).not.toBeInViewport();
  for (let row = 2; row <= 12; row++) {
    await walk(ana, 'D');
    await standsAt(ana, row, 1);
  }
  await expect(cell(ana, 14, 1)).toBeInViewport({ ratio: 0.9 });
  await button(ana, 'End the round').tap();
  await expect(button(ana, 'Rematch')).toBeVisible();
});

test('at 200% zoom and by keyboard, a race fits the screen, is told aloud and keeps the focus', async ({
  visitor,
}) => {
  const ana = await visitor('/', { viewport: { width: 640, height: 340 } });
  const said = ana.locator('[data-announcer]');
  const top = ana.getByRole('heading', { level: 1 });
  const ben = await visitor(await openRoom(ana, RACE));
  await expect(top).toBeFocused();
  await startRace(ana, 'Classic', ben);
  await expect(said).toHaveText('Go! row 1, column 1. Nearest gem: row 2, column 2.');
  for (const part of [ana.getByRole('grid'), button(ana, 'Down')])
    await expect(part).toBeInViewport({ ratio: 0.9 });
  await walk(ana, 'DR');
  await expect(said).toHaveText('Item collected! Score: 10. row 2, column 2. Nearest gem: row 5, column 3.');
  await walk(ana, 'R');
  await expect(said).toHaveText('row 2, column 3. Trap: Down and Right.');

  await button(ana, 'Finish').press('Enter');
  await button(ana, 'Finish now').press('Enter');
  await expect(ana.getByRole('status').filter({ hasText: 'Waiting for the others' })).toHaveCount(1);
  await expect(ana.getByRole('grid')).toBeFocused();
  await finish(ben, '');
  await expect(heading(ana, 'You win!')).toBeFocused();
  await button(ana, 'Change mode').press('Enter');
  await expect(top).toBeFocused();
  await expect(ana.getByRole('heading', { level: 2 })).toBeInViewport();
  await button(ana, /^Change activity/).press('Enter');
  await expect(ana.locator('dialog [data-announcer]')).toHaveText('');
});
