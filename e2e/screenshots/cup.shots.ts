import { AT_LENGTH, cupPhase, FRIENDS, layAmbush, stepAnywhere } from '../support/party';
import { begin, countedDown, heading, RACE } from '../support/race';
import { button, openRoom } from '../support/room';
import { expect, PHONE, test } from '../support/test';
import { shoot, sideBySide } from './phones';

test('a cup, on phones', async ({ visitor }) => {
  const shots: string[] = [];
  const ana = await visitor('/', PHONE);
  const ben = await visitor(await openRoom(ana, FRIENDS), PHONE);
  await expect(heading(ana, '2 players')).toBeVisible();
  await button(ana, 'Add a bot').tap();
  await expect(heading(ana, '3 players')).toBeVisible();
  shots.push(await shoot(ana));
  await button(ana, 'Start the cup').tap();
  await countedDown(ana, ben);
  await button(ben, 'Drop a trap').tap();
  for (const page of [ana, ben]) await stepAnywhere(page);
  await expect(ana.locator('[data-gift]:not(.coming)')).toBeVisible();
  shots.push(await shoot(ana));

  const cai = await visitor('/', PHONE);
  await openRoom(cai, RACE);
  await button(cai, 'Add a bot').tap();
  await cai.getByRole('radio', { name: 'Ambush' }).check();
  await begin(cai);
  await layAmbush(cai, 3, 3);
  shots.push(await shoot(cai));

  await expect(cupPhase(ana, 'voting')).toBeVisible(AT_LENGTH);
  await ana.locator('[data-game]').first().tap();
  await expect(ana.locator('.voters .avatar')).toBeVisible();
  shots.push(await shoot(ana));

  await sideBySide(await visitor('about:blank'), shots, 'docs/images/cup.png');
});
