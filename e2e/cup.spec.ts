import { createRoom, joinRoom, until } from '../client/src/headless';
import { expectAccessible, SCREENS } from './support/accessible';
import { AT_LENGTH, cupPhase, cupPoints, FRIENDS, playCupGame } from './support/party';
import { countedDown, heading, ownToken } from './support/race';
import { button, dialog, openRoom, reconnecting } from './support/room';
import { expect, PHONE, test } from './support/test';
import { settled } from './support/wait';

test('four phones play a whole cup, through a reload and a restart, with a television @long', async ({
  visitor,
  server,
}) => {
  test.setTimeout(600_000);
  const { value: ticket }: any = await createRoom(server.url, 'lounge', {});
  const link = `/r/${ticket.code}`;
  const ana = await visitor(`${link}#seat=${ticket.seat}`, PHONE);
  await expect(heading(ana, '3 players')).toBeVisible();
  const [ben, cai] = [
    await visitor(link, PHONE),
    await visitor(link, { ...PHONE, viewport: { width: 320, height: 568 } }),
  ];
  const television = await visitor(link);
  await button(television, 'This screen is the television').click();
  await button(dialog(television), 'Only watch').click();
  await expect(television.locator('[data-big-screen]')).toContainText(link.slice(-3));
  await expect(button(ana, /^Remove/)).toHaveCount(0);
  await expectAccessible(cai, 'the cup’s lobby');
  await expectAccessible(television, 'the television');

  await button(ana, 'Start the cup').tap();
  await expect(cupPhase(ben, 'rule')).toContainText('Grab the gems first');
  await countedDown(ana, ben, cai);
  const dee = await visitor(link, PHONE);
  const phones = [ana, ben, cai, dee];
  await playCupGame('scramble', phones);
  await ben.reload();
  await expect(ownToken(ben)).toBeVisible();
  // Its minute would pass with nobody moving, so a program in the host's seat cuts it short.
  const stopwatch = joinRoom(ticket);
  await until(stopwatch, ({ view }) => view);
  stopwatch.play({ type: 'end' });
  await settled(stopwatch);
  stopwatch.close();

  const forms = ['scramble'];
  for (const played of [1, 2, 3, 4]) {
    for (const page of [...phones, television])
      await expect(heading(page, `After ${played} of 5 games`)).toBeVisible(AT_LENGTH);
    const offered = await ana
      .locator('[data-game]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.game!));
    const form = ['ambush', 'crossword', 'grab', 'classic', 'fog', 'riddles', 'sprint'].find((one) =>
      offered.includes(one),
    )!;
    const vote = (page: typeof ana) => page.locator(`[data-game=${form}]`).tap();
    await vote(ana);
    if (played === 1) {
      await button(ben, 'Ha ha!').tap();
      await expect(cai.locator('.bubbles')).toContainText('Ha ha!');
    }
    if (played === 2) {
      const before = await cupPoints(ben);
      await expect(ben.locator('.voters .avatar')).toHaveCount(1);
      await server.kill();
      await reconnecting(ben);
      await server.start();
      await expect(ben.locator('[data-status]')).toHaveAttribute('data-status', 'saved');
      expect(await cupPoints(ben)).toEqual(before);
    }
    // Time may run out on a slow machine, and then the one vote that was cast decides.
    await Promise.all(
      [ben, cai, dee].map((page) =>
        page
          .locator(`[data-game=${form}]`)
          .tap({ timeout: 5000 })
          .catch(() => undefined),
      ),
    );
    forms.push(form);
    await playCupGame(form, phones);
  }

  for (const page of [...phones, television]) await expect(cupPhase(page, 'over')).toBeVisible(AT_LENGTH);
  expect(new Set(forms).size).toBe(5);
  const points = await cupPoints(ana);
  expect(points).toHaveLength(4);
  expect(Math.min(...points)).toBeGreaterThanOrEqual(6);
  for (const page of [ben, cai, dee, television]) expect(await cupPoints(page)).toEqual(points);
  await expect(ben.locator('[data-tally]')).toContainText('1 cup');
  await expectAccessible(cai, 'the cup’s result');
  await button(ana, 'Hunt').tap();
  await expect(heading(ben, '4 hunters')).toBeVisible();
});

test('the host of a cup sees the language of its words, and a guest who reads another is told it @long', async ({
  visitor,
  server,
}) => {
  const alone = await visitor('/', SCREENS['the smallest phone']);
  await openRoom(alone, FRIENDS);
  const choice = (await alone.getByLabel('Language of the themes').boundingBox())!;
  expect(choice.y + choice.height).toBeLessThan((await button(alone, 'Start the cup').boundingBox())!.y);

  const { value: ticket }: any = await createRoom(server.url, 'lounge', {});
  const host = joinRoom(ticket);
  server.onDispose(() => host.close());
  await until(host, ({ view }) => view);
  const english = await visitor(`/r/${ticket.code}`, SCREENS['the smallest phone']);
  const german = await visitor(`/r/${ticket.code}`, { ...PHONE, locale: 'de' });
  await expect(heading(english, '3 players')).toBeVisible();
  host.send({ type: 'party', command: { type: 'start-cup', language: 'de' } });
  await expect(cupPhase(english, 'rule')).toContainText('Grab the gems first');
  await expect(cupPhase(english, 'rule')).not.toContainText('German');
  await countedDown(english);
  host.play({ type: 'end' });

  await expect(heading(english, 'After 1 of 5 games')).toBeVisible(AT_LENGTH);
  await until(host, ({ view }) => view?.room.party.cup?.phase === 'voting');
  const choiceOfWords = host.view!.room.party.cup!.choices.findIndex(({ activity }) => activity !== 'race');
  await Promise.all([english, german].map((page) => page.locator('[data-game]').nth(choiceOfWords).tap()));
  host.send({ type: 'party', command: { type: 'vote', after: 1, choice: choiceOfWords } });
  await Promise.all([
    expect(cupPhase(english, 'rule')).toContainText('German words'),
    expect(cupPhase(german, 'rule')).not.toContainText('Deutsch'),
  ]);
});
