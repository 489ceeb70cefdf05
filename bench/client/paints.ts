import type { Page } from '@playwright/test';
import { range } from '../../shared/src/core/lists';
import { median, percentile } from '../figures';
import { largeDraft } from './puzzles';
import { hostPath, verdict, type Rig, type Row } from './rig';

const TARGET_MS = 50;
const PRESSES = 96;
/** Slower than a racer may step, and out of step with the frames. */
const PAUSE_MS = 190;

/** From the key's own timestamp to the end of the first frame in which this element has changed. */
async function timePress(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((watched) => {
    const look = (): string | undefined => document.querySelector(watched)?.outerHTML;
    const took = new Promise<number>((resolve, reject) => {
      function onKey({ timeStamp }: KeyboardEvent): void {
        const before = look();
        requestAnimationFrame(function check() {
          if (performance.now() - timeStamp > 5000) return reject(new Error('The key changed nothing.'));
          if (look() === before) return void requestAnimationFrame(check);
          // A message posted during a frame is delivered once that frame is painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      }
      addEventListener('keydown', onKey, { capture: true, once: true });
    });
    return { took };
  }, selector);
  await page.keyboard.press(key);
  return watch.evaluate(({ took }) => took);
}

async function timePresses(
  rig: Rig,
  page: Page,
  name: string,
  keys: string[],
  selector: string,
): Promise<Row> {
  const times = await rig.slowed(page, name, async () => {
    const taken: number[] = [];
    for (const press of range(PRESSES)) {
      taken.push(await timePress(page, keys[press % keys.length] ?? '', selector));
      await page.waitForTimeout(PAUSE_MS);
    }
    return taken;
  });
  await page.close();
  const p95 = percentile(times, 0.95);
  return {
    Press: name,
    'Median, ms': median(times),
    'p95, ms': p95,
    [`p95 ≤ ${TARGET_MS} ms`]: verdict(p95 <= TARGET_MS),
  };
}

async function measureStep(rig: Rig): Promise<Row> {
  const settings = { mode: 'scramble', timeLimit: 600, bots: ['hard', 'hard', 'hard'] } as const;
  const token = '[data-token=own]';
  const race = await rig.open(hostPath(await rig.room('race', { settings, begin: true })), token);
  await race.waitForSelector('[data-countdown]', { state: 'detached' });
  const isAtTop = (await race.getAttribute(token, 'data-at'))?.startsWith('1,');
  const steps = isAtTop ? ['ArrowDown', 'ArrowUp'] : ['ArrowUp', 'ArrowDown'];
  return timePresses(rig, race, 'A step, in Scramble with 3 bots', steps, token);
}

export async function measurePaints(rig: Rig): Promise<Row[]> {
  const rows = [await measureStep(rig)];
  const letters = [...'planet', ...range(6).map(() => 'Backspace')];
  for (const [size, setup] of Object.entries({ '10×10': {}, '50×50': { draft: largeDraft() } })) {
    const builder = await rig.open(hostPath(await rig.room('build', setup)), '[role=grid]');
    await builder.click('[role=gridcell][data-row="2"][data-col="1"]');
    rows.push(await timePresses(rig, builder, `A letter, on ${size}`, letters, '.over'));
  }
  return rows;
}
