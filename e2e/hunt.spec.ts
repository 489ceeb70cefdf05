import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { draftWith } from '@gridhall/shared/wordsearch/testing/drafts';
import type { Page } from '@playwright/test';
import { BUILD, gridRows, placedWords, typeWord, wordBox } from './support/builder';
import {
  chip,
  clickEnds,
  endRound,
  ENDS,
  HUNT,
  hunting,
  lines,
  lookFor,
  news,
  progress,
} from './support/hunt';
import { sampleRoom, startHunt, swipe, twoFingerDrag, wordList } from './support/hunt';
import { button, cell, centreOf, dialog, gate, openRoom, reconnecting, rename, saved } from './support/room';
import { expect, PHONE, test } from './support/test';

const headline = (page: Page, name: string) => expect(page.getByRole('heading', { name })).toBeVisible();

test('two build, play in each mode, and go back to the builder @firefox', async ({ visitor }) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await rename(ana, 'Ana');
  await rename(ben, 'Ben');
  await typeWord(ana, 'heap', 1, 1);
  await typeWord(ben, 'void', 3, 2, 'down');
  await expect(placedWords(ana)).toHaveCount(2);
  const [heap, void_] = [[1, 1, 1, 4] as const, [3, 2, 6, 2] as const];

  await button(ana, 'Play it').click();
  await hunting(ana, ben);
  await cell(ben, 3, 2).hover();
  await ben.mouse.down();
  await cell(ben, 6, 2).hover();
  await expect(news(ben)).toHaveText('VOID');
  await expect(lines(ana, 'friend')).toHaveCount(1);
  await ben.mouse.up();
  await expect(chip(ana, 'void')).toContainText('found by Ben');
  await expect(lines(ana, 'friend')).toHaveCount(0);
  await expect(ana.locator('[data-announcer]')).toHaveText('Ben found void.');
  await clickEnds(ana, heap);
  await headline(ben, 'All found!');

  await button(ana, 'Change the game').click();
  await startHunt(ana, 'Grab', ben);
  await clickEnds(ben, heap);
  await clickEnds(ben, void_);
  await headline(ana, 'Ben wins!');

  await button(ana, 'Change the game').click();
  await startHunt(ana, 'Own copy', ben);
  await clickEnds(ana, heap);
  await clickEnds(ana, void_);
  await expect(news(ana)).toContainText('Waiting for the others');
  await expect(ben.getByRole('list', { name: 'Standings' })).toContainText('Ana 2');
  await expect(lines(ben, 'found')).toHaveCount(0);
  await clickEnds(ben, heap);
  await button(ben, 'Stop').click();
  await button(ben, 'Finish my copy').click();
  await headline(ana, 'You win!');
  await expect(chip(ben, 'void')).toContainText('missed');
  await button(ben, 'React').click();
  await button(ben, 'Well done!').click();
  await expect(ana.getByText('Well done!')).toBeVisible();

  await button(ana, 'Back to the builder').click();
  await expect(placedWords(ben)).toHaveCount(2);
});

test('someone alone plays in two clicks, by wobbly drags, and goes on to another theme', async ({
  visitor,
}) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, HUNT);
  await button(page, 'Start the hunt').click();
  await hunting(page);
  const title = await page.title();
  const corner = await centreOf(cell(page, 1, 1));
  for (const word of await wordList(page).locator('bdi').allTextContents()) {
    expect(await centreOf(cell(page, 1, 1))).toEqual(corner);
    await swipe(page, await lookFor(page, word), 0.55);
    await expect(chip(page, word)).toContainText(', found');
  }
  await headline(page, 'All found!');
  await button(page, 'Next puzzle').click();
  await expect(progress(page)).toHaveText('0 of 10 found');
  expect(await page.title()).not.toBe(title);
});

test('at 200% zoom the whole grid shows, with no need to zoom it', async ({ visitor, server }) => {
  const { hostLink } = await sampleRoom(server, { begin: true });
  const page = await visitor(hostLink, { viewport: { width: 640, height: 340 } });
  await hunting(page);
  for (const part of [page.getByRole('grid'), button(page, 'Hint')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Zoom in')).toHaveCount(0);
});

test('a tap straight after a quick stroke is not lost', async ({ visitor, server }) => {
  const { hostLink } = await sampleRoom(server, { begin: true });
  const page = await visitor(hostLink, PHONE);
  await hunting(page);
  await swipe(page, ENDS.platinum);
  await button(page, 'Hint').tap();
  await expect(page.locator('[data-hint]')).toHaveCount(1);
});

test('two taps mark a word backwards, a palindrome and a word inside another', async ({
  visitor,
  server,
}) => {
  const page = await visitor((await sampleRoom(server, { begin: true })).hostLink, PHONE);
  await hunting(page);
  const tapEnds = async (row: number, col: number, lastRow: number, lastCol: number, outcome: string) => {
    await cell(page, row, col).tap();
    await cell(page, lastRow, lastCol).tap();
    await expect(news(page)).toHaveText(outcome);
  };
  await tapEnds(1, 4, 1, 6, 'Found TIN!');
  await tapEnds(1, 8, 1, 1, 'Found PLATINUM!');
  await tapEnds(7, 5, 3, 1, 'Found LEVEL!');
  await tapEnds(3, 1, 7, 5, 'LEVEL is found already.');
  await tapEnds(1, 1, 1, 4, 'PLAT isn’t on the list.');
  await tapEnds(3, 8, 8, 8, 'Bonus word: QUARTZ!');
  await expect(progress(page)).toHaveText('3 of 5 found');
  await endRound(page);
  await expect(page.getByText('Secret message Well done')).toBeVisible();
  await expect(lines(page, 'missed')).toHaveCount(2);
  await expect(page.getByText('Not in the grid: zeppelin.')).toBeVisible();
});

test('the keyboard alone takes hints and finds a word from its clue', async ({ visitor, server }) => {
  const page = await visitor(
    (await sampleRoom(server, { begin: true, settings: { list: 'clues' } })).hostLink,
  );
  const announcer = page.locator('[data-announcer]');
  await hunting(page);
  await page.keyboard.press('h');
  await expect(announcer).toHaveText('“A dear metal” starts at row 1, column 1.');
  await page.keyboard.press('h');
  await expect(announcer).toHaveText('“A dear metal” reads across.');
  await expect(page.locator('[data-hint=E]')).toBeVisible();
  for (const key of ['End', 'Enter', 'Escape', 'Home', 'Enter', ...Array(7).fill('ArrowRight')]) {
    await page.keyboard.press(key);
  }
  await expect(news(page)).toHaveText('PLATINUM');
  await page.keyboard.press('Enter');
  await expect(announcer).toHaveText('Found PLATINUM! 1 of 5 found');
  await expect(cell(page, 1, 2)).toHaveAccessibleName('L, in platinum');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});

for (const [mode, finders] of [['Grab', 2] as const, ['Together', 1] as const]) {
  test(`two mark one word at once in ${mode}, and it scores for ${finders}`, async ({ visitor, server }) => {
    const { link, hostLink } = await sampleRoom(server);
    const network = gate();
    const pages = [await visitor(hostLink, network), await visitor(link, network)] as const;
    await startHunt(pages[0], mode, pages[1]);
    network.hold();
    for (const page of pages) {
      await clickEnds(page, ENDS.level);
      await expect(lines(page, 'pending')).toHaveCount(1);
      await expect(chip(page, 'level')).toHaveClass(/waiting/);
    }
    network.release();
    await saved(...pages);
    for (const page of pages) await expect(chip(page, 'level').locator('.avatar')).toHaveCount(finders);
  });
}

test('a restart keeps the finds, the clock and a mark made meanwhile', async ({ visitor, server }) => {
  const { link, hostLink } = await sampleRoom(server, { begin: true, settings: { timeLimit: 600 } });
  const page = await visitor(hostLink);
  const secondsLeft = async () => {
    const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':').map(Number);
    return minutes! * 60 + seconds!;
  };
  await hunting(page);
  await clickEnds(page, ENDS.tin);
  await expect.poll(secondsLeft).toBeLessThan(595);
  await server.kill();
  await reconnecting(page);
  const before = await secondsLeft();
  await clickEnds(page, ENDS.level);
  await expect(page.getByText('1 change is kept here')).toBeVisible();
  await server.start();
  const restartedAt = Date.now();

  await expect(progress(page)).toHaveText('2 of 5 found');
  // The page's clock ran on while the server was away, and shows the true time only at its next tick.
  const secondsAtRestart = async () => (await secondsLeft()) + (Date.now() - restartedAt) / 1000;
  await expect.poll(secondsAtRestart).toBeGreaterThanOrEqual(before - 3);
  expect(await secondsLeft()).toBeLessThanOrEqual(before + 2);
  const latecomer = await visitor(link);
  await hunting(latecomer);
  await clickEnds(latecomer, ENDS.platinum);
  await expect(progress(page)).toHaveText('3 of 5 found');
});

test('a right mark behind a flood of wrong ones is slowed, but not lost', async ({ visitor, server }) => {
  const network = gate();
  const page = await visitor((await sampleRoom(server, { begin: true })).hostLink, network);
  await hunting(page);
  network.hold();
  for (let guess = 0; guess < 20; guess++) {
    for (const key of ['Home', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  }
  await clickEnds(page, ENDS.tin);
  network.release();
  await expect(chip(page, 'tin')).toContainText(', found');
});

test('a play link names the words left out, and its visitor never gets the draft', async ({ visitor }) => {
  const maker = await visitor('/', PHONE);
  await openRoom(maker, BUILD);
  await wordBox(maker).fill('heap');
  await maker.keyboard.press('Enter');
  await expect(button(maker, 'Play it')).toHaveClass(/primary/);
  await button(maker, /^Words/).click();
  await dialog(maker).getByRole('textbox').fill('zeppelin');
  await maker.keyboard.press('Enter');
  await button(dialog(maker), 'Close').click();
  await expect(button(maker, 'Play it')).not.toHaveClass(/primary/);
  await button(maker, 'Play it').click();
  await expect(dialog(maker)).toContainText('will be without zeppelin');
  await button(maker, 'Keep building').click();
  await button(maker, 'More ways to play').click();
  await button(maker, /^Get a play link/).click();
  await button(maker, 'Go on without').click();
  const link = await maker.getByRole('textbox', { name: 'Play link' }).inputValue();

  const received: (string | Promise<string>)[] = [];
  const guest = await visitor(link, {
    async before(page) {
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => received.push(`${payload}`)),
      );
      page.on(
        'response',
        (reply) => reply.ok() && !reply.url().includes('/assets/') && received.push(reply.text()),
      );
    },
  });
  await saved(guest);
  expect(guest.url()).not.toBe(maker.url());
  const friend = await visitor(guest.url());
  await startHunt(guest, 'Together', friend);
  const everything = (await Promise.all(received)).join();
  expect(everything).toContain('heap');
  expect(everything).not.toMatch(/zeppelin|"(row|placement|filler|draft)":/);
  await clickEnds(friend, await lookFor(friend, 'heap'));
  await headline(guest, 'All found!');
  await expect(button(guest, 'Back to the builder')).toHaveCount(0);

  await guest.goto(link.slice(0, -1));
  await headline(guest, 'Puzzle not found');
});

test('a long pasted list makes a grid that zooms and pans, and two taps reach across it', async ({
  visitor,
}) => {
  const page = await visitor('/', PHONE);
  await openRoom(page, HUNT);
  await button(page, 'Your own list').click();
  const long = 'antidisestablishmentarianism';
  await dialog(page).getByRole('textbox').first().fill(`${long}\nlava\ncrater`);
  await button(page, /^Play these words/).click();
  await startHunt(page, 'Together');
  expect((await gridRows(page)).length).toBe(long.length);
  const width = async () => (await cell(page, 1, 1).boundingBox())!.width;
  const before = await width();
  await button(page, 'Zoom in').click();
  expect(await width()).toBeGreaterThan(before);
  const corner = await centreOf(cell(page, 1, 1));
  await twoFingerDrag(page, { x: 200, y: 300 }, -60);
  expect((await centreOf(cell(page, 1, 1))).y).toBeLessThan(corner.y - 30);
  await expect(page.locator('[data-line]')).toHaveCount(0);
  const [row, col, lastRow, lastCol] = await lookFor(page, long);
  await cell(page, row, col).tap();
  await cell(page, lastRow, lastCol).tap();
  await expect(progress(page)).toHaveText('1 of 3 found');
});

test('on a zoomed grid, a hint comes into sight, and a drag pans at the edge', async ({
  visitor,
  server,
}) => {
  const long = 'antidisestablishmentarianism';
  const draft = sampleDraft({ size: { rows: 50, cols: 50 } });
  const { words } = draftWith(
    [
      [long, 40, 20, 'E'],
      ['lava', 0, 0, 'E'],
    ],
    { size: draft.size },
  );
  const { hostLink } = await sampleRoom(server, {
    source: { kind: 'draft', draft: { ...draft, words } },
    begin: true,
  });
  const page = await visitor(hostLink, PHONE);
  await hunting(page);
  await button(page, 'Hint').tap();
  await expect(cell(page, 41, 21)).toBeInViewport({ ratio: 1 });
  await expect(cell(page, 41, 48)).not.toBeInViewport();

  const start = await centreOf(cell(page, 41, 21));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(PHONE.viewport.width - 1, start.y);
  await expect(news(page)).toContainText(long.toUpperCase());
  await expect(cell(page, 41, 50)).toBeInViewport({ ratio: 0.9 });
  const end = await centreOf(cell(page, 41, 48));
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  await expect(progress(page)).toHaveText('1 of 2 found');
});

test('a long list leaves the outcome on the first screen, and nobody is crowned for finding nothing', async ({
  visitor,
  server,
}) => {
  const entries = [...'bcdfghjklm'].flatMap((one) =>
    [...'nprstvwxyz'].map((other) => ({ label: `${one}o${other}ellum` })),
  );
  const { link, hostLink } = await sampleRoom(server, {
    source: { kind: 'list', title: '', language: 'en', entries },
  });
  const host = await visitor(hostLink);
  await startHunt(host, 'Grab', await visitor(link));
  await endRound(host);
  await expect(host.getByRole('heading', { name: '0 of 100 found' })).toBeInViewport({ ratio: 1 });
  await expect(host.locator('[data-place]')).toHaveCount(0);
  await button(host, 'Race the trap board').click();
  await headline(host, '2 racers ready');
});
