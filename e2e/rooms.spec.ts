import { BUILD, expectRow, typeWord } from './support/builder';
import { RACE } from './support/race';
import {
  button,
  centreOf,
  dialog,
  openPeople,
  openRoom,
  reconnecting,
  rename,
  saved,
  switchTo,
} from './support/room';
import { hunting, sampleRoom } from './support/hunt';
import { expect, PHONE, test } from './support/test';

const peopleButton = (page: any, present: number) => button(page, `People and settings: ${present} here`);

test('both pages carry on through SIGKILL with no reload, and a word typed meanwhile is kept @firefox', async ({
  visitor,
  server,
}) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD));
  await typeWord(ana, 'before', 1, 1);
  await expectRow(ben, 1, 'BEFORE____');
  for (const page of [ana, ben]) await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  await server.kill('SIGKILL');
  await reconnecting(ana, ben);
  await typeWord(ben, 'during', 2, 1);
  await expectRow(ben, 2, 'DURING____');
  await expect(ben.getByText('1 change is kept here')).toBeVisible();
  await server.start();

  await typeWord(ana, 'after', 3, 1);
  for (const page of [ana, ben]) {
    for (const [index, row] of ['BEFORE____', 'DURING____', 'AFTER_____'].entries())
      await expectRow(page, index + 1, row);
    await saved(page);
    await expect(peopleButton(page, 2)).toBeVisible();
    expect(await page.evaluate(() => 'neverReloaded' in window)).toBe(true);
  }
  await button(ana, 'Undo').click();
  await button(ana, 'Undo').click();
  await expectRow(ben, 1, '__________');
});

test('an edit made offline outlives its tab, and the room’s turn to a race', async ({ visitor }) => {
  const ana = await visitor();
  const link = await openRoom(ana, BUILD);
  const ben = await visitor(link);
  await saved(ben);
  const device = ben.context();
  await device.setOffline(true);
  await reconnecting(ben);
  await typeWord(ben, 'tunnel', 5, 1);
  await ben.close();
  await switchTo(ana, RACE);
  await expect(button(ana, 'Start the race')).toBeVisible();

  await device.setOffline(false);
  const benAgain = await device.newPage();
  await benAgain.goto(link);
  await saved(benAgain);
  await switchTo(ana, 'Build a puzzle');
  for (const page of [ana, benAgain]) await expectRow(page, 5, 'TUNNEL____');
});

test('a room works with WebSocket blocked', async ({ visitor }) => {
  let attempts = 0;
  const blocked = {
    before: (page: any) =>
      page.routeWebSocket(/./, (socket: any) => {
        attempts++;
        socket.close();
      }),
  };
  const ana = await visitor('/', blocked);
  const ben = await visitor(await openRoom(ana, BUILD), blocked);
  await typeWord(ana, 'long', 1, 1);
  await typeWord(ben, 'polling', 2, 1);
  await expectRow(ben, 1, 'LONG______');
  await expectRow(ana, 2, 'POLLING___');
  expect(attempts).toBeGreaterThanOrEqual(2);
});

test('the code box, the invitation and the recent rooms lead to the same seat', async ({
  visitor,
  server,
}) => {
  const ana = await visitor();
  const link = await openRoom(ana, BUILD);
  const code = /\/r\/([A-Z\d]{6})$/.exec(link)![1]!;
  await ana.getByLabel('Title').fill('Pets');
  await button(ana, /^Invite/).click();
  await expect(dialog(ana).getByRole('textbox', { name: 'Room link' })).toHaveValue(link);
  await expect(dialog(ana).getByRole('img', { name: /QR/ })).toBeVisible();
  await expect(dialog(ana)).toContainText('Same network only');
  await button(ana, 'Copy').click();
  await expect(dialog(ana)).toContainText('Copied.');

  const ben = await visitor('/r/XXXXXX', PHONE);
  await expect(ben.getByRole('heading', { name: 'Room not found' })).toBeVisible();
  await ben.getByLabel('Room code').fill('nope');
  await button(ben, 'Join').tap();
  await expect(ben.getByRole('alert')).toContainText('isn’t a room code');
  await ben.getByLabel('Room code').fill(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await button(ben, 'Join').tap();
  await rename(ben, 'Ben');
  await ben.goto('/');
  const back = ben.getByRole('link', { name: 'Back to your room' });
  await expect(ben.getByRole('link', { name: /^Pets/ })).toBeVisible();
  await expect(back).toHaveCount(0);
  await ben.getByRole('link', { name: /^Pets/ }).tap();
  await saved(ben);
  await ben.goBack();
  await back.tap();
  const people = await openPeople(ben);
  await expect(people.getByLabel('Your name')).toHaveValue('Ben');
  await expect(people.getByRole('listitem')).toHaveCount(2);

  await server.kill();
  await server.start('--public-url', 'https://games.example.org/hall');
  await button(ana, 'Close').click();
  await button(ana, /^Invite/).click();
  await expect(dialog(ana).getByRole('textbox')).toHaveValue(`https://games.example.org/hall/r/${code}`);
  await expect(dialog(ana)).not.toContainText('Same network only');
});

test('a double click on a door selects nothing on the page behind it', async ({ visitor }) => {
  const page = await visitor();
  await button(page, /^Teach a class/).click();
  const { x, y } = await centreOf(page.getByText('Choose where to start'));
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
  await page.mouse.dblclick(x, y);
  expect(await page.evaluate(() => String(getSelection()))).not.toBe('');
});

test('a second tab is the same member, until it joins as someone else', async ({ visitor }) => {
  const first = await visitor();
  const link = await openRoom(first, BUILD);
  await rename(first, 'Ana');
  const second = await first.context().newPage();
  await second.goto(link);
  await expect(second.getByText('You’re Ana in another tab too.')).toBeVisible();
  await expect(peopleButton(second, 1)).toBeVisible();
  await button(second, 'Join as someone else').click();
  await expect(peopleButton(first, 2)).toBeVisible();
  await Promise.all([first.reload(), second.reload()]);
  await expect((await openPeople(first)).getByLabel('Your name')).toHaveValue('Ana');
  await expect((await openPeople(second)).getByLabel('Your name')).toHaveValue('');
  await expect(dialog(second).getByRole('listitem')).toHaveCount(2);
  await button(second, 'Go back to being Ana').click();
  await expect(second.getByText('You’re Ana in another tab too.')).toBeVisible();
  await expect(button(await openPeople(second), /^Go back to being /)).toHaveCount(1);
});

test('a host link in a friend’s browser only borrows the tab', async ({ visitor, server }) => {
  const { link, hostLink } = await sampleRoom(server);
  const borrowed = await visitor(link);
  await rename(borrowed, 'Ben');
  await borrowed.goto('/');
  await borrowed.goto(hostLink);
  await expect(button(borrowed, 'Start the hunt')).toBeVisible();

  const own = await borrowed.context().newPage();
  await own.goto(link);
  await expect((await openPeople(own)).getByLabel('Your name')).toHaveValue('Ben');
  await expect(button(own, /^Go back to/)).toHaveCount(0);
  await button(await openPeople(borrowed), 'Go back to being Ben').click();
  await expect(borrowed.getByText('The host is away.')).toBeVisible();
});

test('changing activity in the middle of a hunt asks first', async ({ visitor, server }) => {
  const host = await visitor((await sampleRoom(server, { begin: true })).hostLink, PHONE);
  await hunting(host);
  await button(host, 'Menu').tap();
  await switchTo(host, RACE);
  await button(host, 'Keep playing').tap();
  await expect(dialog(host)).toContainText('the game that is being played ends');
  await button(dialog(host), new RegExp(RACE)).tap();
  await button(host, 'End it and change').tap();
  await expect(button(host, 'Start the race')).toBeVisible();
});

test('a host locks, shares the role and removes, and gets it all back at another address', async ({
  visitor,
  server,
}) => {
  const ana = await visitor();
  const link = await openRoom(ana, BUILD);
  const [ben, cat] = [await visitor(link), await visitor(link)];
  await rename(ben, 'Ben');
  await rename(cat, 'Cat');
  const people = await openPeople(ana);
  await people.getByLabel('Lock the room').check();
  await button(people, 'Show my private host link').click();
  const hostLink = await people.getByLabel('Your private host link').inputValue();
  await saved(ana);
  const stranger = await visitor(link);
  await expect(stranger.getByRole('heading', { name: 'This room is locked' })).toBeVisible();

  await button(ben, /^Change activity/).click();
  await expect(button(dialog(ben), new RegExp(RACE))).toBeDisabled();
  await button(ana, 'Close').click();
  await switchTo(ana, RACE);
  await ana.close();
  await expect(cat.getByText('The host is away.')).toBeVisible();
  await expect(button(dialog(ben), /Build a puzzle/)).toBeDisabled();
  await button(ben, 'Close').click();

  const phone = await visitor(hostLink.replace('classroom.test', 'elsewhere.test'), PHONE);
  await saved(phone);
  expect(phone.url()).toBe(`http://elsewhere.test:${server.port}${new URL(link).pathname}`);
  await expect(cat.getByText(/^Waiting for .* to start/)).toBeVisible();
  await phone.reload();
  await (await openPeople(phone)).getByLabel('Role of Ben').selectOption('Host');
  await button(await openPeople(ben), 'Remove Cat').dblclick();
  await button(ben, 'Remove them').click();
  await expect(cat.getByRole('heading', { name: 'You were removed from this room' })).toBeVisible();
  await dialog(ben).getByLabel('Lock the room').uncheck();
  await saved(ben);
  await button(stranger, 'Try again').click();
  await expect(peopleButton(stranger, 3)).toBeVisible();
});

test('the interface follows the browser into Spanish and dark, and the draft keeps its Ñ', async ({
  visitor,
}) => {
  const page = await visitor('/', { locale: 'es-MX', colorScheme: 'dark' });
  await openRoom(page, 'Haz un pasatiempo');
  await page.getByRole('textbox', { name: 'Palabra', exact: true }).fill('añoración');
  await button(page, 'Colocar').click();
  await expectRow(page, 1, 'AÑORACION_');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(21, 24, 35)');
});

test('a host deletes a room, and it goes from everyone’s screen', async ({ visitor }) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, BUILD), PHONE);
  await expect(button(await openPeople(ben), 'Delete this room')).toHaveCount(0);
  await ana.setViewportSize(PHONE.viewport);
  await button(await openPeople(ana), 'Delete this room').dblclick({ delay: 60 });
  await saved(ana, ben);
  await expect(button(ana, 'Yes, delete it for good')).toBeInViewport({ ratio: 0.9 });
  await button(ana, 'Yes, delete it for good').click();
  for (const page of [ana, ben])
    await expect(page.getByRole('heading', { name: 'This room has been deleted' })).toBeVisible();
});
