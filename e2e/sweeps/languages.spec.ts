import { readFileSync } from 'node:fs';
import { toLetters } from '@gridhall/shared/letters/letters';
import { THEMES } from '@gridhall/shared/themes/themes';
import type { Locator, Page } from '@playwright/test';
import { SCREENS } from '../support/accessible';
import { codeOn, moveOn } from '../support/classroom';
import { clickEnds, hunting, lookFor } from '../support/hunt';
import { countedDown, walk } from '../support/race';
import { dialog } from '../support/room';
import { expect, test } from '../support/test';

// The main screens at 320 px, in a long language, a right-to-left one, and one without spaces. Each leaves a picture.
const LANGUAGES = (process.env.LANGUAGES ?? 'de,ar,zh').split(',');

const press = (page: Page | Locator, name: string) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().click();

/** Words that begin on one line and end on the next, with no hyphen. Chinese may break anywhere. */
function brokenWords() {
  const broken: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement!.closest('.for-readers')) continue;
    for (const { 0: word, index } of text.textContent!.matchAll(
      /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu,
    )) {
      if (text.textContent![index - 1] === '\u00ad') continue;
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

async function expectToFit(page: Page, screen: string) {
  await page.evaluate(() => document.fonts.ready);
  const spilling = await page
    .locator('html, main, dialog .body, button, a, label, h1, h2, h3, summary')
    .evaluateAll((all) =>
      all
        .filter((one) => one.clientWidth > 1 && one.scrollWidth > one.clientWidth + 1)
        .filter((one) => getComputedStyle(one).textOverflow !== 'ellipsis')
        .map((one) => `${one.localName}: ${one.textContent.trim().slice(0, 40)}`),
    );
  expect.soft(spilling, screen).toEqual([]);
  expect.soft(await page.evaluate(brokenWords), screen).toEqual([]);
  await page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
}

async function expectLeftOf(one: Locator, other: Locator) {
  expect((await one.boundingBox())!.x).toBeLessThan((await other.boundingBox())!.x);
}

function expectBoardUnmirrored(page: Page) {
  return expectLeftOf(page.getByRole('gridcell').nth(0), page.getByRole('gridcell').nth(1));
}

for (const locale of LANGUAGES) {
  const t = JSON.parse(
    readFileSync(new URL(`../../shared/messages/${locale}.json`, import.meta.url), 'utf8'),
  );
  const { activities } = t.frame.common;
  const { doors } = t.home.homeText;
  const device = { ...SCREENS['the smallest phone'], locale };

  test(`the games fit in ${locale}, and no board or arrow is mirrored`, async ({ visitor }) => {
    const page = await visitor('/', device);
    const open = async (name: string) => {
      await page.goto('/');
      await page.getByRole('button', { name, exact: true }).click();
    };
    await expect(page.locator('html')).toHaveAttribute('dir', t.frame.language.direction);
    await expect(page.locator('.doors')).toBeVisible();
    await expectToFit(page, 'home');
    await page.locator('footer').scrollIntoViewIfNeeded();
    await expectToFit(page, 'home, foot');

    await press(page, doors.play.name);
    await expect(page.getByRole('button', { name: t.party.partyText.start })).toBeVisible();
    await expectToFit(page, 'cup lobby');
    await press(page, t.party.partyText.start);
    await expect(page.locator('[data-cup=rule]')).toBeVisible();
    await expectToFit(page, 'cup rule');
    await countedDown(page);
    await expectToFit(page, 'scramble');

    await open(activities.race.name);
    await page.getByRole('radio', { name: t.race.raceText.modes.classic.name }).click();
    await expectToFit(page, 'race lobby');
    await press(page, t.raceLobby.lobbyText.start);
    await countedDown(page);
    await expectBoardUnmirrored(page);
    await expectLeftOf(
      page.locator('.pad [style*="grid-area: L"]'),
      page.locator('.pad [style*="grid-area: R"]'),
    );
    await expectToFit(page, 'race');
    await walk(page, 'DULR'.repeat(20));
    await expect(page.locator('[data-par] strong')).toBeVisible();
    await expectToFit(page, 'race results');

    for (const [game, start] of [
      ['crossword', t.crossword.crosswordText.lobby.start],
      ['wordrun', t.wordrun.runText.lobby.start],
      ['hunt', t.hunt.huntText.lobby.start],
    ]) {
      await open(activities[game].name);
      await expect(page.getByRole('button', { name: start })).toBeVisible();
      await expectToFit(page, `${game} lobby`);
      await press(page, start);
      await expectBoardUnmirrored(page);
      await expect(page.locator('[data-countdown]')).toHaveCount(0);
      await expectToFit(page, game);
    }
    await hunting(page);
    await press(page, t.hunt.huntText.stop.button);
    await press(dialog(page), t.frame.roundText.end);
    await expect(page.getByRole('button', { name: t.hunt.huntText.results.next })).toBeVisible();
    await expectToFit(page, 'hunt results');

    await page.goto('/trail/13');
    await countedDown(page);
    await expectToFit(page, 'level');
    await page.goto('/trail');
    await expect(page.getByText(t.progress.progressText.places.meadow)).toBeVisible();
    await expectToFit(page, 'trail');
  });

  test(`making and teaching fit in ${locale}`, async ({ visitor }) => {
    const page = await visitor('/', device);
    await press(page, doors.make.name);
    await expectBoardUnmirrored(page);
    await press(page, t.build.buildText.words.fromList);
    await expect(dialog(page).locator('.themes button').first()).toBeVisible();
    await expectToFit(page, 'list');
    await dialog(page).locator('.themes button').first().click();
    await expect(page.getByText('16/16')).toBeVisible();
    await expectToFit(page, 'builder');
    await press(page, t.build.buildText.print);
    await dialog(page).getByRole('img').last().scrollIntoViewIfNeeded();
    await expectToFit(page, 'print');

    await page.goto('/');
    await press(page, activities.design.name);
    await expectBoardUnmirrored(page);
    await expectToFit(page, 'designer');
    await page.goto('/code');
    await expect(page.getByText(t.taskNames.taskNames.cell).first()).toBeVisible();
    await expectToFit(page, 'code');

    const { setUp, controls } = t.teaching.teachingText;
    await page.goto('/class');
    await expect(page.getByText(setUp.lead)).toBeVisible();
    await expectToFit(page, 'class set-up');
    await press(page, setUp.lessons.vocabulary.name);
    const pupil = await visitor(`/r/${await codeOn(page)}`, device);
    await expect(pupil.getByText(t.pupils.hallText.waiting)).toBeVisible();
    await expectToFit(pupil, 'hall');
    await expectToFit(page, 'dashboard');
    await page.getByRole('button', { name: controls.start, exact: true }).click();
    await hunting(pupil);
    await expectToFit(pupil, 'pupil’s hunt');
    const clue = await pupil.locator('.chip bdi').first().textContent();
    const language = locale as 'en';
    const { label } = THEMES[language][0]!.entries.find((entry) => entry.clue === clue)!;
    await clickEnds(pupil, await lookFor(pupil, toLetters(label, { language, keepAccents: false }).join('')));
    await expect(pupil.locator('.chip.found')).toHaveCount(1);
    await expectToFit(page, 'dashboard in a round');
    await moveOn(page, controls.end);
    await press(page, controls.report);
    await expect(dialog(page).getByRole('table')).toBeVisible();
    await expectToFit(page, 'report');

    const desk = t.desk.deskText;
    await page.goto('/desk');
    await press(page, desk.welcome.make);
    await dialog(page).getByRole('textbox').fill('7B');
    await press(dialog(page), desk.newClass.confirm);
    await press(page, desk.class.addPupils);
    await dialog(page).getByRole('textbox').fill('Ana Peña\nليلى حداد\n王小明');
    await expect(dialog(page).getByRole('table')).toBeVisible();
    await expectToFit(page, 'roster');
    await dialog(page).locator('.primary').click();
    await expect(page.getByRole('button', { name: 'Ana Peña' })).toBeVisible();
    await expectToFit(page, 'gradebook');
    await press(page, desk.class.printCards);
    await expect(dialog(page).getByText('王小明')).toBeVisible();
    await expectToFit(page, 'cards');
  });
}
