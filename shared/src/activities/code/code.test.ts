import { describe, expect, it } from 'vitest';
import { HOST, Lesson } from '../../room/testing/lesson-driver';
import { RoomDriver } from '../../room/testing/room-driver';
import { readCases } from '../../tasks/cases';
import { TASKS } from '../../tasks/tasks';
import type { TaskId } from '../../tasks/tracks';

const round = (tasks: TaskId[], more = {}) => ({
  activity: 'code',
  tasks,
  isContest: false,
  minutes: null,
  ...more,
});
const seatOf = (room: RoomDriver, member: number) => room.view(member).seat.view;

function deal(room: RoomDriver, member: number, task: TaskId, isEntry = false) {
  expect(room.play(member, { type: 'deal', task, isEntry })).toBeNull();
  room.wait(0);
  return seatOf(room, member).open.find((one: any) => one.task === task && one.isEntry === isEntry);
}

function check(
  room: RoomDriver,
  member: number,
  task: TaskId,
  program: any = TASKS[task].answer,
  isEntry = false,
) {
  const { number, input } = deal(room, member, task, isEntry);
  const output = readCases(input, TASKS[task].args.length)
    .map((one) => program(one) ?? '?')
    .join('\n');
  expect(room.play(member, { type: 'hand-in', attempt: number, output })).toBeNull();
  return seatOf(room, member).last;
}

describe('an attempt', () => {
  it('has fresh cases, which stay until their output has been judged, once', () => {
    const room = new RoomDriver('code');
    const first = deal(room, 0, 'gems');
    expect(deal(room, 0, 'gems')).toEqual(first);
    expect(deal(room, 1, 'gems').input).not.toBe(first.input);
    const handIn = { type: 'hand-in', attempt: first.number, output: 'I am Ana' };
    expect(room.play(0, handIn)).toBeNull();
    expect(room.play(0, handIn)).toEqual({ code: 'attempt-spent' });
    expect(deal(room, 0, 'gems').input).not.toBe(first.input);
    expect(JSON.stringify(room.room)).not.toContain('Ana');
    expect(JSON.stringify(room.view(1))).not.toContain(JSON.stringify(first.input));
  });

  it('logs no stray text that is as long as a grid', () => {
    const room = new RoomDriver('code');
    const { verdict } = check(room, 0, 'decode', ({ cells }: any) => '//AnaPerez'.padEnd(cells.length, '/'));
    expect(verdict.rulings[0].given).toMatch(/\?\?/);
    expect(JSON.stringify(room.room)).not.toContain('//');
  });

  it('takes an output, and never a verdict', () => {
    const room = new RoomDriver('code');
    const { number } = deal(room, 0, 'gems');
    expect(
      room.play(0, { type: 'hand-in', attempt: number, output: '', verdict: { isPassed: true } }),
    ).toMatchObject({ code: 'malformed' });
  });

  it('leaves a pass standing, through a later failure and a turn to another activity', () => {
    const room = new RoomDriver('code');
    check(room, 0, 'cell');
    expect(check(room, 0, 'cell', () => '7').verdict.isPassed).toBe(false);
    room.start(0, 'design');
    room.start(0, 'code');
    expect(seatOf(room, 0).tries.cell).toMatchObject({ count: 2, isPassed: true });
  });
});

describe('in a lesson', () => {
  it('marks the share of tasks passed, and shows the lecturer each task and slip', () => {
    const lesson = new Lesson(3, [round(['gems', 'score'])]);
    lesson.next();
    expect(lesson.play(1, { type: 'deal', task: 'route' })).toEqual({ code: 'task-not-set' });
    check(lesson, 1, 'gems');
    check(lesson, 2, 'score', TASKS.score.slips['gem-twice']);
    expect(lesson.host.overviews[0].pupils.map(({ detail }: any) => detail)).toEqual([
      { task: 'gems', tries: { gems: { count: 1, isPassed: true, slip: null } } },
      { task: 'score', tries: { score: { count: 1, isPassed: false, slip: 'gem-twice' } } },
      { task: 'gems', tries: {} },
    ]);
    lesson.teach({ type: 'end' });
    expect(lesson.report.pupils.map(({ points }) => points)).toEqual([50, 0, 0]);
  });

  it('ends with its time, which one student can be given more of', () => {
    const lesson = new Lesson(2, [round(['cell'], { minutes: 1 })]);
    lesson.next();
    lesson.teach({ type: 'add-time', seconds: 60, member: 2 });
    lesson.wait(60_000);
    expect(lesson.play(1, { type: 'deal', task: 'cell' })).toEqual({ code: 'not-playing' });
    expect(check(lesson, 2, 'cell').verdict.isPassed).toBe(true);
    lesson.wait(60_000);
    expect(lesson.view(2).table.view.isOver).toBe(true);
  });

  it('as homework goes on when all is passed or left, and stays in the lecturer’s overview', () => {
    const lesson = new Lesson(1, [
      round(['cell']),
      round(['route'], { isContest: true }),
      round(['gems', 'move']),
    ]);
    lesson.teach({ type: 'set-homework', until: lesson.now + 1e6 });
    lesson.send(1, { type: 'next-homework' });
    check(lesson, 1, 'cell');
    lesson.send(1, { type: 'next-homework' });
    check(lesson, 1, 'gems');
    expect(lesson.host.homework).toEqual({ rounds: 2, done: { 1: 1 } });
    lesson.play(1, { type: 'finish' });
    expect([lesson.host.homework.done, lesson.report.pupils[0]!.points]).toEqual([{ 1: 2 }, 150]);
    expect(lesson.host.overviews.map(({ pupils }: any) => Object.keys(pupils[0].detail.tries))).toEqual([
      ['cell'],
      ['gems'],
    ]);
  });
});

it('a contest gives everyone the same boards and one entry, and marks no lecturer', () => {
  const lesson = new Lesson(2, [round(['cell'], { isContest: true })]);
  lesson.next();
  lesson.teach({ type: 'visit', table: lesson.host.tables[0].table });
  const practice = check(lesson, 1, 'route');
  const { number } = deal(lesson, 1, 'route', true);
  expect(
    lesson.play(1, { type: 'hand-in', attempt: number, output: `Cases?\n${'-\n'.repeat(20)}` }),
  ).toMatchObject({ code: 'entry-miscounted' });
  const entries = [
    check(lesson, 1, 'route', () => 'U'.repeat(9), true),
    check(lesson, 2, 'route', (one: any) => TASKS.route.answer(one).slice(0, 2), true),
    check(lesson, HOST, 'route', undefined, true),
  ];
  expect(new Set([practice, ...entries].map(({ input }) => input)).size).toBe(2);
  expect(lesson.play(1, { type: 'deal', task: 'route', isEntry: true })).toEqual({ code: 'entered-already' });
  expect(lesson.projector().seat.classroom.hasScene).toBe(false);

  lesson.teach({ type: 'end' });
  const { contest } = lesson.projector().seat.classroom;
  expect(contest).toMatchObject({ named: [HOST], entries: 3, best: contest.par });
  const scores = lesson.report.pupils.map(({ rounds }) => rounds[0]!.score);
  expect(scores).toEqual([seatOf(lesson, 2).entry.score, 0]);
  expect(scores[0]).toBeLessThan(contest.par.score);
});
