import { expect, it, onTestFinished } from 'vitest';
import { joinRoom, until, type Session } from '../../client/src/headless';
import { Device, openTerm } from './desk';
import { begun, classSeatOf, find, lessonOf, tableOf, UNTIMED_HUNT } from './pupils';
import { settled } from './wait';

export const PATIENTLY = { timeout: 45_000 };
export const inAnHour = () => Date.now() + 3_600_000;

export async function ownTerm(server: { url: string }, names = ['Ana Peña', 'Ben Ode', 'Cai Wu']) {
  const term = await openTerm(server, names);
  onTestFinished(term.close);
  return term;
}

export async function doHomework(session: Session, ...words: string[]) {
  session.send({ type: 'next-homework' });
  await begun(session, 'hunt');
  find(session, ...words);
  await settled(session);
}

/** What a term must do on any database, and on any number of nodes. */
export function keepsATerm(start: () => Promise<{ url: string }>) {
  it('marks a lesson by its marked rounds, less hints, and leaves the absent without a mark', async () => {
    const term = await ownTerm(await start());
    const lesson = lessonOf([
      UNTIMED_HUNT,
      { ...UNTIMED_HUNT, difficulty: 'easy', mode: 'own', isForFun: true },
    ]);
    const { code } = await term.ask('set-lesson', { lesson, dueAt: null });
    const host = await term.teacher.enter(code);
    const [ana, ben] = [
      await term.pupils[0]!.device.enter(code, term.classCode),
      await term.pupils[1]!.device.enter(code, term.classCode),
    ];
    await until(host, ({ view }) => view!.room.members.length === 3);
    expect(host.view!.room.members.map(({ name }) => name)).toEqual(['', 'Ana Peña', 'Ben Ode']);

    host.teach({ type: 'next', runs: 0 });
    await Promise.all([begun(ana, 'hunt'), begun(ben, 'hunt')]);
    find(ana, 'volcano', 'lava', 'crater', 'magma');
    for (const step of [1, 2] as const) ben.play({ type: 'hint', word: 0, step });
    find(ben, 'lava', 'magma');
    await settled(ana, ben);
    host.teach({ type: 'next', runs: 1 });
    await until(ben, ({ view }) => view!.room.classroom!.current!.position === 1);
    await begun(ben, 'hunt');
    find(ben, 'volcano');
    await settled(ben);
    host.teach({ type: 'next', runs: 2 });
    await settled(host);

    expect(await term.marks()).toEqual({ 'Ana Peña': [100], 'Ben Ode': [38], 'Cai Wu': [null] });
    const { words, sittings } = await term.ask('open-class');
    expect(
      words
        .slice(0, 2)
        .map(({ entry, right }: any) => [entry.label, right])
        .sort(),
    ).toEqual([
      ['crater', 1],
      ['volcano', 1],
    ]);
    expect(sittings[0].isOpen).toBe(false);
    const own = await term.pupils[1]!.device.ask('pupil/open', { classCode: term.classCode });
    expect(own).toMatchObject({
      name: 'Ben Ode',
      wordsMet: 4,
      wordsMissed: ['crater', 'volcano'],
      sittings: [{ grade: { percent: 38 } }],
    });
    expect(JSON.stringify(own)).not.toContain('Ana');
  });

  it('marks homework as it stands when it falls due, and lets one pupil carry on, on another device', async () => {
    const server = await start();
    const term = await ownTerm(server);
    const { code } = await term.ask('set-lesson', {
      lesson: lessonOf([UNTIMED_HUNT, UNTIMED_HUNT]),
      dueAt: inAnHour(),
    });
    const sitting = (await term.ask('open-class')).sittings[0].id;
    const [ana, ben] = await Promise.all(
      term.pupils.slice(0, 2).map(({ device }) => device.enter(code, term.classCode)),
    );
    await Promise.all([doHomework(ana!, 'lava'), doHomework(ben!, 'lava', 'magma')]);
    ana!.close();
    await expect.poll(async () => (await term.marks())['Ana Peña'], PATIENTLY).toEqual([13]);
    const ownPage = await term.pupils[0]!.device.ask('pupil/open', { classCode: term.classCode });
    expect(ownPage).toMatchObject({ wordsMissed: [], sittings: [{ grade: { isUnderWay: true } }] });
    await term.ask('set-due', { sitting, pupil: term.pupils[0]!.id, dueAt: inAnHour() });
    await term.ask('set-due', { sitting, pupil: null, dueAt: Date.now() });
    await expect.poll(term.marks, PATIENTLY).toEqual({ 'Ana Peña': [13], 'Ben Ode': [25], 'Cai Wu': [null] });

    const refusals: string[] = [];
    ben!.on({ refused: ({ code }) => refusals.push(code) });
    await until(ben!, ({ view }) => view!.room.classroom!.homeworkUntil! <= Date.now());
    find(ben!, 'crater');
    await settled(ben!);
    expect(refusals).toEqual(['homework-closed']);

    term.pupils[0]!.device.close();
    const tablet = new Device(server);
    onTestFinished(() => tablet.close());
    await tablet.ask('pupil/use-card', { card: term.pupils[0]!.card.toLowerCase().replace(/.{3}/g, '$& ') });
    await doHomework(await tablet.enter(code, term.classCode), 'volcano', 'crater', 'magma');
    await expect.poll(term.marks, PATIENTLY).toEqual({ 'Ana Peña': [50], 'Ben Ode': [25], 'Cai Wu': [null] });
  });

  it('lets nobody in without a card or the teacher, and hangs up when a card, a key or a co-teacher goes', async () => {
    const server = await start();
    const term = await ownTerm(server);
    const { classCode } = term;
    const { code } = await term.ask('set-lesson', { lesson: lessonOf([UNTIMED_HUNT]), dueAt: null });
    const isTurnedAway = async (session: Session) => {
      onTestFinished(() => session.close());
      await until(session, ({ denial }) => denial);
      expect(session.denial).toEqual({ code: 'card-needed', classCode });
    };
    for (const typed of [code, classCode]) await isTurnedAway(joinRoom({ url: server.url, code: typed }));

    const [forgetful, colleague, laptop] = [new Device(server), new Device(server), new Device(server)];
    await forgetful.ask('pupil/apply', { classCode, name: 'cai' });
    expect((await forgetful.post('pupil/seat', { classCode, code })).status).toBe(401);
    const [applicant] = (await term.ask('waiting')).applicants;
    expect(await forgetful.ask('pupil/open', { classCode })).toEqual({
      state: 'waiting',
      number: applicant.number,
    });
    await term.ask('admit', { applicant: applicant.id, pupil: term.pupils[2]!.id });
    const cai = await forgetful.enter(code, classCode);
    expect(cai.view!.room.members[cai.view!.seat.member]!.name).toBe('Cai Wu');
    await colleague.ask('desk/create');
    await colleague.ask('desk/join-class', { ...(await term.ask('invite-teacher')), name: 'Co' });
    await laptop.ask('desk/enter', await term.teacher.ask('desk/show-key'));
    const hosts = [await colleague.enter(code), await laptop.enter(code)];
    expect(hosts.map((host) => classSeatOf(host).kind)).toEqual(['host', 'host']);

    await term.ask('replace-card', { pupil: term.pupils[2]!.id });
    await isTurnedAway(cai);
    await term.ask('remove-teacher', { teacher: (await term.ask('open-class')).coTeachers[0].id });
    await isTurnedAway(hosts[0]!);
    await term.teacher.ask('desk/replace-key');
    await isTurnedAway(hosts[1]!);
  });

  it('closes an abandoned lesson for good, keeps a score through a merge, and lets a round go uncounted', async () => {
    const term = await ownTerm(await start());
    const lesson = lessonOf([UNTIMED_HUNT, { ...UNTIMED_HUNT, list: 'clues' }]);
    const { code } = await term.ask('set-lesson', { lesson, dueAt: null });
    const host = await term.teacher.enter(code);
    const ana = await term.pupils[0]!.device.enter(code, term.classCode);
    for (const [runs, words] of [['lava', 'magma', 'crater'], ['lava']].entries()) {
      host.teach({ type: 'next', runs });
      await until(ana, ({ view }) => view!.room.classroom!.current?.position === runs);
      await begun(ana, 'hunt');
      find(ana, ...words);
      await settled(ana);
    }
    await term.ask('change-pupil', { pupil: term.pupils[0]!.id, support: ['moreTime'] });
    await term.ask('merge-pupils', { pupil: term.pupils[0]!.id, into: term.pupils[1]!.id });
    await term.ask('set-lesson', { lesson, dueAt: null });
    await until(host, ({ view }) => view!.room.classroom!.phase === 'finished');
    await term.pupils[2]!.device.enter(code, term.classCode);
    expect(await term.marks()).toEqual({ 'Ben Ode': [50, null], 'Cai Wu': [null, null] });
    expect((await term.ask('open-class')).pupils[0].support).toEqual(['moreTime']);

    const refusals: string[] = [];
    host.on({ refused: ({ code }) => refusals.push(code) });
    host.teach({ type: 'next', runs: 2, position: 0 });
    host.send({ type: 'remove', member: 2 });
    host.teach({ type: 'count-run', run: 1, counts: false });
    await settled(host);
    expect(refusals).toEqual(['lesson-closed', 'desk-decides']);
    expect((await term.marks())['Ben Ode']).toEqual([75, null]);
  });

  it('adds namesakes once each, however often their list is brought', async () => {
    const term = await ownTerm(await start(), ['Sam Lee']);
    const pupils = ['Lee Sam', 'Ana Gil', 'Ana Gil', 'sam lee'].map((name) => ({ name }));
    expect(await term.ask('add-pupils', { pupils })).toEqual({ added: 3 });
    expect(await term.ask('add-pupils', { pupils })).toEqual({ added: 0 });
  });

  it('gives one pupil a shorter list and more time, which no classmate is told', async () => {
    const term = await ownTerm(await start());
    await term.ask('change-pupil', { pupil: term.pupils[0]!.id, support: ['shorterList', 'moreTime'] });
    const words = 'one two three four five six seven eight nine ten'.split(' ').map((label) => ({ label }));
    const { code } = await term.ask('set-lesson', {
      lesson: { ...lessonOf([{ ...UNTIMED_HUNT, minutes: 2 }]), words },
      dueAt: null,
    });
    const sessions = await Promise.all(term.pupils.map(({ device }) => device.enter(code, term.classCode)));
    (await term.teacher.enter(code)).teach({ type: 'next', runs: 0 });
    await Promise.all(sessions.map((session) => begun(session, 'hunt')));
    const given = sessions.map((session) => {
      const { list, startsAt } = tableOf(session).course;
      return [list.length, ((session.view!.seat.view as any).endsAt - startsAt) / 1000];
    });
    expect(given).toEqual([
      [6, 180],
      [10, 120],
      [10, 120],
    ]);
    expect(JSON.stringify(sessions[1]!.view)).not.toMatch(/shorterList|moreTime/);
  });
}
