import { READY_RACE } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { nameIn } from '@gridhall/shared/room/names';
import { STARTER_BOARD, withTile } from '@gridhall/shared/traps/board';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { until, type Session } from '../client/src/headless';
import { expectRow, typeWord } from './support/builder';
import {
  codeOn,
  crowd,
  hostClass,
  hostLesson,
  moveOn,
  nameOfPupil,
  openProjector,
  switchOn,
} from './support/classroom';
import { download } from './support/download';
import { clickEnds, hunting, lookFor, progress } from './support/hunt';
import { begun, classSeatOf, find, lessonOf, tableOf } from './support/pupils';
import { countedDown, finish, ownToken, walk } from './support/race';
import { button, dialog, openPeople, reconnecting, saved, toast } from './support/room';
import { expect, PHONE, test } from './support/test';
import { settled } from './support/wait';

const nameOfSession = ({ view }: Session) => nameIn(view!.room.members[view!.seat.member]!, 'en');
const listOf = (session: Session): string[] => tableOf(session).course.list.map(({ text }: any) => text);
const groupOnScreen = async (page: Page) =>
  Number(/Group (\d+)/.exec((await page.locator('.strip').textContent())!)![1]);
const markOnScreen = async (page: Page, word: string) => clickEnds(page, await lookFor(page, word));

const PLAN = { ...READY_RACE, mode: 'plan', minutes: 5 };
const RACES = {
  ...lessonOf(
    [{ ...READY_RACE, source: 'starter' }, PLAN, { activity: 'design' }, { ...PLAN, source: 'swap' }],
    2,
  ),
  title: 'Races',
};

test('thirty pupils get through a lesson with a swap, whatever happens, and the report is what they played @long', async ({
  visitor,
  server,
}) => {
  test.slow();
  const host = await visitor();
  const code = await hostClass(host, 'Build and swap');
  const projector = await openProjector(host);
  const [ana, ben] = [await visitor(`/r/${code}`), await visitor(`/r/${code}`, PHONE)];
  const names = [await nameOfPupil(ana), await nameOfPupil(ben)];
  const pupils = await crowd(server, code, 27);
  await expect(projector.getByText('29 here')).toBeVisible();

  // What the test itself did, kept apart from anything that the server says: each group's finds, by round.
  const found = [new Map<number, Set<string>>(), new Map<number, Set<string>>()];
  const note = (round: number, group: number, word: string) =>
    found[round]!.set(group, new Set(found[round]!.get(group)).add(word));
  const groupOf = (pupil: Session): number => classSeatOf(pupil).group.index + 1;

  await button(host, 'Start').click();
  await Promise.all(pupils.map((pupil) => begun(pupil, 'hunt')));
  const words = listOf(pupils[0]!);
  for (const [index, pupil] of pupils.entries()) {
    const word = words[(index * index) % 7]!;
    find(pupil, word);
    note(0, groupOf(pupil), word);
  }
  await host.reload();
  await expect(host.getByRole('list', { name: 'Tables' }).getByRole('listitem')).toHaveCount(8);
  const cat = await visitor('/', PHONE);
  await cat.getByLabel('Room code').fill(code);
  await button(cat, 'Join').tap();
  await hunting(ana, ben, cat);
  const groups = await Promise.all([ana, ben, cat].map(groupOnScreen));
  for (const [index, page] of [ana, ben, cat].entries()) {
    await markOnScreen(page, words[10 + index]!);
    note(0, groups[index]!, words[10 + index]!);
    await saved(page);
  }
  await settled(...pupils);
  await ben.reload();
  await expect(progress(ben)).toContainText(`${found[0]!.get(groups[1]!)!.size} of 16`);

  await button(host, 'Pause').click();
  await expect(projector.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(ana.getByRole('grid')).toHaveCount(0);
  names.push(await nameOfPupil(cat));
  await button(host, 'Resume').click();
  await hunting(ana);
  await expect(projector.getByRole('button')).toHaveCount(0);
  expect(await projector.content()).not.toMatch(new RegExp(`seat=|>(${words.join('|')})<`, 'i'));

  await moveOn(host);
  const built = new Map<number, string[]>();
  for (const [index, pupil] of pupils.entries()) {
    await until(pupil, ({ view }) => view!.table.activity === 'build');
    const own = built.get(groupOf(pupil)) ?? [];
    const label = `word${'bcdfghjkmnp'[index % 11]}${'xyz'[index % 3]}`;
    pupil.play({
      type: 'add',
      id: label,
      label,
      placement: { row: own.length, col: 0, direction: 'E' },
      onMisfit: 'keep',
    });
    built.set(groupOf(pupil), [...own, label]);
  }
  await typeWord(ana, 'shit', 8, 1);
  await expect(toast(ana, 'is waiting for your teacher')).toBeVisible();
  await button(host.getByRole('region', { name: 'For you to check' }), 'Refuse').click();
  await ana.context().setOffline(true);
  await reconnecting(ana);
  await typeWord(ana, 'tunnel', 10, 1);
  built.get(groups[0]!)!.push('tunnel');

  await server.kill();
  await reconnecting(host, ben);
  await server.start();
  await ana.context().setOffline(false);
  await saved(host, ana, ben, cat);
  await expect(host.getByText('30 here')).toBeVisible();
  await settled(...pupils);
  await button(host, `Open Group ${groups[0]}`).click();
  await expectRow(host, 10, 'TUNNEL____');
  await expectRow(host, 8, '__________');
  await button(host, 'Back to the dashboard').click();

  const removed = pupils.pop()!;
  await button(host, `Manage ${nameOfSession(removed)}`).click();
  await button(dialog(host), 'Remove from the class').click();
  await button(dialog(host), 'Remove them').click();
  await until(removed, ({ denial }) => denial?.code === 'removed');

  await moveOn(host);
  const playedBy = (group: number) => built.get((group % 8) + 1)!.toSorted();
  for (const [index, pupil] of pupils.entries()) {
    await begun(pupil, 'hunt');
    expect(listOf(pupil)).toEqual(playedBy(groupOf(pupil)));
    const word = listOf(pupil)[index % 2]!;
    find(pupil, word);
    note(1, groupOf(pupil), word);
  }
  await settled(...pupils);
  await expect(ana.locator('.strip')).toContainText(`made by Group ${(groups[0]! % 8) + 1}`);
  await button(host, 'Finish the lesson').click();
  await expect(dialog(host)).toContainText('A round is still on.');
  await button(dialog(host), 'Finish the lesson').click();
  await expect(ben.getByText(/Place \d/)).toHaveCount(0);
  await switchOn(host, 'Tell each pupil their place');
  await expect(ben.getByText(/Place \d+ of 29\. Only you can see this\./)).toBeVisible();

  await button(host, 'Report').click();
  await expect(dialog(host).getByRole('row')).toHaveCount(30);
  const rows: Record<string, string>[] = parse(await download(host, 'Download CSV'), {
    bom: true,
    columns: true,
  });
  const everyone = [
    ...names.map((name, index) => ({ name, group: groups[index]! })),
    ...pupils.map((pupil) => ({ name: nameOfSession(pupil), group: groupOf(pupil) })),
  ];
  expect(rows).toHaveLength(everyone.length);
  for (const { name, group } of everyone) {
    const [first, second] = found.map((round) => round.get(group) ?? new Set());
    const swapped = playedBy(group);
    expect(rows.find((row) => row.Pupil === name)).toMatchObject({
      Group: `${group}`,
      '1. Hunt: score': `${first!.size}`,
      '1. Hunt: out of': '16',
      '3. Hunt: score': `${second!.size}`,
      '3. Hunt: out of': `${swapped.length}`,
      'Total points': `${Math.round((100 * first!.size) / 16) + Math.round((100 * second!.size) / swapped.length)}`,
      ...Object.fromEntries(
        [...words, ...swapped].map((word) => [word, first!.has(word) || second!.has(word) ? '1' : '0']),
      ),
    });
  }
});

test('a lesson is made from pasted words, edited, saved, and opened for another class', async ({
  visitor,
}) => {
  const host = await visitor('/class', PHONE);
  await button(host, /^Use your own words/).tap();
  await host.getByLabel('Your words').fill('Week 4:\n\n1. because\n2. friend\n3. school');
  await button(host, 'Open the class').tap();
  const first = await codeOn(host);
  await expect(host.getByRole('img', { name: /QR/ })).toBeVisible();
  await button(host, 'Edit the lesson').tap();
  await button(dialog(host), 'Design a trap board').tap();
  await button(host, 'Move round 4 up').tap();
  await button(host, 'Remove round 2').tap();
  await dialog(host)
    .getByLabel(/^\s*Time/)
    .first()
    .selectOption('Untimed');
  const buffer = await download(host, 'Save as a file');

  await host.goto('/class');
  const picker = host.locator('input[type=file]');
  await picker.setInputFiles({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await expect(host.getByRole('alert')).toHaveText('That isn’t a saved Gridhall lesson.');
  await picker.setInputFiles({ name: 'saved.json', mimeType: 'application/json', buffer });
  expect(await codeOn(host)).not.toBe(first);
  await expect(host.getByRole('region', { name: 'Lesson' }).getByRole('listitem')).toHaveText([
    /^\s*Hunt\s*$/,
    /Design a trap board/,
    /Crossword/,
  ]);
  await expect(host.getByRole('banner')).toContainText('Week 4');
});

test('the door: typed names, a new code, a moved seat, and deleting the class', async ({ visitor }) => {
  const host = await visitor();
  const oldCode = await hostClass(host, 'Vocabulary');
  const projector = await openProjector(host);
  const phone = await visitor(`/r/${oldCode}`, PHONE);
  await expect(button(await openPeople(phone), 'Join as someone else')).toBeHidden();
  await switchOn(host, 'Join as someone else');
  await expect(button(phone, 'Join as someone else')).toBeVisible();
  await button(phone, 'Close').tap();

  await switchOn(host, 'Pupils may type their names');
  await phone.getByLabel('Your name').fill('Zoë <b>');
  await button(phone, 'Send').tap();
  await expect(host.getByRole('region', { name: 'For you to check' })).toContainText('Zoë <b>');
  await expect(projector.getByText('Zoë')).toBeHidden();
  await button(host, 'Allow').click();
  await expect(projector.getByText('Zoë <b>')).toBeVisible();

  const absent = await visitor(`/r/${oldCode}`, PHONE);
  const absentName = await nameOfPupil(absent);
  await absent.goto('about:blank');
  await button(host, 'Class settings').click();
  await button(host, 'Make a new code').click();
  await expect(phone).not.toHaveURL(new RegExp(oldCode));
  await Promise.all([phone.reload(), projector.reload()]);
  expect(await nameOfPupil(phone)).toBe('Zoë <b>');
  await absent.goto(`/r/${await codeOn(projector)}`);
  expect(await nameOfPupil(absent)).toBe(absentName);
  const tablet = await visitor(`/r/${oldCode}`);
  await expect(tablet.getByRole('heading', { name: 'Room not found' })).toBeVisible();
  await tablet.goto(`/r/${await codeOn(projector)}/projector`);
  await expect(tablet.getByRole('heading', { name: 'Only the host can open the projector' })).toBeVisible();
  await tablet.goto(`/r/${await codeOn(projector)}`);

  const standIn = await nameOfPupil(tablet);
  await button(host, 'Manage Zoë <b>').click();
  await host.getByText('Move this seat to another device').click();
  await dialog(host).getByRole('combobox').selectOption(standIn);
  await button(host, 'Move the seat').click();
  await expect(dialog(host)).toContainText(`${standIn} leaves the class`);
  await button(host, 'Yes, move it').click();
  await expect(phone.getByRole('heading', { name: 'Your seat has moved' })).toBeVisible();
  await expect.poll(() => nameOfPupil(tablet)).toBe('Zoë <b>');

  await button(host, 'Class settings').click();
  await button(host, 'Delete this class').click();
  await button(host, 'Yes, delete it for good').click();
  for (const page of [host, tablet, projector])
    await expect(page.getByRole('heading', { name: 'This room has been deleted' })).toBeVisible();
});

test('homework says that home can’t reach the server, and is resumed where it was left', async ({
  visitor,
}) => {
  const host = await visitor();
  await hostLesson(host, RACES);
  await button(host, 'Homework').click();
  await expect(dialog(host)).toContainText('Pupils can’t reach this server from home');
  await button(host, 'Set as homework').click();
  const link = await host.getByLabel('Homework link').inputValue();
  await button(dialog(host), 'Close').click();

  const pupil = await visitor(link);
  await expect(button(pupil, 'Start')).toBeDisabled();
  await pupil.getByLabel('Your name').fill('Ana');
  await button(pupil, 'Send').click();
  await button(pupil, 'Start').click();
  await countedDown(pupil);
  await walk(pupil, 'DR');
  await saved(pupil);
  const place = (await ownToken(pupil).getAttribute('data-at'))!;
  await pupil.goto('/');
  await pupil.getByRole('link', { name: /^Races/ }).click();
  await countedDown(pupil);
  await expect(ownToken(pupil)).toHaveAttribute('data-at', place);
  await finish(pupil, '');
  await button(pupil, 'Next round').click();
  await expect(pupil.locator('.strip')).toContainText('Homework · Round 2 of 2');
  await expect(button(host, /^Manage/)).toContainText('1/2');
  await button(host, 'Report').click();
  await expect(dialog(host).getByRole('row').last()).toContainText(/Ana\s*-?\d+ of \d+/);
});

test('the projector plays a Plan round’s routes together, and the dashboard shows each pupil', async ({
  visitor,
  server,
}) => {
  const host = await visitor();
  const code = await hostLesson(host, RACES);
  const projector = await openProjector(host);
  const pupils = await crowd(server, code, 12);
  await button(host, 'Start now: Trap race: Plan').click();
  await expect(host.getByRole('list', { name: 'Tables' }).getByRole('listitem')).toHaveCount(12);
  await button(host, '+1 min').click();
  await expect(projector.getByRole('timer')).toHaveText(/^(5:[2-5]|6:0)\d$/);
  for (const pupil of pupils) {
    await begun(pupil, 'race');
    pupil.play({ type: 'plan', text: '', ready: true });
    if (pupil === pupils[5]) await expect(projector.getByText('6 of 12 finished')).toBeVisible();
  }
  await expect(projector.locator('[data-plans]')).toHaveAttribute('data-plans', '12');
});

test('after a swap, the projector plays every group’s routes, a few boards at a time', async ({
  visitor,
  server,
}) => {
  const host = await visitor();
  const code = await hostLesson(host, RACES);
  const projector = await openProjector(host);
  const pupils = await crowd(server, code, 10);
  await button(host, /^Start now: Design/).click();
  for (const pupil of pupils) await until(pupil, ({ view }) => view!.table.activity === 'design');
  for (const pupil of pupils) {
    const board = withTile(STARTER_BOARD, [10, 15, 20, 24, 9].slice(classSeatOf(pupil).group.index), 'item');
    pupil.play({ type: 'load', board, moves: 10 });
  }
  await settled(...pupils);
  await moveOn(host);
  for (const [index, pupil] of pupils.entries()) {
    await begun(pupil, 'race');
    pupil.play({ type: 'plan', text: index % 2 ? 'DDDDR' : 'RDRRR', ready: true });
  }
  const boards = projector.locator('[data-plans="2"]');
  await expect(boards).toHaveText([/Group 1/, /Group 2/, /Group 3/, /Group 4/]);
  await expect(projector.getByText('Boards 1–4 of 5')).toBeVisible();
  await expect(boards).toHaveText([/Group 5/]);
});
