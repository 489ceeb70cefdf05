import { READY_HUNT, READY_RACE } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { codeOn, crowd, moveOn, openProjector } from './support/classroom';
import { createRoom, joinRoom, until } from '../client/src/headless';
import { begun, find, lessonOf } from './support/pupils';
import { button } from './support/room';
import { expect, test } from './support/test';
import { settled } from './support/wait';

test('a class of 120 is searched and sorted, and its commonest routes are shown', async ({
  visitor,
  server,
}) => {
  test.setTimeout(240_000);
  const rounds = [
    { ...READY_HUNT, minutes: null },
    { ...READY_RACE, mode: 'plan', source: 'starter', minutes: null },
  ];
  const { value: ticket }: any = await createRoom(server.url, 'class', { lesson: lessonOf(rounds) } as any);
  const teacher = joinRoom(ticket);
  await until(teacher, ({ view }) => view);
  const host = await visitor(`/r/${ticket.code}#seat=${ticket.seat}`);
  const pupils = await crowd(server, await codeOn(host), 120);
  for (const [index, name] of ['Aaa Peña', 'Zzz Ode'].entries())
    teacher.teach({ type: 'rename', member: pupils[index]!.view!.seat.member, name });
  await button(host, 'Start').click();
  await Promise.all(pupils.map((pupil) => begun(pupil, 'hunt')));
  find(pupils[0]!, 'volcano', 'lava', 'crater', 'magma');
  for (const pupil of pupils.slice(2)) find(pupil, 'lava');
  await settled(...pupils);

  const stations = host.getByRole('list', { name: 'Tables' }).getByRole('listitem');
  await expect(stations.last()).toContainText('Aaa Peña');
  await host.screenshot({ path: test.info().outputPath('dashboard.png') });
  await host.getByText('By name').click();
  await expect(stations.first()).toContainText('Aaa Peña');
  await host.getByText('Lowest score first').click();
  await expect(stations.first()).toContainText('Zzz Ode');
  await host.getByLabel('Find a pupil').fill('aaa pena');
  await expect(stations).toHaveText([/Aaa Peña/]);

  const projector = await openProjector(host);
  await moveOn(host);
  await Promise.all(pupils.map((pupil) => begun(pupil, 'race')));
  for (const [index, pupil] of pupils.entries())
    pupil.play({ type: 'plan', text: index < 70 ? 'DRD' : index < 110 ? 'RRD' : 'DD', ready: true });
  await expect(projector.locator('[data-count]')).toHaveText(['70', '40', '10']);
  await projector.screenshot({ path: test.info().outputPath('projector.png') });
  teacher.close();
});
