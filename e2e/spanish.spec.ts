import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { extractText } from 'unpdf';
import { until } from '../client/src/headless';
import { codeOn, crowd, moveOn } from './support/classroom';
import { download } from './support/download';
import { clickEnds, hunting, lookFor, progress } from './support/hunt';
import { begun, classSeatOf, tableOf } from './support/pupils';
import { countedDown, walk } from './support/race';
import { button, cell, dialog, openRoom, saved } from './support/room';
import { expectSpanish, foreignWords } from './support/spanish';
import { expect, PHONE, test } from './support/test';
import { settled } from './support/wait';

const SPANISH = { locale: 'es-ES', reducedMotion: 'reduce' } as const;
const LIST = [
  'Palabra;Definición',
  'montaña;Gran elevación del terreno',
  'río;Corriente de agua',
  'volcán;Expulsa lava',
  'península;Tierra casi rodeada de mar',
  'cigüeña;Anida en los campanarios',
  'océano;Más grande que un mar',
].join('\r\n');
/** As Excel saves it in Spain. */
const SPREADSHEET = { name: 'relieve.csv', mimeType: 'text/csv', buffer: iconv.encode(LIST, 'windows-1252') };
const TYPED = `${LIST} relieve.csv windows-1252 cañón bahía`;

async function expectDialog(page: Page, opener: string | RegExp) {
  await button(page, opener).click();
  await expect(dialog(page)).toBeVisible();
  await expectSpanish(page, String(opener), TYPED);
  await page.keyboard.press('Escape');
  // Closing steps back through the history, which would cut short a navigation.
  await expect.poll(() => page.evaluate(() => history.state.dialogs)).toBe(0);
}

test('English is noticed in text, names, placeholders and the title', async ({ visitor }) => {
  const page = await visitor('/', SPANISH);
  await expect(button(page, 'Entrar')).toBeVisible();
  await expectSpanish(page, 'home');
  await page.evaluate(() => {
    document.title = 'Homework';
    document.querySelector('h1')!.append('Loading…');
    document.querySelector('input')!.placeholder = 'Paste';
    document.querySelector('button')!.setAttribute('aria-label', 'Close');
  });
  expect((await foreignWords(page)).sort()).toEqual(['close', 'homework', 'loading', 'paste']);
});

test('a teacher goes from a spreadsheet to a class set, a swap and the report, all in Spanish @firefox', async ({
  visitor,
  server,
}) => {
  const host = await visitor('/', SPANISH);
  const check = (page: Page, screen: string) => expectSpanish(page, screen, TYPED);
  await button(host, /^Da una clase/).click();
  await expect(button(host, /^Vocabulario/)).toBeVisible();
  await check(host, 'set-up');
  await button(host, /^Usa/).click();
  await dialog(host).locator('input[type=file]').setInputFiles(SPREADSHEET);
  await expect(dialog(host)).toContainText('6 palabras reconocidas');
  await check(host, 'list');
  await button(host, /^Sí/).click();
  await button(host, 'Abrir la clase').click();
  const code = await codeOn(host);
  await check(host, 'console');
  await button(host, 'Editar la lección').click();
  await button(host, 'Crear e intercambiar').click();
  await expect(dialog(host)).toContainText('3. Intercambiar y buscar');
  await check(host, 'lesson');

  const [sheet] = await Promise.all([
    host.context().waitForEvent('page'),
    button(host, 'Crear una ficha').click(),
  ]);
  await expect(button(sheet, 'Volver a colocar')).toBeVisible();
  await check(sheet, 'builder');
  await button(sheet, 'Imprimir').click();
  await sheet.getByLabel('Para la clase').press('ArrowUp');
  await check(sheet, 'print');
  const { text: pages } = await extractText(new Uint8Array(await download(sheet, 'Descargar PDF')));
  expect(pages).toHaveLength(4);
  expect(pages[0]).toMatch(/Nombre[^]*Ñ[^]*cigüeña/);
  await sheet.close();
  await button(host, 'Listo').click();

  const projector = await host.context().newPage();
  await projector.goto(`/r/${code}/projector`);
  const pupil = await visitor(`/r/${code}`, { ...PHONE, ...SPANISH });
  await expect(pupil.getByText('Ya estás dentro')).toBeVisible();
  const others = await crowd(server, code, 7);
  await expect(projector.getByText('8 aquí')).toBeVisible();
  await check(pupil, 'hall');
  await check(projector, 'projector');
  await expectDialog(host, 'Ajustes de la clase');
  await expectDialog(host, 'Deberes');

  await button(host, 'Empezar').click();
  await hunting(pupil);
  await clickEnds(pupil, await lookFor(pupil, 'montaña'));
  await expect(progress(pupil)).toHaveText('1 de 6');
  await check(pupil, 'hunt');
  await check(host, 'dashboard');

  await moveOn(host, 'Siguiente ronda');
  await pupil.getByRole('textbox', { name: 'Palabra', exact: true }).fill('cañón');
  await cell(pupil, 1, 1).click();
  await check(pupil, 'building');
  await button(pupil, 'Colocar').click();
  const neighbour = others.find((other) => classSeatOf(other).group.index === 1)!;
  await until(neighbour, ({ view }) => view!.table.activity === 'build');
  const placement = { row: 0, col: 0, direction: 'S' } as const;
  neighbour.play({ type: 'add', id: 'a', label: 'bahía', placement, onMisfit: 'keep' });
  await Promise.all([settled(...others), saved(pupil)]);
  await check(host, 'drafts');

  await moveOn(host, 'Siguiente ronda');
  await begun(neighbour, 'hunt');
  expect(tableOf(neighbour).course.list).toMatchObject([{ text: 'cañón' }]);
  await hunting(pupil);
  await check(projector, 'projector in a swap');
  await clickEnds(pupil, [1, 1, 5, 1]);
  await expect(pupil.getByText('¡Todas encontradas!').first()).toBeVisible();
  await check(pupil, 'swap');
  await button(host, 'Terminar la lección').click();
  await button(dialog(host), 'Terminar la lección').click();
  await expect(pupil.getByText('117 de 200 puntos')).toBeVisible();
  await check(pupil, 'end');

  await button(host, 'Informe').click();
  await expect(dialog(host).getByRole('row')).toHaveCount(9);
  await check(host, 'report');
  const rows = parse(await download(host, 'Descargar CSV'), { bom: true, columns: true, delimiter: ';' });
  expect(rows).toContainEqual(
    expect.objectContaining({ 'Puntos totales': '117', montaña: '1', bahía: '1', cigüeña: '0' }),
  );
});

test('no English shows in a room of friends, the solver or a dead end @long', async ({ visitor }) => {
  const page = await visitor('/', SPANISH);
  const turnTo = async (card: string) => {
    await button(page, /^Cambiar de actividad/).click();
    await expectSpanish(page, 'activities');
    await button(dialog(page), new RegExp(`^${card}`)).click();
  };
  await openRoom(page, 'Busca palabras');
  await expect(button(page, 'Empezar a buscar')).toBeVisible();
  await expectSpanish(page, 'hunt lobby');
  await button(page, 'Empezar a buscar').click();
  await hunting(page);
  await button(page, 'Ayuda').click();
  await expectDialog(page, /^Invitar/);
  await expectDialog(page, /^Personas y ajustes/);
  await button(page, 'Parar').click();
  await button(page, 'Acabar la ronda').click();
  await expect(button(page, 'Otra sopa')).toBeVisible();
  await expectSpanish(page, 'hunt results');

  await turnTo('Corre entre trampas');
  await page.getByRole('radio', { name: 'Clásico' }).check();
  await button(page, 'Añadir un bot').click();
  await expectSpanish(page, 'race lobby');
  await button(page, 'Empezar la carrera').click();
  await countedDown(page);
  await walk(page, 'DR');
  await expectSpanish(page, 'race');
  await button(page, 'Terminar').click();
  await expectSpanish(page, 'finishing');
  await button(page, 'Terminar ya').click();
  await expect(page.locator('[data-par]')).toBeVisible();
  await expectSpanish(page, 'race results');

  await turnTo('Diseña un tablero');
  await expectDialog(page, 'Pegar o exportar');
  await turnTo('Crea un pasatiempo');
  await expectDialog(page, /^Tamaño/);
  await expectDialog(page, 'Usar tema, lista o archivo');

  await page.goto('/solve');
  await expect(button(page, 'Letras')).toBeVisible();
  await expectSpanish(page, 'solver');
  await page.goto('/r/AAAAAA');
  await expect(page.getByRole('heading', { name: 'No se encuentra la sala' })).toBeVisible();
  await expectSpanish(page, 'dead end');
});
