import { THEMES } from '@gridhall/shared/themes/themes';
import { wordBox } from './support/builder';
import { crowd, hostClass, nameOfPupil, switchOn } from './support/classroom';
import { download } from './support/download';
import { clickEnds, hunting, lookFor, progress, wordList } from './support/hunt';
import { button, dialog, doubleTap, saved } from './support/room';
import { expect, PHONE, test } from './support/test';
import { settled } from './support/wait';

test('a double tap approves one name and removes one round, and a refused name is told', async ({
  visitor,
  server,
}) => {
  const host = await visitor('/', PHONE);
  const code = await hostClass(host, 'Vocabulary');
  await switchOn(host, 'Pupils may type their names');
  const [first] = await crowd(server, code, 1);
  first!.send({ type: 'set-profile', profile: { name: 'Ana' } });
  await settled(first!);
  const pupil = await visitor(`/r/${code}`, PHONE);
  await pupil.getByLabel('Your name').fill('Harshit');
  await button(pupil, 'Send').tap();
  const waiting = host.getByRole('region', { name: 'For you to check' });
  await expect(waiting).toContainText('The word filter isn’t sure');
  await doubleTap(button(waiting, 'Allow').first());
  await saved(host);
  await expect(waiting.getByRole('listitem')).toHaveText([/Harshit/]);
  await button(waiting, 'Refuse').tap();
  await expect(pupil.getByText('Your teacher didn’t accept “Harshit”')).toBeVisible();

  await button(host, 'Edit the lesson').tap();
  const rounds = dialog(host).getByRole('heading', { level: 3 });
  await doubleTap(button(host, 'Remove round 1'));
  await expect(rounds).toHaveCount(2);
  await button(host, 'Undo').tap();
  await expect(rounds).toHaveCount(3);
});

test('homework carries on when it is opened again, and its report shows hints', async ({
  visitor,
  server,
}) => {
  const host = await visitor('/', { locale: 'en-ZA' });
  const code = await hostClass(host, 'Vocabulary');
  const [throwaway] = await crowd(server, code, 1);
  throwaway!.close();
  await button(host, 'Homework').click();
  await button(host, 'Set as homework').click();
  const pupil = await visitor(`/r/${code}`, PHONE);
  await pupil.getByLabel('Your name').fill('Ana');
  await button(pupil, 'Send').tap();
  await button(pupil, 'Start').tap();
  await hunting(pupil);
  const sought = await wordList(pupil).locator('bdi').first().textContent();
  const { entries } = THEMES.en.find((theme) => theme.entries.some(({ clue }) => clue === sought))!;
  const word = entries.find(({ clue }) => clue === sought)!.label;
  await button(pupil, /^Hint/).tap();
  await clickEnds(pupil, await lookFor(pupil, word));
  await saved(pupil);

  await button(host, 'Close the homework').click();
  await button(host, 'Open it again').click();
  await button(pupil, 'Carry on').tap();
  await expect(progress(pupil)).toContainText('1 of');
  await button(host, 'Close').click();
  await expect(button(host, /^Homework is open until/)).toBeVisible();

  await button(host, 'Class settings').click();
  await button(host, 'Clear empty seats (1)').click();
  await button(host, 'Clear them').click();
  await button(host, 'Close').click();
  await button(host, 'Report').click();
  await expect(dialog(host).getByRole('row')).toHaveText([/Pupil/, /Ana.*1 hint/s]);
  // South Africa writes decimals with a comma, in English too.
  expect(String(await download(host, 'Download CSV'))).toContain('"Pupil";"Group"');
});

test('a half-typed word outlives a pause', async ({ visitor }) => {
  const host = await visitor();
  const pupil = await visitor(`/r/${await hostClass(host, 'Build and swap')}`);
  await nameOfPupil(pupil);
  await expect(host.getByText('nobody to swap with')).toBeVisible();
  await button(host, 'Start now: Build a word search').click();
  await wordBox(pupil).fill('volc');
  await button(host, 'Pause').click();
  await expect(pupil.getByText('Paused.')).toBeVisible();
  await button(host, 'Resume').click();
  await expect(wordBox(pupil)).toHaveValue('volc');
});

test('a hunt’s cursor outlives a pause, and a finished lesson goes on only if the teacher means it', async ({
  visitor,
}) => {
  const host = await visitor();
  const pupil = await visitor(`/r/${await hostClass(host, 'Vocabulary')}`);
  await nameOfPupil(pupil);
  await button(host, /^Start now: Hunt/)
    .first()
    .click();
  await hunting(pupil);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await pupil.keyboard.press(key);
  await button(host, 'Pause').click();
  await expect(pupil.getByText('Paused.')).toBeVisible();
  await button(host, 'Resume').click();
  await expect(pupil.locator('.ring[data-row="3"][data-col="2"]')).toBeVisible();

  await button(host, 'Next round').click();
  await expect(dialog(host)).toContainText('End this round now?');
  await button(dialog(host), 'Cancel').click();
  await button(host, 'End round').click();
  await button(dialog(host), 'End round').click();
  await button(host, /^Start now/)
    .last()
    .click();
  await button(host, 'Finish the lesson').click();
  await expect(dialog(host)).toContainText('A round is still on.');
  await button(dialog(host), 'Finish the lesson').click();
  await button(host, /^Start now/)
    .first()
    .click();
  await expect(dialog(host)).toContainText('may change their totals');
  await expect(pupil.getByText('That’s the end of the lesson.')).toBeVisible();
  await button(dialog(host), 'Start the round').click();
  await expect(button(host, 'Pause')).toBeVisible();
});
