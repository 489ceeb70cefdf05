// A desk with something in each of its tables, for `freeze.ts`.
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { wordRunRoundKind } from '@gridhall/shared/activities/wordrun/round-kind';
import { STARTER_BOARD } from '@gridhall/shared/traps/board';
import { until } from '../../client/src/headless';
import { Device, openTerm } from '../support/desk';
import { begun, find, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { settled } from '../support/wait';
import { alone, answer, TODAYS_BOARD } from './other-games';
import { forceSnapshot, rooms, server } from './stage';

const WORDS = [
  { label: 'volcano', clue: 'It erupts' },
  { label: 'lava', clue: 'It flows' },
];

export async function keepTerm() {
  const term = await openTerm(server, ['Ana Peña', 'Ben Ode', '王小明']);
  const { teacher, ask, classId, classCode, pupils } = term;
  const enter = (pupil: number, code: string) => pupils[pupil]!.device.enter(code, classCode);
  await ask('add-pupils', { pupils: [{ name: 'Dee Ray', schoolId: '007', email: 'dee@school.test' }] });
  await ask('change-pupil', { pupil: pupils[1]!.id, support: ['shorterList', 'moreTime'] });

  const run = { ...lessonOf([wordRunRoundKind.fresh]), words: WORDS };
  const lesson = await ask('set-lesson', { lesson: run, dueAt: null, timeOffset: 0 });
  const [host, runner] = [await teacher.enter(lesson.code), await enter(0, lesson.code)];
  host.teach({ type: 'next', runs: 0 });
  await begun(runner, 'wordrun');
  await answer(runner);
  await answer(runner, 'no');
  host.teach({ type: 'next', runs: 1 });
  await settled(host);
  await ask('override', {
    sitting: (await ask('open-class')).sittings[0].id,
    pupil: pupils[2]!.id,
    percent: 80,
  });

  const homework = await ask('set-lesson', {
    lesson: lessonOf([UNTIMED_HUNT, UNTIMED_HUNT]),
    dueAt: Date.UTC(2200, 0),
  });
  const hunter = await enter(0, homework.code);
  hunter.send({ type: 'next-homework' });
  await begun(hunter, 'hunt');
  find(hunter, 'volcano', 'lava', 'crater', 'magma');
  await until(hunter, () => tableOf(hunter).phase === 'over');
  const setter = await teacher.enter(homework.code);
  forceSnapshot(setter);
  await settled(setter);
  const sitting = (await ask('open-class')).sittings.find(({ code }: any) => code === homework.code).id;
  await ask('set-due', { sitting, pupil: pupils[1]!.id, dueAt: Date.UTC(2201, 0) });

  const items = {
    list: { kind: 'list', title: 'Fire', language: 'en', words: WORDS },
    draft: { kind: 'draft', title: 'Sample', draft: sampleDraft() },
    board: { kind: 'board', title: 'Starter', board: STARTER_BOARD, moves: 12 },
    lesson: { kind: 'lesson', title: 'Run', lesson: run },
  };
  for (const [id, item] of Object.entries(items)) await teacher.ask('desk/save-item', { id, item });
  const gift = await teacher.ask('desk/share-item', { id: 'list' });
  await teacher.ask('desk/keep-room', {
    code: rooms.design!.code,
    seat: rooms.design!.seats[0],
    title: 'Maze',
  });
  await teacher.ask('desk/sync-progress', {
    progress: {
      days: { 20000: { at: 1_728_000_000_000, offset: 0 } },
      bests: { '20000/board': { score: 30, outOf: 40, seconds: null } },
      stars: { 1: 3 },
    },
  });
  const colleague = new Device(server);
  await colleague.ask('desk/create');
  await colleague.ask('desk/join-class', { ...(await ask('invite-teacher')), name: 'Co' });
  const invitation = await ask('invite-teacher');
  await new Device(server).ask('pupil/apply', { classCode, name: 'Eve' });
  const tasks = rooms['class-tasks']!;
  const programLink = await teacher.ask(`live/link?room=${tasks.code}`, { seat: tasks.seats[1] });
  const challenge = await alone('solo-daily', TODAYS_BOARD);

  return {
    close: term.close,
    expected: {
      classId,
      classCode,
      homework: homework.code,
      gift,
      programLink,
      invitation,
      key: await teacher.ask('desk/show-key'),
      cookies: { teacher: [...teacher.cookies], pupil: [...pupils[0]!.device.cookies] },
      card: pupils[1]!.card,
      record: await ask('open-class'),
      download: await teacher.ask('desk/download-desk'),
      page: await pupils[0]!.device.ask('pupil/open', { classCode }),
      challenge: { id: challenge.id, view: await teacher.ask(`challenges/${challenge.id}`) },
    },
  };
}
