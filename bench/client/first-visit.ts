import { READY_HUNT } from '../../shared/src/room/class/lessons/ready-lessons';
import { median } from '../figures';
import { openClass } from './class';
import { laggingRelay } from './lag';
import { verdict, type Rig, type Row } from './rig';

export const POOR_LINE = { roundTripMs: 300, kilobitsPerSecond: 400 };
const TARGET_MS = 5000;
const VISITS = 3;

interface Visit {
  readonly playableMs: number;
  readonly wholeMs: number;
  readonly kB: number;
}

/** A phone with nothing cached follows a class's link while its hunt is on. */
async function visit(rig: Rig, path: string, locale: string): Promise<Visit> {
  const port = await laggingRelay(rig.server.port, POOR_LINE);
  const page = await rig.browser.newPage({
    locale,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await page.addInitScript('globalThis.__name = (named) => named');
  await page.goto(`http://classroom.test:${port}${path}`, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(
    () =>
      document.querySelector('[role=grid][aria-activedescendant], [role=grid][tabindex="0"]') &&
      performance.now(),
  );
  const playableMs = Number(await shownAt.jsonValue());
  await page.waitForLoadState('networkidle');
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.toJSON() as PerformanceResourceTiming),
  );
  await page.close();
  // Script that comes later is for the class's banner, and for other screens.
  const needed = files.filter(
    ({ name, responseEnd }) => responseEnd < playableMs || !/\.(js|css)$/.test(name),
  );
  return {
    playableMs,
    wholeMs: Math.max(playableMs, ...needed.map(({ responseEnd }) => responseEnd)),
    kB: needed.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
  };
}

export async function measureFirstVisit(rig: Rig): Promise<Row[]> {
  const { ticket, host, start } = await openClass(rig, READY_HUNT);
  await start();
  host.close();
  const rows: Row[] = [];
  for (const locale of ['en-GB', 'es-ES']) {
    const visits: Visit[] = [];
    while (visits.length < VISITS) visits.push(await visit(rig, `/r/${ticket.code}`, locale));
    const wholeMs = median(visits.map((one) => one.wholeMs));
    rows.push({
      Language: locale,
      'Playable, ms': Math.round(median(visits.map((one) => one.playableMs))),
      'With pictures and fonts, ms': Math.round(wholeMs),
      kB: median(visits.map((one) => one.kB)),
      [`≤ ${TARGET_MS} ms`]: verdict(wholeMs <= TARGET_MS),
    });
  }
  return rows;
}
