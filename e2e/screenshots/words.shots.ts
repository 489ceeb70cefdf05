import { THEMES } from '@gridhall/shared/themes/themes';
import { button, openRoom, switchTo } from '../support/room';
import { expect, PHONE, test } from '../support/test';
import { answer, solve, solving } from '../support/words';
import { shoot, sideBySide } from './phones';

const ANSWERS = Object.fromEntries(
  THEMES.en.flatMap(({ entries }) => entries).map(({ clue, label }) => [clue, label]),
);

test('a crossword and a word run, on phones', async ({ visitor }) => {
  const ana = await visitor('/', PHONE);
  const ben = await visitor(await openRoom(ana, 'Solve a crossword'), PHONE);
  await button(ana, 'Space').tap();
  await button(ana, 'Start the crossword').tap();
  await solve(ben, ANSWERS, 2);
  await solve(ana, ANSWERS, 2);
  const shots = [await shoot(ana)];
  await solve(ben, ANSWERS);
  await expect(ana.getByRole('heading', { name: 'All solved!' })).toBeVisible();
  shots.push(await shoot(ana));

  await switchTo(ana, 'Word run');
  await button(ana, 'Start the run').tap();
  await solving(ana, ben);
  await answer(ana, ANSWERS);
  await answer(ben, ANSWERS, 'no idea');
  shots.push(await shoot(ana), await shoot(ben));
  await sideBySide(await visitor('about:blank'), shots, 'docs/images/words.png');
});
