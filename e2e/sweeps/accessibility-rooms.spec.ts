import { expectAccessible, SCREENS } from '../support/accessible';
import { heading, RACE } from '../support/race';
import { button, dialog, openPeople, openRoom, reconnecting, saved } from '../support/room';
import { expect, test } from '../support/test';

for (const [screen, device] of Object.entries(SCREENS)) {
  test(`the home page, a room’s dialogs and the dead ends pass axe on ${screen}`, async ({
    visitor,
    server,
  }) => {
    const page = await visitor('/', device);
    const link = await openRoom(page, RACE);
    const friend = await visitor(link, device);
    await expect(heading(page, '2 racers')).toBeVisible();

    await button(page, /^Change activity/).click();
    await expect(dialog(page)).toBeVisible();
    await expectAccessible(page, 'activities');
    await page.keyboard.press('Escape');
    await openPeople(page);
    await page.getByLabel(/^Role of/).selectOption('Watching');
    await button(page, 'Show my private host link').click();
    await expect(page.getByLabel('Your private host link')).toBeVisible();
    await expectAccessible(page, 'people');
    await page.keyboard.press('Escape');
    await button(page.locator('header'), /^Invite/).click();
    await expect(dialog(page).getByRole('img', { name: /QR/ })).toBeVisible();
    await expectAccessible(page, 'invite');

    const tab = await friend.context().newPage();
    await tab.goto(link);
    await expect(button(tab, 'That’s fine')).toBeVisible();
    await expectAccessible(tab, 'a spectator’s second tab');

    await page.keyboard.press('Escape');
    await (await openPeople(page)).getByLabel('Lock the room').check();
    await saved(page);
    await page.goto('/');
    await page.getByLabel('Room code').fill('nope');
    await button(page, 'Join').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page, 'home');

    const stranger = await visitor('/nowhere', device);
    await expectAccessible(stranger, 'no page');
    for (const [path, title] of [
      [link, 'This room is locked'],
      ['/r/ABC', 'Room not found'],
      ['/p/gone', 'Puzzle not found'],
    ] as const) {
      await stranger.goto(path);
      await expect(heading(stranger, title)).toBeVisible();
      await expectAccessible(stranger, title);
    }

    await stranger.route(/api\/puzzles|Solver[^/]*\.js/, (request) => request.abort());
    for (const [path, title] of [
      ['/p/any', 'The puzzle didn’t open'],
      ['/solve', 'This part didn’t load'],
    ] as const) {
      await stranger.goto(path);
      await expect(heading(stranger, title)).toBeVisible();
      await expectAccessible(stranger, title);
    }

    await stranger.routeWebSocket(/socket\.io/, () => undefined);
    await stranger.route(/socket\.io/, (request) => request.abort());
    await stranger.goto(link);
    await expect(heading(stranger, /Taking your seat|Still trying/)).toBeVisible();
    await expectAccessible(stranger, 'joining');

    await server.kill();
    await reconnecting(tab);
    await expectAccessible(tab, 'reconnecting');
  });
}
