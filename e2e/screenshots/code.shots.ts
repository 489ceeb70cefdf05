import { button } from '../support/room';
import { expect, test } from '../support/test';
import { wrongSolution } from '../tasks/solutions';

test('a wrong score, stepped through', async ({ visitor }) => {
  const page = await visitor('/code');
  await button(page, /^5\./).click();
  await page.getByRole('textbox', { name: /^Your Python/ }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(wrongSolution('score', 'gem-twice'));
  await button(page, /^Check/).click();
  for (let step = 0; step < 10; step++) await button(page, 'One step on').click();
  await expect(page.locator('[data-step="10"]')).toBeVisible();
  await page.screenshot({ path: 'docs/images/code.png', animations: 'disabled' });
});
