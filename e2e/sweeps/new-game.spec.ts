import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { copyWithGame, runIn } from '../new-game/copy-with-game';
import { hostClass } from '../support/classroom';
import { button, dialog, saved } from '../support/room';
import { expect, test } from '../support/test';

let copy: string;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  test.setTimeout(300_000);
  copy = copyWithGame();
  await runIn(copy, 'scripts/build.js');
});
test.afterAll(() => rmSync(copy, { recursive: true, force: true }));
test.beforeEach(async ({ server }) => {
  await server.kill();
  server.program = join(copy, 'dist/server/gridhall.js');
  await server.start();
});

async function tap(page: Page, ...buttons: string[]) {
  for (const times of buttons) await button(page, `Tap ${times} more`).click();
  await saved(page);
}

test('a new game passes the type checker', async () => {
  test.setTimeout(300_000);
  await runIn(copy, 'node_modules/typescript/bin/tsc', '-p', 'server');
  await runIn(copy, 'node_modules/svelte-check/bin/svelte-check', '--workspace', 'client');
});

test('a new game is played among friends', async ({ visitor }) => {
  const host = await visitor();
  await button(host, /^Tap/).click();
  await tap(host, '3 times');
  const friend = await visitor(host.url(), { locale: 'es' });
  await button(friend, 'Toca 3 veces más').click();
  await expect(host.getByText('Taps so far: 2')).toBeVisible();
});

test('a new game is played in a lesson and as homework, and is in the report', async ({ visitor }) => {
  const host = await visitor();
  const code = await hostClass(host, 'Vocabulary');
  await button(host, /^Edit/).click();
  await button(dialog(host), 'Tap').click();
  const rounds = dialog(host).getByRole('heading', { level: 3 });
  for (const left of [3, 2, 1]) {
    await dialog(host)
      .getByRole('button', { name: /^Remove round 1/ })
      .click();
    await expect(rounds).toHaveCount(left);
  }
  await button(host, 'Done').click();

  const pupil = await visitor(`/r/${code}`);
  await expect(pupil.getByText('You are')).toBeVisible();
  await button(host, 'Start').click();
  await tap(pupil, '3 times', '2 times', 'once');
  await expect(host.locator('[data-taps]')).toHaveText('●●●');
  await button(host, 'Finish the lesson').click();

  await button(host, 'Homework').click();
  await button(host, 'Set as homework').click();
  await button(dialog(host), 'Close').click();
  await pupil.getByLabel('Your name').fill('Ana');
  await button(pupil, 'Send').click();
  await button(pupil, 'Start').click();
  await tap(pupil, '3 times', '2 times');

  await button(host, 'Report').click();
  await expect(dialog(host).getByRole('row').last()).toContainText(/3 of 3\s*2 of 3/);
  const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'Download CSV').click()]);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(csv).toMatch(
    /"1\. Tap: score","1\. Tap: out of","1\. Tap \(homework[^"]*\): score".*\r\n.*,3,3,2,3\r\n/,
  );
});
