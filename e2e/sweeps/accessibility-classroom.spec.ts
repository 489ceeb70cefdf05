import type { Page } from '@playwright/test';
import { expectAccessible, SCREENS } from '../support/accessible';
import { codeOn, crowd, nameOfPupil, openProjector, switchOn } from '../support/classroom';
import { begun, find, tableOf } from '../support/pupils';
import { button, dialog } from '../support/room';
import { expect, test } from '../support/test';
import { settled } from '../support/wait';

async function expectDialog(host: Page, opener: string, inside: () => Promise<unknown>) {
  await button(host, opener).click();
  await inside();
  await expectAccessible(host, opener);
  await host.keyboard.press('Escape');
}

for (const [screen, device] of Object.entries(SCREENS)) {
  test(`a class’s screens and dialogs pass axe on ${screen}`, async ({ visitor, server }) => {
    const host = await visitor('/class', device);
    await expect(button(host, /^Build and swap/)).toBeVisible();
    await expectAccessible(host, 'set-up');
    await button(host, /^Build and swap/).click();
    const code = await codeOn(host);
    const projector = await openProjector(host);
    const pupil = await visitor(`/r/${code}`, device);
    const name = await nameOfPupil(pupil);
    const others = await crowd(server, code, 4);
    await switchOn(host, 'Pupils may type their names');
    await switchOn(host, 'Show a top three');
    await pupil.getByLabel('Your name').fill('Ana');
    await button(pupil, 'Send').click();
    await expect(button(host, 'Allow')).toBeVisible();
    await expectAccessible(host, 'console');
    await expectAccessible(pupil, 'hall');

    await button(host, 'Start').click();
    for (const other of others) {
      await begun(other, 'hunt');
      find(other, tableOf(other).course.list[0].text);
    }
    await settled(...others);
    await expect(projector.getByRole('list', { name: 'Top three' })).toBeVisible();
    await expectAccessible(projector, 'projector');
    await expectAccessible(host, 'dashboard');
    await expectDialog(host, `Manage ${name}`, async () => {
      await expect(button(host, 'Give 1 extra minute')).toBeVisible();
      await host.getByText('Move this seat to another device').click();
    });
    await expectDialog(host, 'Edit the lesson', async () => {
      // Either would make the class skip a round.
      await expect(button(host, 'Remove round 1')).toBeDisabled();
      await expect(button(host, 'Move round 2 up')).toBeDisabled();
    });
    await expectDialog(host, 'Class settings', async () => {
      await button(host, 'Delete this class').click();
      await expectAccessible(host, 'deleting');
      await button(host, 'Cancel').click();
    });
    await expectDialog(host, 'Report', () => expect(dialog(host).getByRole('row')).toHaveCount(6));
    await expectDialog(host, 'Homework', async () => {
      await button(host, 'Set as homework').click();
      await expect(host.getByLabel('Homework link')).toBeVisible();
    });
    await expect(button(pupil, 'Start')).toBeVisible();
    await expectAccessible(pupil, 'homework');
  });
}
