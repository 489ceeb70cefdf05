import {
  begin,
  configure,
  countedDown,
  finish,
  heading,
  news,
  RACE,
  rivalTokens,
  score,
  standsAt,
  startRace,
  walk,
} from './support/race';
import { button, cell, centreOf, openRoom, saved, touchDrag } from './support/room';
import { expect, PHONE, test } from './support/test';

test('one click races a bot at Scramble, and the round can be replayed', async ({ visitor }) => {
  const ana = await visitor();
  await openRoom(ana, RACE);
  await configure(ana, { 'Time limit': '0:15' });
  await button(ana, 'Race a bot').click();
  await countedDown(ana);
  await expect(ana.getByRole('gridcell')).toHaveCount(81);
  await walk(ana, 'R');
  await expect(heading(ana, 'Sprocket wins!')).toBeVisible({ timeout: 40_000 });

  const botScore = ana.locator('[data-replay-score="-1"]');
  await expect(botScore).toHaveText((await ana.locator('[data-place="1"] b').textContent())!);
  await ana.getByRole('slider').press('Home');
  await expect(botScore).toHaveText('0');
  await standsAt(ana, 1, 1);
  await button(ana, 'Play the replay').click();
  await standsAt(ana, 1, 2);
  await expect(botScore).not.toHaveText('0');
});

test('a Classic series shows par, the slip and running totals, and replays an earlier round', async ({
  visitor,
}) => {
  const ana = await visitor();
  await openRoom(ana, RACE);
  await configure(ana, { Rounds: '2' });
  await startRace(ana, 'Classic');
  await expect(ana.getByText('Round 1 of 2 · Classic · Par 30')).toBeVisible();
  await finish(ana, 'DRUR');
  await expect(ana.locator('[data-par]')).toContainText(/10 of 30\s*Par slipped away at move 3\./);
  await button(ana, 'Show the solution').click();
  await expect(ana.locator('[data-route].dashed')).toHaveAttribute('data-route', 'DRDDDRRUR');
  await expect(ana.locator('[data-par] code')).toHaveText('DRDDDRRUR');
  await button(ana, 'Show me').click();
  await standsAt(ana, 1, 2);

  await button(ana, 'Next round').click();
  await countedDown(ana);
  await walk(ana, 'DRDDDRRUR');
  await expect(ana.locator('[data-total]')).toHaveText('40');
  await expect(button(ana, 'Rematch')).toBeVisible();
  await ana.getByLabel('Round to replay').selectOption({ index: 0 });
  await expect(ana.locator('[data-route=DRUR]')).toBeVisible();
});

test('Plan: one writes a route and one taps it, in secret, and then they play together', async ({
  visitor,
}) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, RACE), PHONE);
  await startRace(ana, 'Plan', ben);

  await expect(ana.getByRole('grid')).toBeFocused();
  await ana.keyboard.type('D5(R)');
  await expect(news(ana)).toHaveText('Step 6 leaves the board or hits a wall.');
  await expect(button(ana, 'Ready')).toBeDisabled();
  await ana.getByLabel('Your route').fill('dr3(d)2r ur');
  await ana.keyboard.press('Enter');
  await expect(ben.getByRole('img', { name: 'ready' })).toHaveCount(1);
  await expect(rivalTokens(ben)).toHaveCount(0);

  await touchDrag(ben, await Promise.all([cell(ben, 1, 1), cell(ben, 1, 2), cell(ben, 1, 3)].map(centreOf)));
  await button(ben, 'Take back the last step').tap();
  await cell(ben, 2, 2).tap();
  await saved(ben);
  await ben.reload();
  await expect(ben.getByLabel('Your route')).toHaveValue('RD');
  await button(ben, 'Ready').tap();

  await expect(ben.getByText('The routes play out…')).toBeVisible();
  await expect(heading(ana, 'You win!')).toBeVisible();
  await expect(ben.locator('[data-place] b')).toHaveText(['30', '10']);
});

test('Fog: numbers, flags and a hidden trap, and then the whole board', async ({ visitor }) => {
  const ana = await visitor();
  const ben = await visitor(await openRoom(ana, RACE));
  await startRace(ana, 'Fog', ben);
  await expect(cell(ana, 2, 4)).toHaveAccessibleName('not visited');

  await walk(ana, 'DRR');
  await expect(cell(ana, 2, 3)).toHaveAccessibleName('You, 2 traps around, empty');
  await ana.keyboard.press('Shift+ArrowRight');
  await cell(ana, 5, 1).click();
  await expect(ana.locator('[data-flag]')).toHaveCount(2);
  await walk(ana, 'R');
  await expect(news(ana)).toContainText('You flagged that cell');
  await walk(ana, 'D');
  await expect(news(ana)).toHaveText('You hit a trap!');
  await expect(score(ana)).toHaveText('0');
  await expect(cell(ben, 3, 3)).toHaveAccessibleName('not visited');
  await expect(rivalTokens(ben)).toHaveCount(0);

  await finish(ana, '');
  await finish(ben, 'RD');
  await expect(heading(ben, 'You win!')).toBeVisible();
  await expect(cell(ben, 2, 4)).toHaveAccessibleName('trap');
  await expect(ben.locator('[data-route=DRRD]')).toBeVisible();
});

test('settings that no board fits are explained, and others give a board to race a bot on', async ({
  visitor,
}) => {
  const ana = await visitor('/', { ...PHONE, viewport: { width: 320, height: 568 } });
  await openRoom(ana, RACE);
  await ana.getByRole('radio', { name: 'Fog' }).check();
  await configure(ana, { Size: '6 × 6', Moves: '1' });
  await button(ana, 'Start the race').click();
  await expect(ana.getByRole('alert').filter({ hasText: 'No board fits' })).toBeVisible();

  await configure(ana, { Moves: 'Usual' });
  await button(ana, 'Add a bot').click();
  await ana.getByLabel('Strength of Sprocket').selectOption('Hard');
  await begin(ana);
  await expect(ana.getByRole('gridcell')).toHaveCount(36);
  await expect(button(ana, 'Down')).toBeInViewport({ ratio: 1 });
  await finish(ana, '');
  await expect(heading(ana, 'Turbo wins!')).toBeVisible();
});
