import { hunting } from '../support/hunt';
import { expect, PHONE, test } from '../support/test';
import { shoot, sideBySide } from './phones';

test('four languages, on phones', async ({ visitor }) => {
  const shots = [];
  for (const [locale, ...presses] of [
    ['de'],
    ['ar', 'صيد الكلمات', 'بدء الصيد'],
    ['zh', '玩找词游戏', '开始找词'],
    ['uk'],
  ]) {
    const page = await visitor('/', {
      ...PHONE,
      locale: locale!,
      colorScheme: locale === 'uk' ? 'dark' : 'light',
    });
    await expect(page.locator('.doors')).toBeVisible();
    for (const name of presses) await page.getByRole('button', { name, exact: true }).tap();
    if (presses.length > 0) await hunting(page);
    shots.push(await shoot(page));
  }
  await sideBySide(await visitor('about:blank'), shots, 'docs/images/languages.png');
});
