import { describe, expect, it } from 'vitest';
import { allMarks } from '../../../activities/summary';
import { range } from '../../../core/lists';
import { nameIn } from '../../names';
import { distinctNames } from '../../naming';
import { MAX_MEMBERS } from '../../state';
import { COUNTDOWN, HOST, HUNT, Lesson, STARTER, SWAP, WORDS } from '../../testing/lesson-driver';
import { READY_RACE } from '../lessons/ready-lessons';

const TOGETHER = { ...HUNT, mode: 'together' };
const OTHER_WORDS = { type: 'set-lesson', lesson: { words: [{ label: 'river' }, { label: 'delta' }] } };
const missed = ({ report }: Lesson) =>
  report.words.filter((word) => word.missed > 0).map(({ label }) => label);

describe('a group’s finds', () => {
  it.each([
    ['is removed', (lesson: Lesson) => lesson.send(HOST, { type: 'remove', member: 3 })],
    [
      'gives its device to another',
      (lesson: Lesson) => lesson.teach({ type: 'move-seat', member: 1, newcomer: 3 }),
    ],
  ])('stay when the seat that made them %s', (_, lose) => {
    const lesson = new Lesson(3, [TOGETHER], 3);
    lesson.next();
    lesson.find(3, 'lava', 'magma');
    lesson.find(2, 'crater');
    lose(lesson);
    expect([allMarks(lesson.host.tables[0].summary).length, missed(lesson)]).toEqual([3, ['volcano']]);
  });

  it('are each pupil’s own in Grab, where a word that a rival took is not a miss', () => {
    const lesson = new Lesson(2, [{ ...HUNT, mode: 'grab' }], 2);
    lesson.next();
    lesson.find(1, 'lava', 'magma', 'crater');
    const tallies = lesson.report.pupils.map(({ words }) =>
      words.map(({ found, met }) => `${found}/${met}`).join(' '),
    );
    expect([tallies, missed(lesson)]).toEqual([['0/1 1/1 1/1 1/1', '0/1 0/0 0/0 0/0'], ['volcano']]);
  });
});

describe.each([HUNT, TOGETHER])('group totals of a $mode hunt', (round) => {
  it.each([
    { type: 'teach', command: { type: 'shuffle', groupSize: 3 } },
    { type: 'teach', command: { type: 'shuffle', groupSize: 1 } },
    { type: 'teach', command: { type: 'set-group', member: 1, group: 2 } },
    { type: 'remove', member: 1 },
  ])('are not rewritten by %j', (command) => {
    const lesson = new Lesson(6, [round], 2);
    lesson.teach({ type: 'configure', settings: { showsTopThree: true } });
    lesson.next();
    lesson.find(1, ...WORDS);
    lesson.find(3, 'lava');
    lesson.next();
    const totals = () => [lesson.report.groups, lesson.projector().seat.classroom.top.groups];
    const before = totals();
    expect(before[0]).toMatchObject([{ group: 0 }, { group: 1 }, { group: 2, points: 0 }]);
    expect(lesson.send(HOST, command)).toBeNull();
    expect(totals()).toEqual(before);
  });
});

it('counts a pupil who changes group mid-round once on the projector', () => {
  const lesson = new Lesson(4, [TOGETHER], 2);
  lesson.next();
  lesson.teach({ type: 'set-group', member: 1, group: 1 });
  expect(lesson.projector().seat.classroom.playing).toBe(4);
});

it('gives a round that is run again its own heading, and counts the best go', () => {
  const lesson = new Lesson(2, [HUNT]);
  lesson.next();
  lesson.find(1, ...WORDS);
  lesson.find(2, 'lava', 'magma', 'crater');
  lesson.teach({ type: 'next', runs: 1, position: 0 });
  lesson.wait(COUNTDOWN);
  lesson.find(2, 'lava', 'magma');
  lesson.next();
  expect(lesson.report).toMatchObject({
    rounds: [{ attempt: 1 }, { attempt: 2 }],
    pupils: [{ points: 100 }, { points: 75 }],
  });
  expect(lesson.view(2).seat.classroom.total).toMatchObject({ points: 75, most: 100 });
});

it('counts a round that has moved in the lesson once, and the same place with other words twice', () => {
  const lesson = new Lesson(1, [HUNT]);
  const play = (position: number, ...words: string[]) => {
    lesson.teach({ type: 'next', runs: lesson.host.runs.length, position });
    lesson.wait(COUNTDOWN);
    lesson.find(1, ...words);
    return lesson.report.pupils[0]!.points;
  };
  play(0, 'lava', 'magma', 'crater');
  lesson.teach({ type: 'set-lesson', lesson: { rounds: [STARTER, { ...HUNT, minutes: 9 }] } });
  expect(play(1, 'lava', 'magma')).toBe(75);
  lesson.teach(OTHER_WORDS);
  expect(play(1, 'river')).toBe(125);
});

it('shows no pupil the answers to the clues while their puzzle is being made', () => {
  const lesson = new Lesson(1, [{ ...HUNT, list: 'clues' }]);
  lesson.teach({ type: 'set-lesson', lesson: { words: [{ label: 'lava', clue: 'Hot rock' }] } });
  lesson.teach({ type: 'next', runs: 0 });
  expect(lesson.view(1).table.view.phase).toBe('arranging');
  expect(JSON.stringify(lesson.view(1))).not.toContain('lava');
});

it('takes no seat for empty that was in a game in class', () => {
  const lesson = new Lesson(2, [TOGETHER], 2);
  lesson.next();
  lesson.leave(2);
  expect(lesson.host.emptySeats).toBe(0);
});

it('gives a latecomer the words that their round began with', () => {
  const lesson = new Lesson(1, [HUNT]);
  lesson.next();
  lesson.find(1, ...WORDS);
  lesson.wait(5000);
  lesson.teach(OTHER_WORDS);
  const late = lesson.knock('late');
  lesson.wait(COUNTDOWN);
  expect(lesson.listOf(late)).toEqual(WORDS.toSorted());
});

it('reports the hints that each pupil saw', () => {
  const lesson = new Lesson(2, [HUNT]);
  lesson.next();
  for (const step of [1, 2]) lesson.play(1, { type: 'hint', word: 0, step });
  lesson.find(1, 'crater');
  expect(lesson.report.pupils.map(({ rounds }) => rounds[0]!.hints)).toEqual([2, 0]);
});

it('tells a lone group that the swap is its own puzzle', () => {
  const lesson = new Lesson(2, SWAP, 2);
  lesson.next();
  lesson.type(1, 'ours');
  lesson.next();
  expect(lesson.view(2).seat.classroom.swap.isOwn).toBe(true);
});

it('tells nobody so who is moved to the group that has their old group’s puzzle', () => {
  const lesson = new Lesson(4, SWAP, 2);
  lesson.next();
  const groupOf = (member: number) => lesson.view(member).seat.classroom.group.index;
  const rival = [2, 3, 4].find((member) => groupOf(member) !== groupOf(1))!;
  const first = groupOf(1);
  lesson.type(1, 'ours');
  lesson.type(rival, 'theirs');
  lesson.next();
  lesson.teach({ type: 'set-group', member: 1, group: groupOf(rival) });
  expect(lesson.view(1).seat.classroom.swap).toEqual({ isStandIn: false, group: first });
});

describe('homework', () => {
  const open = (lesson: Lesson, more = {}) =>
    lesson.teach({ type: 'set-homework', until: lesson.now + 86_400_000, ...more });
  const goOn = (lesson: Lesson, pupil: number) =>
    lesson.send(pupil, { type: 'next-homework' }) ?? lesson.wait(COUNTDOWN);

  it('carries on when it is closed and set again, even with a round in class between', () => {
    const lesson = new Lesson(1, [HUNT, STARTER]);
    open(lesson);
    goOn(lesson, 1);
    lesson.find(1, 'lava', 'magma');
    lesson.teach({ type: 'set-homework', until: null });
    lesson.next();
    open(lesson);
    expect(lesson.view(1).seat.classroom.homework).toMatchObject({
      rounds: { length: 2 },
      begun: 1,
      isPlaying: true,
    });
    goOn(lesson, 1);
    lesson.find(1, 'crater', 'volcano');
    expect(lesson.report).toMatchObject({ rounds: [{ isHomework: true }], pupils: [{ points: 100 }] });
  });

  it('keeps the lesson that it was set with, until the teacher sets it afresh', () => {
    const lesson = new Lesson(2, [HUNT]);
    open(lesson);
    goOn(lesson, 1);
    lesson.teach(OTHER_WORDS);
    goOn(lesson, 2);
    expect([lesson.listOf(2), lesson.host.lastHomework.isOutdated]).toEqual([WORDS.toSorted(), true]);
    open(lesson, { afresh: true });
    goOn(lesson, 2);
    expect([lesson.listOf(2), lesson.host.lastHomework.isOutdated]).toEqual([['delta', 'river'], false]);
    expect(lesson.report.rounds).toMatchObject([{ attempt: 1 }, { attempt: 2 }]);
  });

  it.each([READY_RACE, STARTER])('gives each pupil their own $source board', (round) => {
    const lesson = new Lesson(3, [round]);
    open(lesson);
    const boards = [1, 2, 3].map(
      (pupil) => goOn(lesson, pupil) ?? lesson.view(pupil).table.view.course.board.tiles.join(),
    );
    expect(new Set(boards).size).toBe(3);
  });

  it('gets back the tables of throwaway seats', () => {
    const lesson = new Lesson(3, [HUNT]);
    open(lesson);
    for (const pupil of [1, 2, 3]) goOn(lesson, pupil);
    lesson.find(1, 'lava');
    for (const pupil of [1, 2]) lesson.leave(pupil);
    lesson.teach({ type: 'clear-seats' });
    lesson.send(HOST, { type: 'remove', member: 3 });
    expect([lesson.room.tables.length, lesson.report.pupils]).toMatchObject([2, [{ points: 25 }]]);
  });
});

it('lets a projector into a full class, and frees its empty seats in one go', () => {
  const lesson = new Lesson(MAX_MEMBERS - 1, [HUNT]);
  lesson.teach({ type: 'rename', member: 1, name: 'Asleep' });
  for (const pupil of range(100)) lesson.leave(pupil + 1);
  expect([lesson.knock('late').code, lesson.projector().seat.classroom.kind]).toEqual([
    'room-full',
    'projector',
  ]);
  expect(lesson.host.emptySeats).toBe(99);
  lesson.teach({ type: 'clear-seats' });
  // A phone that was only asleep takes a new seat, and is not told that it was thrown out.
  expect(['late', 'seat1', 'seat2'].map((seat) => lesson.knock(seat))).toEqual([501, 1, 502]);
});

describe('names', () => {
  const ask = (lesson: Lesson, name: string) => lesson.send(1, { type: 'set-profile', profile: { name } });
  const typing = () => {
    const lesson = new Lesson(2, [HUNT]);
    lesson.teach({ type: 'configure', settings: { typedNames: true } });
    return lesson;
  };

  it.each(['Harshit', 'Shital', 'Analía', 'Cummings', 'Dickson', 'Sh1thead'])(
    'takes %s to the teacher, marked as doubtful',
    (name) => {
      const lesson = typing();
      expect(ask(lesson, name)).toBeNull();
      expect(lesson.host).toMatchObject({ askedNames: [{ name }], doubted: [1] });
      expect(JSON.stringify([lesson.view(2), lesson.projector()])).not.toContain(name);
    },
  );

  it('tells a pupil that theirs was refused, until they ask again', () => {
    const lesson = typing();
    ask(lesson, 'Batman');
    lesson.teach({ type: 'rename', member: 1, name: '' });
    expect([1, 2].map((pupil) => lesson.view(pupil).seat.classroom.refusedName)).toEqual(['Batman', null]);
    ask(lesson, 'Bruce');
    expect([lesson.view(1).seat.classroom.refusedName, lesson.host.doubted]).toEqual([null, []]);
  });

  it('tells two pupils of one name apart', () => {
    const people: any = [
      ['Ana', 'cat'],
      ['ana', 'dog'],
      ['Ben', 'fish'],
    ].map(([name, animal]) => ({ name, animal, trait: 'brave' }));
    expect(distinctNames(people, (person) => nameIn(person, 'en'))).toEqual([
      'Ana (Brave Cat)',
      'ana (Brave Dog)',
      'Ben',
    ]);
  });
});

describe('work that must outlast its round', () => {
  it('keeps an earlier draft, and its maker’s seat', () => {
    const lesson = new Lesson(2, [{ activity: 'build' }, { activity: 'build' }]);
    lesson.next();
    const { round } = lesson.view(1).table;
    lesson.leave(1);
    lesson.next();
    const command = {
      type: 'add',
      id: 'late',
      label: 'late',
      placement: { row: 0, col: 0, direction: 'E' },
      onMisfit: 'keep',
    };
    lesson.send(1, { type: 'play', round, command });
    expect([JSON.stringify(lesson.room.tables).includes('"label":"late"'), lesson.host.emptySeats]).toEqual([
      true,
      0,
    ]);
  });

  it('keeps the seat of a pupil who has only begun a plan at home', () => {
    const lesson = new Lesson(1, [{ ...STARTER, mode: 'plan' }]);
    lesson.teach({ type: 'set-homework', until: lesson.now + 86_400_000 });
    lesson.send(1, { type: 'next-homework' });
    lesson.work();
    lesson.wait(COUNTDOWN);
    const text = lesson.view(1).seat.view.own.at === 0 ? 'D' : 'U';
    lesson.play(1, { type: 'plan', text, ready: false });
    expect(lesson.view(1).seat.view.own.plan).toBe(text);
    lesson.leave(1);
    expect(lesson.host.emptySeats).toBe(0);
  });
});

it('holds only the tables of the game that is on, however many have been played', () => {
  const lesson = new Lesson(3, [HUNT, HUNT, HUNT]);
  const tables = range(3).map(() => {
    lesson.next();
    lesson.wait(COUNTDOWN);
    lesson.find(1, 'lava');
    return lesson.room.tables.length;
  });
  expect(tables).toEqual([2, 2, 2]);
  expect(lesson.report.pupils[0].rounds).toMatchObject([{ score: 1 }, { score: 1 }, { score: 1 }]);
});
