import { hostClass } from './support/classroom';
import { hunting } from './support/hunt';
import { button, dialog, openPeople, openRoom } from './support/room';
import { link } from './support/solo';
import { expect, PHONE, test } from './support/test';

test('downloads only the reader’s language, and another when it is chosen', async ({ visitor }) => {
  const fetched = new Set<string>();
  const page = await visitor('/', {
    locale: 'es-MX',
    before: async (page) =>
      page.on('request', (request) => fetched.add(/\.([a-z]{2})\.js/.exec(request.url())?.[1] ?? 'code')),
  });
  await button(page, /^Corre entre trampas/).click();
  await expect(page.getByRole('radio', { name: 'Niebla' })).toBeVisible();
  expect([...fetched].sort()).toEqual(['code', 'es']);
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');

  await page.goBack();
  await page.getByLabel('Idioma', { exact: true }).selectOption('English');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.goForward();
  await expect(page.getByRole('radio', { name: 'Fog' })).toBeVisible();
  expect([...fetched].sort()).toEqual(['code', 'en', 'es']);
});

test('each pupil has the language of their browser, and may choose another', async ({ visitor }) => {
  const teacher = await visitor();
  const code = await hostClass(teacher, 'Vocabulary');
  const pupil = await visitor(`/r/${code}`, { ...PHONE, locale: 'ar-EG' });
  await expect(pupil.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(pupil.locator('.hall > p bdi')).toHaveText(/^[\p{sc=Arabic}\p{M} ]+$/u);
  await pupil.getByLabel('اللغة').selectOption('Українська');
  await expect(pupil.locator('.hall > p bdi')).toHaveText(/^[\p{sc=Cyrillic}’ -]+$/u);
  await pupil.reload();
  await expect(pupil.locator('html')).toHaveAttribute('lang', 'uk');
  await expect(pupil.locator('html')).toHaveAttribute('dir', 'ltr');
  await expect(teacher.locator('html')).toHaveAttribute('lang', 'en');
});

test('a theme follows its host into a language that has only two', async ({ visitor }) => {
  const page = await visitor();
  await openRoom(page, 'Hunt words');
  await page.getByRole('radio', { name: 'For grown-ups' }).check();
  await button(page, 'Geology').click();
  await (await openPeople(page)).getByLabel('Language').selectOption('Deutsch');
  await expect(dialog(page).getByLabel('Sprache')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.theme')).toHaveText(['Wilde Tiere', 'Obst und Gemüse']);
  await expect(button(page, 'Wilde Tiere')).toHaveAttribute('aria-pressed', 'true');
});

test('today’s words are in English or Spanish, as a French reader chooses', async ({ visitor }) => {
  const page = await visitor('/', { locale: 'fr-FR' });
  const choice = page.getByLabel('Langue des thèmes');
  await expect(choice).toHaveValue('en');
  await choice.selectOption('Mots en espagnol');
  const [asked] = await Promise.all([
    page.waitForRequest(/live\/solo/),
    link(page, /^Mots(?! cr)/)
      .first()
      .click(),
  ]);
  expect(asked.postDataJSON().puzzle.language).toBe('es');
  await hunting(page);
});
