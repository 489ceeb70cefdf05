/// <reference lib="dom" />
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { createRoom, type Ticket } from '../../client/src/headless';
import config from '../../e2e/playwright.config';
import { TestServer } from '../../e2e/support/server';
import type { ActivityName, Catalog } from '../../shared/src/activities/catalog';
import { laggingRelay } from './lag';

export const SLOWDOWN = 4;
export const LAG_MS = 200;
/** Long enough for a room to have fetched its other screens, which it does once. */
const SETTLE_MS = 3500;

export type Row = Record<string, string | number>;

export function hostPath({ code, seat }: Ticket): string {
  return `/r/${code}#seat=${seat}`;
}

export function verdict(isMet: boolean): string {
  return isMet ? 'met' : 'MISSED';
}

/** The built server, and a browser that reaches it by plain HTTP over a slow line. */
export class Rig {
  private constructor(
    readonly server: TestServer,
    readonly browser: Browser,
    private readonly port: number,
    private readonly traces: string | undefined,
  ) {}

  static async start(traces?: string): Promise<Rig> {
    const browser = await chromium.launch(config.use?.launchOptions);
    const server = await new TestServer().start();
    return new Rig(server, browser, await laggingRelay(server.port, { roundTripMs: LAG_MS }), traces);
  }

  async stop(): Promise<void> {
    await Promise.all([this.browser.close(), this.server.dispose()]);
  }

  async room<Name extends ActivityName>(activity: Name, setup: Catalog[Name]['setup']): Promise<Ticket> {
    const made = await createRoom(this.server.url, activity, setup);
    if (!made.ok) throw new Error(`No room was made: ${JSON.stringify(made.refusal)}`);
    return made.value;
  }

  /** A laptop's window, with nothing cached. */
  async newPage(locale = 'en-GB'): Promise<Page> {
    const page = await this.browser.newPage({
      baseURL: `http://classroom.test:${this.port}`,
      locale,
      viewport: { width: 1280, height: 780 },
    });
    // tsx wraps functions in this, including those that are sent to the page.
    await page.addInitScript('globalThis.__name = (named) => named');
    return page;
  }

  async open(path: string, selector: string): Promise<Page> {
    const page = await this.newPage();
    await page.goto(path);
    await page.waitForSelector(selector);
    await page.waitForTimeout(SETTLE_MS);
    return page;
  }

  async slowed<Result>(page: Page, name: string, measure: () => Promise<Result>): Promise<Result> {
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    if (this.traces) await this.browser.startTracing(page, { path: join(this.traces, `${name}.json`) });
    const result = await measure();
    if (this.traces) await this.browser.stopTracing();
    await device.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return result;
  }
}
