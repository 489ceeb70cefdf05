import { chip, clickEnds, endRound, ENDS, hunting, progress, sampleRoom } from './support/hunt';
import { configure, countedDown, finish, heading, RACE, startRace, walk } from './support/race';
import { startRelay } from './support/relay';
import { button, openRoom, reconnecting, rename, saved } from './support/room';
import { expect, PHONE, test } from './support/test';

test('offline, a hunt’s clock runs and its marks show, and those that come too late are named', async ({
  visitor,
  server,
}) => {
  const { link, hostLink } = await sampleRoom(server, { settings: { mode: 'grab', timeLimit: 300 } });
  const [host, friend] = [await visitor(hostLink), await visitor('/', PHONE)];
  const relay = await startRelay(server.port);
  server.onDispose(relay.dispose);
  await friend.goto(`http://classroom.test:${relay.port}${link}`);
  await saved(friend);
  await button(host, 'Start the hunt').click();
  await hunting(host, friend);

  await friend.context().setOffline(true);
  relay.cut();
  await reconnecting(friend);
  const clock = friend.getByRole('timer');
  await expect(clock).not.toHaveText((await clock.textContent())!);
  await clickEnds(friend, ENDS.platinum);
  await expect(chip(friend, 'platinum')).toHaveClass(/waiting/);
  await expect(progress(friend)).toContainText('1 of 5');
  await clock.tap({ trial: true });
  // The note lies over the grid's first row, so it must give way, and come back with the menu.
  const note = friend.getByRole('status').filter({ hasText: '1 change is kept here' });
  await expect(note).toHaveCSS('clip-path', 'inset(50%)');
  await button(friend, 'Menu').tap();
  await expect(note).toHaveCSS('clip-path', 'none');

  await endRound(host);
  await friend.context().setOffline(false);
  await expect(friend.getByText(/platinum reached the server after the round had ended/i)).toBeVisible();
});

test('a friend who is away between rounds is missed by the host, and joins on return', async ({
  visitor,
}) => {
  const ana = await visitor('/', PHONE);
  const link = await openRoom(ana, RACE);
  const ben = await visitor(link);
  await rename(ben, 'Ben');
  await configure(ana, { Rounds: '3' });
  await startRace(ana, 'Classic', ben);
  await finish(ana, 'DR');
  await button(ana, 'End the round').tap();
  await expect(ana.getByText('Ben hasn’t finished')).toBeVisible();
  await button(ana, 'Let it go on').tap();
  await finish(ben, 'D');

  await button(ana, 'Change mode').tap();
  await button(ana, 'Keep the series').tap();
  await ben.goto('about:blank');
  await expect(ana.locator('[data-away]')).toContainText('Ben is away.');
  await button(ana, 'Next round').tap();
  await countedDown(ana);
  await ben.goto(link);
  await countedDown(ben);
  await walk(ben, 'DR');
  await finish(ben, '');
  await finish(ana, '');
  await expect(heading(ana, 'Ben wins!')).toBeVisible();
  await expect(ana.getByRole('columnheader')).toHaveText(['Racer', 'Round', 'Total', '1', '2']);
});
