import { wordRunRoundKind } from '@gridhall/shared/activities/wordrun/round-kind';
import type { Page } from '@playwright/test';
import { createRoom } from '../client/src/headless';
import { expectAccessible } from './support/accessible';
import { finishLesson, moveOn, openProjector } from './support/classroom';
import { openTerm } from './support/desk';
import { cellsCalled } from './support/party';
import { button, cell, saved } from './support/room';
import { expect, PHONE, test } from './support/test';
import { ABOVE_KEYBOARD, answer, answerAll, promptOn, solving, spendMoves, verdictOn } from './support/words';

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const HOUSE = {
  cushion: 'cojín',
  bedroom: 'habitación',
  'living room': 'salón',
  balcony: 'balcón',
  armchair: 'sillón',
};
const FOOD = { cheese: 'queso', milk: 'leche' };
const entriesOf = (words: object) => Object.entries(words).map(([clue, label]) => ({ label, clue }));

async function check(page: Page, screen: string) {
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`), animations: 'disabled' });
  await expectAccessible(page, screen);
}

/** The browser under test has no voices, so this gives it one that is local and one that isn't. */
function withVoices(page: Page) {
  return page.addInitScript(() => {
    const spoken: string[] = [];
    const voices = [
      { lang: 'es-ES', localService: false },
      { lang: 'es-MX', localService: true },
    ];
    Object.assign(window, {
      spoken,
      SpeechSynthesisUtterance: function (this: any, text: string) {
        this.text = text;
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, lang }: any) => spoken.push(`${text} ${lang}`),
    });
  });
}

test('a word run with misses is played on a phone above its keyboard, against a friend', async ({
  visitor,
  server,
}) => {
  const source = { kind: 'list', title: 'La casa', language: 'es', entries: entriesOf(HOUSE) } as const;
  const { value }: any = await createRoom(server.url, 'wordrun', { source });
  const ana = await visitor(`/r/${value.code}#seat=${value.seat}`, { ...SMALL, before: withVoices });
  const frames: string[] = [];
  const ben = await visitor(`/r/${value.code}`, {
    before: async (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
      ),
  });
  await expect(ana.getByRole('heading', { name: '2 players' })).toBeVisible();
  await check(ana, 'lobby');
  await button(ana, 'Start the run').tap();
  await solving(ana, ben);
  await check(ana, 'run');
  await ana.setViewportSize({ width: 640, height: 340 });
  await expect
    .poll(async () => (await ana.getByRole('gridcell').first().boundingBox())!.width)
    .toBeGreaterThan(34);
  await ana.setViewportSize(ABOVE_KEYBOARD);

  const missed = await answer(ana, HOUSE, 'no sé');
  await expect(ana.locator('[data-to-copy]')).toHaveText(HOUSE[missed as 'cushion']);
  for (const part of [promptOn(ana), ana.getByRole('textbox'), ana.getByRole('grid')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await check(ana, 'missed');
  await answer(ana, HOUSE);
  const word = HOUSE[(await promptOn(ana).textContent()) as 'cushion'];
  await answer(ana, HOUSE, word.normalize('NFD').replace(/\p{M}/u, ''));
  await expect(verdictOn(ana)).toHaveText('Nearly! Check the accents.');
  for (const key of ['Backspace', 'Backspace']) await ana.keyboard.press(key);
  await button(ana, word.at(-2)!).tap();
  await ana.keyboard.type('n');
  await ana.keyboard.press('Enter');
  await expect(verdictOn(ana)).toContainText(`+3 moves · ${word}`);
  expect(await ana.evaluate(() => (window as any).spoken)).toEqual([
    `${HOUSE[missed as 'cushion']} es-MX`,
    `${word} es-MX`,
  ]);

  await cell(ana, 3, 6).tap();
  await expect(ana.locator('[data-moves]')).toHaveAttribute('data-moves', '1');
  await expect(ana.getByRole('textbox')).toBeFocused();
  await button(ana, /^Choices/).tap();
  await expect(ana.getByRole('group', { name: 'Choices' }).getByRole('button')).toHaveCount(4);
  await check(ana, 'choices');
  await button(ana, new RegExp(HOUSE[(await promptOn(ana).textContent()) as 'cushion'])).tap();
  await expect(verdictOn(ana)).toContainText('+1 move ');
  await answer(ana, HOUSE);
  await expect(promptOn(ana)).toHaveText(missed);
  await answerAll(ana, HOUSE);
  await ana.setViewportSize(SMALL.viewport);
  await spendMoves(ana);
  await expect(ana.getByText('Waiting for the others')).toBeVisible();
  expect(frames.join()).toContain('"prompt"');
  expect(frames.join()).not.toMatch(new RegExp(Object.values(HOUSE).join('|'), 'i'));

  await answerAll(ben, HOUSE);
  await check(ben, 'desktop');
  await spendMoves(ben);
  await expect(ana.getByText('2 of 5 right first time')).toBeVisible();
  await expect(ana.getByRole('listitem').filter({ hasText: missed })).toContainText('missed');
  await check(ana, 'results');
  await check(ben, 'desktop-results');
});

test('a missed word returns in next week’s sitting, and a pupil practises from their own page @long', async ({
  visitor,
  server,
}) => {
  const term = await openTerm(server, ['Ana Peña']);
  const { key } = await term.teacher.ask('desk/show-key');
  const teacher = await visitor(`/desk#key=${key}`);
  await expect(teacher.getByRole('heading', { name: '7B' })).toBeVisible();
  const ana = await visitor(`/c#card=${term.pupils[0]!.card}`, SMALL);
  const all = { ...HOUSE, ...FOOD };

  async function sit(words: object) {
    const lesson = {
      title: 'Words',
      language: 'es',
      words: entriesOf(words),
      groupSize: 1,
      rounds: [wordRunRoundKind.fresh],
    };
    const { code } = await term.ask('set-lesson', { lesson, dueAt: null });
    await teacher.goto(new URL(`/r/${code}`, teacher.url()).href);
    await button(ana, 'Join the lesson').tap();
    await expect(teacher.getByText('1 here')).toBeVisible();
    await button(teacher, 'Start').click();
  }
  async function finish() {
    await finishLesson(teacher);
    await ana.getByRole('link', { name: 'Back to my page' }).tap();
  }

  await sit(HOUSE);
  const projector = await openProjector(teacher);
  await answerAll(ana, all, 'balcony');
  await expect(projector.locator('[data-class-gems]')).toHaveAttribute('data-class-gems', '0');
  while ((await ana.locator('[data-gems]').getAttribute('data-gems')) === '0')
    await cell(ana, ...(await cellsCalled(ana, /gem/))[0]!).tap();
  await saved(ana);
  await expect(projector.locator('[data-class-gems]')).toHaveAttribute(
    'data-class-gems',
    (await ana.locator('[data-gems]').getAttribute('data-gems'))!,
  );
  await projector.screenshot({ path: test.info().outputPath('projector.png') });
  await teacher.screenshot({ path: test.info().outputPath('dashboard.png') });
  await expect(projector.getByText('The round is over')).toHaveCount(0);
  await moveOn(teacher, 'End round');
  await expect(projector.getByText('The round is over')).toBeVisible();
  await finish();
  await expect(ana.getByText('Missed last time: balcón')).toBeVisible();

  await sit(FOOD);
  await solving(ana);
  while ((await promptOn(ana).textContent()) !== 'balcony') await answer(ana, all);
  await expect(ana.getByText('review', { exact: true })).toBeVisible();
  await answerAll(ana, all, 'balcony');
  await finish();
  await expect(ana.locator('[data-grade]')).toHaveText(['100%', '80%']);
  await check(ana, 'own-page');

  await button(ana, 'Practise my words').tap();
  await answerAll(ana, all);
  await spendMoves(ana);
  await expect(ana.getByText('7 of 7 right first time')).toBeVisible();
  await button(ana, 'Back to my page').tap();
  await expect(ana.locator('[data-grade]')).toHaveText(['100%', '80%']);
  await expect(ana.getByText('Missed last time')).toBeHidden();
});
