import { expect, type Locator, type Page } from '@playwright/test';

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const toast = (page: Page, text: string | RegExp) => page.locator('.toast', { hasText: text });

/** Rows and columns count from 1, as they do on screen. */
export const cell = (page: Page, row: number, col: number) =>
  page.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`);

export async function centreOf(locator: Locator) {
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function saved(...pages: Page[]) {
  for (const page of pages)
    await expect(page.locator('[data-status]')).toHaveAttribute('data-status', 'saved');
}

export async function reconnecting(...pages: Page[]) {
  for (const page of pages) await expect(page.locator('[data-status]')).toHaveText('Reconnecting…');
}

/** Presses a card on the home page, and gives the new room's link. */
export async function openRoom(page: Page, card: string) {
  await button(page, new RegExp(`^${card}`)).click();
  await saved(page);
  return page.url();
}

export async function openPeople(page: Page) {
  await button(page, /^People and settings/).click();
  return dialog(page);
}

export async function rename(page: Page, name: string) {
  await (await openPeople(page)).getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await saved(page);
}

export async function switchTo(page: Page, card: string) {
  await button(page, /^Change activity/).click();
  await button(dialog(page), new RegExp(`^${card}`)).click();
}

/** Two taps on one spot, as far apart as a hurried thumb's, whatever lies there by the second. */
export async function doubleTap(locator: Locator) {
  await locator.tap({ trial: true });
  const { x, y } = await centreOf(locator);
  const { touchscreen } = locator.page();
  await touchscreen.tap(x, y);
  await locator.page().evaluate(() => new Promise((resolve) => setTimeout(resolve, 120)));
  await touchscreen.tap(x, y);
}

/** Real touch events, which a page can't tell from a finger's. */
export async function touchDrag(page: Page, points: { x: number; y: number }[]) {
  const device = await page.context().newCDPSession(page);
  for (const [step, point] of points.entries()) {
    await device.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [point],
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await device.detach();
}

/** Holds back everything that a page sends until it is let go, as a slow network would. */
export function gate() {
  let held: (() => void)[] | null = null;
  return {
    before: (page: Page) =>
      page.routeWebSocket(/socket\.io/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((message) => {
          const isHeartbeat = message === '3';
          if (held && !isHeartbeat) held.push(() => server.send(message));
          else server.send(message);
        });
      }),
    hold: () => void (held = []),
    release() {
      for (const send of held ?? []) send();
      held = null;
    },
  };
}
