import { crowd, hostClass, openProjector, switchOn } from '../support/classroom';
import { begun, find, tableOf } from '../support/pupils';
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
