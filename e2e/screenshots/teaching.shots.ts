import { crowd, hostClass, openProjector, switchOn } from '../support/classroom';
import { openTerm } from '../support/desk';
import { begun, find, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { button, dialog } from '../support/room';
import { expect, test } from '../support/test';
import { settled } from '../support/wait';

test('a class, from the teacher’s side', async ({ visitor, server }) => {
  await server.kill();
  await server.start('--public-url', 'https://play.example.org');
  const host = await visitor();
  const code = await hostClass(host, 'Build and swap');
  const projector = await openProjector(host);
  const pupils = await crowd(server, code, 24);
  await switchOn(host, 'Show a top three');
  await button(host, 'Start').click();
  for (const [index, pupil] of pupils.entries()) {
    await begun(pupil, 'hunt');
    const words = tableOf(pupil).course.list.map(({ text }: any) => text);
    find(pupil, ...[index % 5, (index * index) % 13].slice(0, 1 + (index % 2)).map((word) => words[word]));
  }
  await settled(...pupils);
  await expect(host.getByRole('region', { name: 'Hardest words' })).toBeVisible();
  await host.screenshot({ path: 'docs/images/dashboard.png', animations: 'disabled' });
  await projector.screenshot({ path: 'docs/images/projector.png', animations: 'disabled' });
  await button(host, 'Report').click();
  await expect(dialog(host).getByRole('table')).toBeVisible();
  await dialog(host).screenshot({ path: 'docs/images/report.png', animations: 'disabled' });
});

test('a class on the desk', async ({ visitor, server }) => {
  const term = await openTerm(
    server,
    ['A', 'B', 'C', 'D', 'E', 'F'].map((letter) => `Pupil ${letter}`),
  );
  const lists = {
    'La casa': 'techo cocina puerta suelo nevera',
    'La familia': 'madre padre primo abuela hermano',
    'La comida': 'queso leche huevo arroz pollo',
  };
  for (const [week, [title, list]] of Object.entries(lists).entries()) {
    const words = list.split(' ');
    const lesson = {
      ...lessonOf([UNTIMED_HUNT]),
      title,
      language: 'es',
      words: words.map((label) => ({ label })),
    };
    const { code } = await term.ask('set-lesson', {
      lesson,
      dueAt: week === 2 ? Date.now() + 3 * 86_400_000 : null,
    });
    const present = term.pupils.filter((_, index) => index !== 2 * week + 1);
    const pupils = await Promise.all(present.map(({ device }) => device.enter(code, term.classCode)));
    const host = await term.teacher.enter(code);
    if (week === 2) for (const pupil of pupils) pupil.send({ type: 'next-homework' });
    else host.teach({ type: 'next', runs: 0 });
    for (const [index, pupil] of pupils.entries()) {
      await begun(pupil, 'hunt');
      find(pupil, ...words.slice(((index + week) % 4) * (index % 2)));
    }
    await settled(...pupils);
    if (week < 2) host.teach({ type: 'next', runs: 1 });
    await settled(host);
    term.close();
  }
  const page = await visitor(`/desk#key=${(await term.teacher.ask('desk/show-key')).key}`);
  await expect(page.locator('[data-grade]')).toHaveCount(18);
  await page.screenshot({ path: 'docs/images/desk.png', animations: 'disabled' });
});
