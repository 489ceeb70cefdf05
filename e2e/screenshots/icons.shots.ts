import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test';

const LOGO = readFileSync('client/public/logo.svg', 'utf8');

test('the icons, and the picture that a link unfurls with', async ({ visitor }) => {
  const page = await visitor('/', { bypassCSP: true, deviceScaleFactor: 1 });
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();
  async function draw(name: string, width: number, height: number, ground: string, content: string) {
    await page.setViewportSize({ width, height });
    const style = `display:flex;gap:56px;align-items:center;justify-content:center;height:100vh;background:${ground}`;
    await page.evaluate((html) => (document.body.innerHTML = html), `<div style="${style}">${content}</div>`);
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: `client/public/${name}.png` });
  }
  const logo = (side: number) => LOGO.replace('<svg', `<svg width="${side}" height="${side}"`);
  // A phone may cut an icon to a circle four fifths as wide.
  for (const side of [192, 512]) await draw(`icon-${side}`, side, side, '#faf6ee', logo(0.56 * side));
  await draw(
    'card',
    1200,
    630,
    '#faf6ee',
    `${logo(240)}<b style="font-size:150px;color:#1f2433">Gridhall</b>`,
  );
});
