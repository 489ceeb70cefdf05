import { expect, type Page } from '@playwright/test';
import { joinRoom, until, type Session } from '../../client/src/headless';
import { button, dialog, saved } from './room';
import type { TestServer } from './server';

/** From the home page to a class with its code up. */
export async function hostClass(page: Page, lesson: string) {
  await button(page, /^Teach a class/).click();
  await button(page, new RegExp(`^${lesson}`)).click();
  return codeOn(page);
}

/** The same, with a lesson from a file. */
export async function hostLesson(page: Page, lesson: unknown) {
  await button(page, /^Teach a class/).click();
  const buffer = Buffer.from(JSON.stringify({ kind: 'gridhall-lesson', format: 1, lesson }));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'lesson.json', mimeType: 'text/plain', buffer });
  return codeOn(page);
}

export async function codeOn(page: Page) {
  return (await page.locator('[data-code]').getAttribute('data-code'))!;
}

export async function openProjector(host: Page) {
  const [projector] = await Promise.all([
    host.context().waitForEvent('page'),
    host.getByRole('link', { name: 'Open projector' }).click(),
  ]);
  await codeOn(projector);
  return projector;
}

/** Says yes if it is asked about pupils who are still playing. That question opens with the click itself. */
export async function moveOn(host: Page, deed = 'Next round') {
  await button(host, deed).click();
  if (await dialog(host).isVisible()) await button(dialog(host), deed).click();
}

export async function finishLesson(host: Page) {
  await moveOn(host, 'Finish the lesson');
  await expect(host.getByText('That’s the end of the lesson.')).toBeVisible();
}

export async function switchOn(host: Page, setting: string) {
  await button(host, 'Class settings').click();
  await dialog(host).getByLabel(setting).check();
  await button(host, 'Close').click();
  await saved(host);
}

export async function nameOfPupil(page: Page) {
  await expect(page.getByText('You are')).toBeVisible();
  return (await page.locator('.hall > p bdi').textContent())!;
}

/** Pupils with no browser. They leave when the server is disposed of. */
export async function crowd(server: TestServer, code: string, size: number) {
  const pupils: Session[] = [];
  for (let joined = 0; joined < size; joined++) pupils.push(joinRoom({ url: server.url, code }));
  await Promise.all(pupils.map((pupil) => until(pupil, ({ view }) => view)));
  server.onDispose(() => pupils.forEach((pupil) => pupil.close()));
  return pupils;
}
