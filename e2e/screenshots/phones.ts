import type { Page } from '@playwright/test';

export const shoot = async (page: Page) =>
  (await page.screenshot({ animations: 'disabled' })).toString('base64');

/** Four phones' screens as one picture, laid out on a blank page. */
export async function sideBySide(sheet: Page, shots: string[], path: string) {
  await sheet.setViewportSize({ width: 1560, height: 744 });
  const phones = shots.map((shot) => `<img style="border-radius:20px" src="data:image/png;base64,${shot}">`);
  await sheet.setContent(`<body style="margin:12px;display:flex;gap:12px">${phones.join('')}`);
  await sheet.screenshot({ path });
}
