import { crowd, hostLesson } from './support/classroom';
import { hunting } from './support/hunt';
import { begun, lessonOf, UNTIMED_HUNT } from './support/pupils';
import { button, dialog, saved } from './support/room';
import { expect, PHONE, test } from './support/test';

for (const [classmates, faces] of [
  [3, 1],
  [45, 0],
] as const) {
  test(`a pupil with ${classmates} classmates changes their animal, and sees one of them react`, async ({
    server,
    visitor,
  }) => {
    const host = await visitor();
    const code = await hostLesson(host, lessonOf([UNTIMED_HUNT]));
    const [other] = await crowd(server, code, classmates);
    const pupil = await visitor(`/r/${code}`, PHONE);
    await pupil.locator('.faces').tap();
    const name = await dialog(pupil)
      .locator('[name=animal]:not(:checked)')
      .first()
      .getAttribute('aria-label');
    await dialog(pupil).getByRole('radio', { name: name!, exact: true }).check();
    await saved(pupil);
    await button(pupil, 'Close').tap();
    await expect(pupil.locator('.hall > p bdi')).toContainText(name!, { ignoreCase: true });

    await button(host, /^Start/)
      .first()
      .click();
    await Promise.all([hunting(pupil), begun(other!, 'hunt'), expect(button(pupil, 'React')).toBeVisible()]);
    other!.play({ type: 'react', reaction: 'cheer' });
    await expect(pupil.locator('.bubbles p')).toContainText('Well done!');
    await expect(pupil.locator('.bubbles .avatar')).toHaveCount(faces);
  });
}
