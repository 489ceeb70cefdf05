import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { TestServer } from './server';

export { expect };

export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

/** What a browser logs by itself while a test has the server or the network down. */
const CONNECTION_NOISE = /WebSocket|net::ERR_/;
/** It also logs each request that the server refuses, though the page then explains it. */
const REFUSED_REQUEST = /status of 4\d\d.* http:\S*\/(api\/(?!desk\/(open|make-class|save-item)$)|nowhere$)/;
/** Firefox reports the like, and a request that a reload cuts short, as if the page had thrown it. */
const FIREFOX_NOISE =
  /connection to (the server at )?ws:|font: download failed|Loading failed for the module/;

/** Playwright can't send Firefox a touch, and its `tap` there does nothing at all. */
function clickForTaps(page: Page) {
  const locators = Object.getPrototypeOf(page.locator('html'));
  locators.tap = locators.click;
}

interface Fixtures {
  /** Drawing motion is much of a test's cost, so only some files ask for it. */
  isAnimated: boolean;
  server: TestServer;
  /** A new person, on a device of their own, at the home page or a link. */
  visitor(
    link?: string,
    options?: BrowserContextOptions & { before?(page: Page): Promise<unknown> },
  ): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  isAnimated: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = await new TestServer().start();
    await use(server);
    await server.dispose();
    expect(server.log, 'the server logged a fault').toBe('');
  },

  async visitor({ browser, browserName, isAnimated, server }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (link = '/', { before, ...options } = {}) => {
      const baseURL = `http://classroom.test:${server.port}`;
      const context = await browser.newContext({
        baseURL,
        locale: 'en-GB',
        viewport: { width: 1280, height: 780 },
        ...(!isAnimated && { reducedMotion: 'reduce' }),
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => {
        const stack = String(error.error().stack);
        if (!FIREFOX_NOISE.test(stack)) errors.push(stack);
      });
      context.on('console', (message) => {
        const text = `${message.text()} ${message.location().url}`;
        if (message.type() === 'error' && !CONNECTION_NOISE.test(text) && !REFUSED_REQUEST.test(text))
          errors.push(text);
      });
      const page = await context.newPage();
      if (browserName === 'firefox') clickForTaps(page);
      await before?.(page);
      await page.goto(link);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, 'a page logged an error').toEqual([]);
  },
});
