import type { Page } from '@playwright/test';
import { expectAccessible, SCREENS } from '../support/accessible';
import { clickEnds, ENDS, HUNT, progress, sampleRoom, startHunt } from '../support/hunt';
import { begin, configure, finish, heading, RACE, startRace, walk } from '../support/race';
import { button, cell, dialog, gate, openRoom, switchTo } from '../support/room';
import { expect, test } from '../support/test';

/** A board is made in a moment, so the page is told of nothing after the wait for one. */
function stallWhilePreparing(page: Page) {
  return page.routeWebSocket(/socket\.io/, (socket) => {
    let isStalled = false;
    socket.connectToServer().onMessage((message) => {
      if (!isStalled) socket.send(message);
      isStalled ||= String(message).includes('"preparing"');
    });
  });
}

for (const [screen, device] of Object.entries(SCREENS)) {
  test(`the hunt passes axe on ${screen}`, async ({ visitor, server }) => {
    const { link, hostLink } = await sampleRoom(server);
    const line = gate();
    const page = await visitor(hostLink, { ...device, before: line.before });
    await expect(button(page, 'Start the hunt')).toBeVisible();
    await expectAccessible(page, 'lobby of a given puzzle');
    await startHunt(page, 'Grab', await visitor(link));
    await clickEnds(page, ENDS.tin);
    await expect(progress(page)).toHaveText('1 of 5 found');
    await button(page, 'Hint').click();
    await button(page, 'React').click();
    await expectAccessible(page, 'field');
    await button(page, 'Stop').click();
    await expectAccessible(page, 'stop');
    await button(page, 'End the round').click();
    await expect(heading(page, 'You win!')).toBeVisible();
    await expectAccessible(page, 'results');

    await switchTo(page, RACE);
    await switchTo(page, HUNT);
    await page.getByText('Time, clues and more').click();
    await expectAccessible(page, 'lobby');
    line.hold();
    await button(page, 'Start the hunt').click();
    await expect(button(page, 'Start the hunt')).toBeHidden();
    await expectAccessible(page, 'arranging');
  });

  test(`the race passes axe on ${screen}`, async ({ visitor }) => {
    const page = await visitor('/', device);
    await openRoom(page, RACE);
    await startRace(page, 'Fog');
    await walk(page, 'DR');
    await expectAccessible(page, 'Fog');
    await finish(page, '');
    await expect(page.locator('[data-par] strong')).toBeVisible();
    await expectAccessible(page, 'results alone');

    await button(page, 'Change mode').click();
    await page.getByRole('radio', { name: 'Plan' }).check();
    await button(page, 'Add a bot').click();
    await page.locator('summary').click();
    await expectAccessible(page, 'lobby');
    await begin(page);
    await page.getByLabel('Your route').fill('U');
    await expectAccessible(page, 'Plan');
    await page.getByLabel('Your route').fill('3(RL)DDDD');
    await button(page, 'Ready').click();
    await expect(button(page, 'Skip')).toBeVisible();
    await expectAccessible(page, 'the routes playing out');

    await button(page, 'Change mode').click();
    await page.getByRole('radio', { name: 'Scramble' }).check();
    await configure(page, { 'Time limit': 'First to 200', Rounds: '2' });
    await button(page, 'Start the race').click();
    await expect(button(page, 'End the round')).toBeVisible();
    await expectAccessible(page, 'Scramble');
    await button(page, 'End the round').click();
    await expect(button(page, 'Next round')).toBeVisible();
    await expectAccessible(page, 'results in a series');
  });

  test(`the designer and Classic pass axe on ${screen}`, async ({ visitor }) => {
    const page = await visitor('/', { ...device, before: stallWhilePreparing });
    const link = await openRoom(page, 'Design a trap board');
    await cell(page, 1, 3).click();
    await expect(page.locator('[data-par]')).toContainText('Par 10');
    await expectAccessible(page, 'designer');
    await button(page, 'Paste or export').click();
    await dialog(page).getByRole('textbox').fill('1 0 7');
    await expectAccessible(page, 'board as numbers');
    await page.keyboard.press('Escape');

    await visitor(link);
    await button(page, 'Race on it').click();
    await expect(heading(page, '2 racers')).toBeVisible();
    await begin(page);
    await expectAccessible(page, 'Classic');
    await finish(page, '');
    await expectAccessible(page, 'waiting');
    await button(page, 'End the round').click();
    await expectAccessible(page, 'ending the round');
    await button(dialog(page), 'End the round').click();
    await button(page, 'Change mode').click();
    await configure(page, { Board: 'New' });
    await button(page, 'Start the race').click();
    await expect(page.getByText('Making a board…')).toBeVisible();
    await expectAccessible(page, 'preparing');
  });
}
