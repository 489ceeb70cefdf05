import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { joinRoom, until } from '../../client/src/headless';
import { itemAt, range } from '../../shared/src/core/lists';
import type { LessonRound } from '../../shared/src/room/class/lessons/lesson';
import { percentile } from '../figures';
import { findWord, openClass, step } from './class';
import { largeDraft } from './puzzles';
import { hostPath, verdict, type Rig, type Row } from './rig';

const TARGET_FPS = 30;
const WATCH_MS = 6000;
const PUPILS = 200;
const POINTER_MS = 1000 / 60;

/** Counts frames while `act` is called again and again. It fails if what is watched stands still. */
async function countFrames(
  rig: Rig,
  page: Page,
  name: string,
  watched: string,
  everyMs: number,
  act: (turn: number) => void,
): Promise<Row> {
  let turn = 0;
  const { gaps, changes } = await rig.slowed(page, name, async () => {
    const acting = setInterval(() => act(turn++), everyMs);
    return page
      .evaluate(
        async ([selector, duration]) => {
          const seen = { gaps: [] as number[], changes: 0 };
          const observer = new MutationObserver(() => seen.changes++);
          for (const element of document.querySelectorAll(selector))
            observer.observe(element, { subtree: true, childList: true, attributes: true });
          const frame = (): Promise<number> => new Promise((resolve) => requestAnimationFrame(resolve));
          const start = await frame();
          for (let last = start; last - start < duration;) {
            const now = await frame();
            seen.gaps.push(now - last);
            last = now;
          }
          return seen;
        },
        [watched, WATCH_MS] as const,
      )
      .finally(() => clearInterval(acting));
  });
  if (changes < 5) throw new Error(`Nothing moved in “${name}”.`);
  const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return {
    Work: name,
    'Frames a second': fps,
    'p95 frame, ms': percentile(gaps, 0.95),
    [`≥ ${TARGET_FPS}`]: verdict(fps >= TARGET_FPS),
  };
}

/** Presses the first word, and circles the pointer over the grid once a second. */
async function drag(rig: Rig, name: string, path: string): Promise<Row> {
  const page = await rig.open(path, '[role=grid]');
  await page.waitForSelector('[data-countdown]', { state: 'detached' });
  const box = await page.locator('[role=gridcell][data-row="1"][data-col="1"]').boundingBox();
  if (!box) throw new Error('The grid has no first cell.');
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  const mouse = await page.context().newCDPSession(page);
  const row = await countFrames(rig, page, name, '.layers', POINTER_MS, (turn) => {
    const angle = (2 * Math.PI * turn) / 60;
    const [x, y] = [box.x + 220 + 160 * Math.cos(angle), box.y + 220 + 160 * Math.sin(angle)];
    // Not awaited, since a real pointer doesn't wait for the page either.
    mouse
      .send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, button: 'left', buttons: 1 })
      .catch(() => null);
  });
  await page.close();
  return row;
}

async function watchClass(rig: Rig, name: string, round: LessonRound, movesASecond: number): Promise<Row> {
  const { ticket, host, start } = await openClass(rig, round);
  const pupils = range(PUPILS).map(() => joinRoom({ url: ticket.url, code: ticket.code }));
  await Promise.all(pupils.map((pupil) => until(pupil, ({ view }) => view)));
  await start();
  const page = await rig.open(hostPath(ticket), '.stations svg');
  const row = await countFrames(rig, page, name, '.stations', 20, (turn) => {
    const share = (PUPILS * movesASecond) / 50;
    for (const one of range(share)) {
      const pupil = itemAt(pupils, (turn * share + one) % PUPILS);
      if (round.activity === 'race') step(pupil);
      else findWord(pupil);
    }
  });
  await page.close();
  for (const session of [host, ...pupils]) session.close();
  await sleep(1000);
  return row;
}

export async function measureFrames(rig: Rig): Promise<Row[]> {
  const draft = largeDraft();
  const hunt = { source: { kind: 'draft', draft }, begin: true } as const;
  const game = { difficulty: 'medium', minutes: 10 } as const;
  const race = { ...game, activity: 'race', source: 'generated' } as const;
  const ownCopy = { ...game, activity: 'hunt', source: 'words', mode: 'own', list: 'words' } as const;
  return [
    await drag(rig, 'Dragging a word on 50×50', hostPath(await rig.room('build', { draft }))),
    await drag(rig, 'Drawing a line on 50×50', hostPath(await rig.room('hunt', hunt))),
    await watchClass(rig, `${PUPILS} hunting, each a word in 4 s`, ownCopy, 0.25),
    await watchClass(rig, `${PUPILS} in Classic, each a step a second`, { ...race, mode: 'classic' }, 1),
    await watchClass(rig, `${PUPILS} in Scramble, each 3 steps a second`, { ...race, mode: 'scramble' }, 3),
  ];
}
