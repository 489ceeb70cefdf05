import { DAY_MS } from '@gridhall/shared/solo/puzzles';
import { countedDown } from '../support/race';
import { button, dialog } from '../support/room';
import { link, parOfDay, playLevel, tryRoute } from '../support/solo';
import { expect, PHONE, test } from '../support/test';
import { shoot, sideBySide } from './phones';

test('playing alone', async ({ visitor }) => {
  const { route } = parOfDay(Math.floor(Date.now() / DAY_MS));
  const phone = { ...PHONE, timezoneId: 'UTC', reducedMotion: 'reduce' } as const;
  const page = await visitor('/today/board', phone);
  await tryRoute(page, route.slice(0, -4));
  await button(page, 'Challenge a friend').tap();
  const [path] = /\/x\/\S+$/.exec(await dialog(page).getByRole('textbox').inputValue())!;
  await page.goto('/trail/31');
  await countedDown(page);
  await button(page, 'Hint').tap();
  await expect(page.locator('[data-pointer]')).toBeVisible();
  const shots = [await shoot(page)];
  await page.goto('/trail/15');
  await playLevel(page, 15);
  shots.push(await shoot(page));
  await page.goto('/');
  await expect(link(page, /^The trail/)).toBeVisible();
  shots.unshift(await shoot(page));
  const friend = await visitor(path, phone);
  await tryRoute(friend, route);
  await sideBySide(await page.context().newPage(), [...shots, await shoot(friend)], 'docs/images/solo.png');
});
