import { describe, expect, it } from 'vitest';
import { range } from '../../core/lists';
import { STARTER_BOARD, withTile } from '../../traps/board';
import { jobsAt, notify, wake } from '../notices';
import { COUNTDOWN, HOST, HUNT, Lesson, lessonOf, STARTER, SWAP, WORDS } from '../testing/lesson-driver';
import { shownPresence } from '../viewing';
import { readLesson, writeLesson } from './lessons/lesson-file';
import { READY_RACE, READY_LESSONS } from './lessons/ready-lessons';

it.each(Object.entries(READY_LESSONS))(
  'runs the ready lesson %s to its end, and saves it as a file',
  (_, { rounds, groupSize }) => {
    const lesson = new Lesson(9, rounds, groupSize);
    for (const round of rounds) {
      lesson.next();
      expect(range(9).map((pupil) => lesson.view(pupil + 1).table.activity)).toEqual(
        Array(9).fill(round.activity),
      );
      expect(lesson.host.tables.every(({ summary }: any) => summary.picture)).toBe(true);
    }
    lesson.next();
    expect(lesson.view(1)).toMatchObject({
      room: { classroom: { phase: 'finished' } },
    });
    expect(readLesson(writeLesson(lesson.host.lesson))).toEqual({
      ok: true,
      value: lessonOf(rounds, groupSize),
    });
  },
);

it('names what is wrong with a lesson file', () => {
  const file = writeLesson(lessonOf([HUNT]));
  const faults = [
    '{',
    file.replace('"format": 1', '"format": 2'),
    file.replace('"medium"', '7'),
    file.replace('"lava"', '"!"'),
  ];
  expect(faults.map((text) => (readLesson(text) as any).refusal)).toMatchObject([
    { code: 'not-a-lesson' },
    { code: 'newer-format' },
    { code: 'malformed', field: 'rounds.0.difficulty' },
    { code: 'word-too-short', label: '!' },
  ]);
});

describe('groups', () => {
  it('are evened at the start, and a latecomer plays at once in the smallest', () => {
    const lesson = new Lesson(10, [{ ...HUNT, mode: 'together' }], 4);
    lesson.next();
    expect(lesson.sizes()).toEqual([4, 3, 3]);
    const late = lesson.knock('late');
    expect([lesson.sizes(), lesson.find(late, 'lava')]).toEqual([[4, 4, 3], null]);
    expect(new Set(lesson.host.tables.map(({ summary }: any) => summary.picture.cells.join())).size).toBe(1);
  });

  it('keep near their size when the lesson starts before anyone is in', () => {
    const lesson = new Lesson(0, [{ ...HUNT, mode: 'together' }], 4);
    lesson.next();
    for (const pupil of range(13)) lesson.knock(`late${pupil}`);
    expect(lesson.sizes()).toEqual([5, 5, 3]);
  });

  it('keep their names at their tables when they are shuffled mid-round', () => {
    const lesson = new Lesson(8, SWAP, 2);
    const named = () => range(8).map((pupil) => lesson.view(pupil + 1).seat.classroom.group.index);
    lesson.next();
    const before = named();
    lesson.teach({ type: 'shuffle', groupSize: 4 });
    expect(named()).toEqual(before);
  });

  it('have the same total in Grab for clearing the list, whatever their size', () => {
    const lesson = new Lesson(3, [{ ...HUNT, mode: 'grab' }], 2);
    lesson.next();
    lesson.find(1, 'lava', 'magma');
    lesson.find(2, 'volcano', 'crater');
    lesson.find(3, ...WORDS);
    expect(lesson.report.groups).toMatchObject([{ points: 100 }, { points: 100 }]);
    expect(lesson.projector().seat.classroom.progress).toBe(1);
  });

  it('seat a pupil who was away at the start when they come back', () => {
    const lesson = new Lesson(2, [HUNT]);
    lesson.leave(2);
    lesson.next();
    lesson.send(HOST, { type: 'set-lock', locked: true });
    expect([lesson.knock('seat2'), lesson.find(2, 'lava')]).toEqual([2, null]);
  });

  it('take a pupil who is moved by hand to the new group’s table', () => {
    const lesson = new Lesson(4, SWAP, 2);
    lesson.next();
    lesson.type(3, 'theirs');
    lesson.teach({ type: 'set-group', member: 1, group: 1 });
    expect([lesson.sizes(), lesson.view(1).table.view.draft.words.length]).toEqual([[1, 3], 1]);
  });

  it.each(['scramble', 'ambush'])('split a %s into even heats of at most eight, on one board', (mode) => {
    const lesson = new Lesson(17, [{ ...READY_RACE, mode }], 'all');
    lesson.next();
    expect(lesson.sizes()).toEqual([6, 6, 5]);
    expect(lesson.view(lesson.knock('late')).seat.view.own).not.toBeNull();
    expect(
      new Set(lesson.host.tables.map(({ summary }: any) => summary.picture.board.tiles.join())).size,
    ).toBe(1);
  });

  it('give a smaller group the same total for the same work', () => {
    const lesson = new Lesson(5, [HUNT], 3);
    lesson.next();
    for (const pupil of [1, 2, 3, 4, 5]) lesson.find(pupil, 'lava', 'magma');
    expect(lesson.report.groups).toEqual([
      { group: 0, points: 50, place: 1 },
      { group: 1, points: 50, place: 1 },
    ]);
  });
});

describe('a swap', () => {
  it('gives each group the next one’s puzzle, and a stand-in for one that is empty or held back', () => {
    const lesson = new Lesson(8, SWAP, 2);
    lesson.next();
    lesson.type(1, 'first');
    lesson.type(3, 'second');
    lesson.type(7, 'fourth');
    lesson.teach({ type: 'hold-back', table: lesson.host.tables[3].table, heldBack: true });
    expect(lesson.host.tables.map(({ snag }: any) => snag)).toEqual([
      null,
      null,
      'nothing-to-play',
      'held-back',
    ]);
    lesson.next();
    expect([1, 3, 5, 7].map(lesson.listOf)).toEqual([
      ['second'],
      WORDS.toSorted(),
      WORDS.toSorted(),
      ['first'],
    ]);
    expect([1, 3].map((pupil) => lesson.view(pupil).seat.classroom.swap)).toEqual([
      { isStandIn: false, group: 1 },
      { isStandIn: true, group: null },
    ]);
  });

  it('doesn’t hand a group its own puzzle because a pupil moved into it', () => {
    const lesson = new Lesson(4, SWAP, 2);
    lesson.next();
    lesson.type(1, 'first');
    lesson.type(3, 'second');
    lesson.teach({ type: 'set-group', member: 2, group: 1 });
    lesson.next();
    expect([1, 3].map(lesson.listOf)).toEqual([['second'], ['first']]);
  });

  it('leaves out the table of a removed pupil, and of a device that only took over a seat', () => {
    const lesson = new Lesson(3, SWAP);
    lesson.next();
    ['first', 'second', 'third'].forEach((label, index) => lesson.type(index + 1, label));
    lesson.type(2, 'shit', 1);
    lesson.send(HOST, { type: 'remove', member: 2 });
    lesson.teach({ type: 'move-seat', member: 3, newcomer: lesson.knock('tablet') });
    expect([lesson.sizes(), lesson.host.held]).toEqual([[1, 1], []]);
    lesson.next();
    expect([1, 3].map(lesson.listOf)).toEqual([['third'], ['first']]);
  });

  it('shows the teacher every rude word that allowing a list would let by', () => {
    const lesson = new Lesson(1, SWAP);
    lesson.next();
    const entries = [{ label: 'Moby Dick' }, { label: 'whale', clue: 'big shit' }];
    lesson.play(1, { type: 'add-list', id: 'list', entries });
    expect(lesson.host.held).toMatchObject([{ text: 'Moby Dick, big shit' }]);
  });

  it('races on another group’s board, with its moves', () => {
    const lesson = new Lesson(2, [{ activity: 'design' }, { ...READY_RACE, source: 'swap' }]);
    lesson.next();
    lesson.play(2, { type: 'paint', cells: [{ row: 0, col: 1 }], paint: 'item' });
    lesson.play(2, { type: 'configure', moves: 3 });
    lesson.next();
    expect(lesson.view(1)).toMatchObject({
      table: { view: { course: { budget: 3 } } },
      seat: { view: { own: { items: [1] } } },
    });
  });

  it('lets the teacher open and fix any table', () => {
    const lesson = new Lesson(4, SWAP, 2);
    lesson.next();
    lesson.type(3, 'speling');
    lesson.teach({ type: 'visit', table: lesson.host.tables[1].table });
    lesson.play(HOST, { type: 'change', id: 'w3-0', label: 'spelling' });
    lesson.next();
    expect([lesson.listOf(1), lesson.view(HOST).table.activity]).toEqual([['spelling'], 'class']);
  });

  it('holds a rude word for the teacher, even while it is being typed', () => {
    const lesson = new Lesson(2, SWAP, 2);
    lesson.next();
    const typing = (label: string) => ({
      cursor: { row: 0, col: 0 },
      ghost: { id: null, label, placement: { row: 0, col: 0, direction: 'E' } },
    });
    expect(['shit', 'ship'].map((label) => shownPresence(lesson.room, 1, 2, typing(label)))).toEqual([
      null,
      typing('ship'),
    ]);
    lesson.type(1, 'shit');
    lesson.type(1, 'Moby Dick', 1);
    expect(JSON.stringify([lesson.view(2), lesson.projector()])).not.toMatch(/shit|Moby/);
    expect(lesson.view(1).seat.classroom.held).toEqual(['shit', 'Moby Dick']);
    lesson.teach({ type: 'judge-edit', id: 1, allowed: false });
    lesson.teach({ type: 'judge-edit', id: 2, allowed: true });
    expect([lesson.host.held, lesson.view(2).table.view.draft.words]).toMatchObject([
      [],
      [{ label: 'Moby Dick', author: 1 }],
    ]);
  });
});

describe('control', () => {
  it('pauses: hides the boards, takes no move and stops the clocks, even across a restart', () => {
    const lesson = new Lesson(1, [HUNT]);
    lesson.next();
    lesson.wait(10_000);
    lesson.teach({ type: 'pause', paused: true });
    expect(lesson.view(1).table).toMatchObject({ activity: 'class', view: null });
    expect(lesson.find(1, 'lava')).toEqual({ code: 'paused' });
    lesson.wait(600_000);
    lesson.apply(wake(lesson.room, 200_000, lesson));
    lesson.knock('seat1');
    lesson.teach({ type: 'pause', paused: false });
    expect([lesson.msLeft(1), lesson.find(1, 'lava')]).toEqual([290_000, null]);
  });

  it.each([HUNT, { ...STARTER, minutes: 5 }])(
    'adds time to a $activity for all, or privately for one',
    (round) => {
      const lesson = new Lesson(2, [round]);
      const endsIn = (pupil: number) =>
        (({ own, endsAt }) => own?.endsAt ?? endsAt)(lesson.view(pupil).seat.view) - lesson.now;
      lesson.next();
      lesson.teach({ type: 'add-time', seconds: 30, member: null });
      const before = lesson.view(1);
      lesson.teach({ type: 'add-time', seconds: 60, member: 2 });
      expect([lesson.view(1), endsIn(1), endsIn(2)]).toEqual([before, 330_000, 390_000]);
      lesson.wait(331_000);
      expect(lesson.host.tables[0].summary.isOver).toBe(false);
      lesson.wait(60_000);
      expect(lesson.host.tables[0].summary.isOver).toBe(true);
    },
  );

  it('leaves an untimed round to run until it is ended', () => {
    const lesson = new Lesson(1, [{ ...HUNT, minutes: null }]);
    lesson.next();
    lesson.wait(36_000_000);
    expect([lesson.teach({ type: 'add-time', seconds: 60, member: null }), lesson.find(1, 'lava')]).toEqual([
      { code: 'untimed-round' },
      null,
    ]);
    lesson.teach({ type: 'end' });
    expect([lesson.view(1).table.view.phase, lesson.find(1, 'magma')]).toEqual([
      'over',
      { code: 'round-over' },
    ]);
  });

  it('starts one round for a double press', () => {
    const lesson = new Lesson(1, [HUNT, HUNT]);
    expect([0, 0].map((runs) => lesson.teach({ type: 'next', runs }))).toEqual([
      null,
      { code: 'round-over' },
    ]);
  });
});

describe('the door', () => {
  const ask = (lesson: Lesson, name: string) => lesson.send(1, { type: 'set-profile', profile: { name } });

  it('shows a typed name to others only once it is approved', () => {
    const lesson = new Lesson(2, [HUNT]);
    expect(ask(lesson, 'Zoë')).toEqual({ code: 'names-are-given' });
    lesson.teach({ type: 'configure', settings: { typedNames: true } });
    expect(['Z', '!!', '李明'].map((name) => ask(lesson, name)?.code)).toEqual([
      'name-too-short',
      'name-too-short',
      undefined,
    ]);
    expect(JSON.stringify([lesson.view(2), lesson.projector()])).not.toContain('李明');
    lesson.teach({ type: 'rename', ...lesson.host.askedNames[0] });
    expect([lesson.view(2).room.members[1].name, lesson.host.askedNames]).toEqual(['李明', []]);
  });

  it('lets only those with a seat in by an old code', () => {
    const lesson = new Lesson(1, [HUNT]);
    lesson.teach({ type: 'new-code' });
    expect(['seat1', 'stranger'].map((seat) => lesson.knock(seat, false, { code: 'KQ7M4X' }))).toEqual([
      1,
      { code: 'room-not-found' },
    ]);
  });

  it('moves a seat, with its score, to another device', () => {
    const lesson = new Lesson(1, [HUNT]);
    lesson.next();
    lesson.find(1, 'lava');
    lesson.teach({ type: 'move-seat', member: 1, newcomer: lesson.knock('tablet') });
    expect([lesson.knock('tablet'), lesson.knock('seat1')]).toEqual([1, { code: 'seat-moved' }]);
    expect(lesson.report.pupils).toMatchObject([{ points: 25 }]);
  });

  it('lets a projector in only on a host’s word', () => {
    expect(new Lesson(1, [HUNT]).knock('projector', false, { sponsorHash: 'seat1' })).toEqual({
      code: 'not-sponsored',
    });
  });
});

describe('the projector', () => {
  it('shows progress and no answers, and a top three only when asked', () => {
    const lesson = new Lesson(4, [HUNT]);
    lesson.next();
    lesson.find(2, ...WORDS);
    expect(lesson.projector().seat.classroom).toMatchObject({
      progress: 0.25,
      finished: 1,
      playing: 4,
      top: { pupils: [] },
    });
    lesson.teach({ type: 'end' });
    expect(lesson.projector().seat.classroom.finished).toBe(1);
    expect(JSON.stringify(lesson.projector())).not.toMatch(/lava|direction|cells/i);
    lesson.teach({ type: 'configure', settings: { showsTopThree: true } });
    expect(lesson.projector().seat.classroom.top.pupils).toEqual([{ member: 2, place: 1, points: 100 }]);
  });

  it('plays the Plan routes together, once they are all in', () => {
    const lesson = new Lesson(2, [{ ...STARTER, mode: 'plan' }]);
    lesson.next();
    lesson.play(1, { type: 'plan', text: '2(D)R', ready: true });
    expect(lesson.projector().seat.classroom.plans).toEqual([]);
    lesson.play(2, { type: 'plan', text: 'RD', ready: true });
    expect(lesson.projector().seat.classroom.plans).toMatchObject([
      { routes: [{ route: 'DDR' }, { route: 'RD' }] },
    ]);
  });

  it('plays every group’s routes after a swap, each on the board that it was given', () => {
    const lesson = new Lesson(8, [{ activity: 'design' }, { ...STARTER, source: 'swap', mode: 'plan' }], 2);
    lesson.next();
    const boards = [withTile(STARTER_BOARD, [1], 'item'), withTile(STARTER_BOARD, [2], 'item')];
    lesson.host.groups.forEach(([pupil]: number[], group: number) => {
      const board = boards[group] ?? STARTER_BOARD;
      expect(lesson.play(pupil!, { type: 'load', board, moves: 10 })).toBeNull();
    });
    lesson.teach({ type: 'end' });
    lesson.next();
    const routeOf = (pupil: number) => 'RRRRDDDD'.slice(0, pupil);
    for (const pupil of range(8))
      lesson.play(pupil + 1, { type: 'plan', text: routeOf(pupil + 1), ready: true });

    const { plans } = lesson.projector().seat.classroom;
    expect(plans.map(({ groups }: any) => groups)).toEqual([[0], [1, 2], [3]]);
    for (const { board, groups, routes } of plans) {
      const members = groups.flatMap((group: number) => lesson.host.groups[group]);
      expect(routes).toEqual(members.map((member: number) => ({ member, start: 0, route: routeOf(member) })));
      for (const member of members) expect(lesson.view(member).table.view.course.board).toEqual(board);
    }
  });
});

it('sets homework that each pupil goes through at their own pace, until it closes', () => {
  const DAY = 86_400_000;
  const lesson = new Lesson(2, [HUNT, ...SWAP, { ...STARTER, mode: 'scramble' }, STARTER], 4);
  const goOn = (pupil: number) => lesson.send(pupil, { type: 'next-homework' }) ?? lesson.wait(COUNTDOWN);
  expect(lesson.teach({ type: 'set-homework', until: lesson.now })).toEqual({ code: 'date-has-passed' });
  lesson.teach({ type: 'set-homework', until: lesson.now + 2 * DAY });
  goOn(1);
  lesson.find(1, 'lava');
  lesson.leave(1);
  lesson.wait(DAY);
  lesson.knock('seat1');
  goOn(1);
  lesson.find(1, 'volcano', 'crater', 'magma');
  lesson.wait(5000);
  goOn(1);
  const { par } = lesson.room.tables.at(-1)!.round.state as any;
  lesson.walk(1, par.route);
  lesson.play(1, { type: 'finish' });
  goOn(2);
  expect(lesson.host.homework).toEqual({ rounds: 2, done: { 1: 2 } });

  lesson.wait(DAY);
  const closed = { code: 'homework-closed' };
  expect([lesson.find(2, 'lava'), goOn(2), lesson.knock('newcomer')]).toEqual([closed, closed, closed]);
  expect(lesson.report.pupils[0]!.rounds).toMatchObject([
    { score: 4, outOf: 4, points: 100 },
    { score: par.score, outOf: par.score, points: 100 },
  ]);
});

it('lets pupils in to homework after a locked lesson, and on past a puzzle that couldn’t be made', () => {
  const lesson = new Lesson(0, [HUNT, STARTER]);
  lesson.send(HOST, { type: 'set-lock', locked: true });
  lesson.teach({ type: 'set-homework', until: lesson.now + 60_000 });
  expect(lesson.knock('home')).toBe(1);
  lesson.send(1, { type: 'next-homework' });
  expect(lesson.view(1).seat.classroom.homework.isPlaying).toBe(true);
  for (const { table, id } of lesson.room.tables.flatMap(jobsAt))
    lesson.apply(notify(lesson.room, table, { type: 'job-failed', id }, lesson));
  lesson.send(1, { type: 'next-homework' });
  expect(lesson.view(1).table.activity).toBe('race');
});

it('counts no round that was skipped, and tells a pupil their total out of those they were there for', () => {
  const lesson = new Lesson(1, [HUNT, STARTER, HUNT, HUNT]);
  for (let round = 0; round < 3; round++) lesson.next();
  lesson.find(1, 'lava');
  lesson.next();
  lesson.find(lesson.knock('late'), 'lava', 'magma');
  lesson.next();
  lesson.knock('too late');
  expect(lesson.report.rounds.map(({ position }) => position)).toEqual([2, 3]);
  expect([1, 2, 3].map((pupil) => lesson.view(pupil).seat.classroom.total)).toEqual([
    { points: 25, most: 200, place: 2, of: 3 },
    { points: 50, most: 100, place: 1, of: 3 },
    null,
  ]);
});

it.each(
  ['scramble', 'ambush', 'classic', 'plan', 'fog'].flatMap((mode) => [
    [mode, 'starter'],
    [mode, 'swap'],
  ]),
)('starts a %s race on the %s board, even if paused at once', (mode, source) => {
  const lesson = new Lesson(3, [{ activity: 'design' }, { ...STARTER, mode, source }]);
  lesson.next();
  lesson.play(2, { type: 'paint', cells: [{ row: 0, col: 1 }], paint: 'item' });
  lesson.teach({ type: 'next', runs: 1 });
  lesson.teach({ type: 'pause', paused: true });
  lesson.wait(600_000);
  lesson.teach({ type: 'pause', paused: false });
  lesson.wait(COUNTDOWN);
  expect([1, 2, 3].map((pupil) => lesson.view(pupil).table.view.phase)).toEqual(Array(3).fill('racing'));
  expect(lesson.host.clock.endsAt - lesson.now).toBe(180_000);
});

it('reports by round and by word, most missed first, with scores against par', () => {
  const lesson = new Lesson(3, [HUNT, STARTER]);
  lesson.next();
  lesson.find(1, 'lava', 'magma', 'crater');
  lesson.find(2, 'lava', 'magma');
  lesson.find(3, 'volcano');
  lesson.send(HOST, { type: 'remove', member: 3 });
  lesson.next();
  lesson.walk(2, 'DR');
  lesson.next();
  const { words, pupils } = lesson.report;
  expect(words.map(({ label, missed, met }) => `${label} ${missed}/${met}`)).toEqual([
    'volcano 2/2',
    'crater 1/2',
    'lava 0/2',
    'magma 0/2',
  ]);
  expect(pupils).toMatchObject([
    {
      place: 1,
      points: 83,
      rounds: [
        { score: 2, outOf: 4 },
        { score: 10, outOf: 30 },
      ],
      words: [{ found: 0 }, { found: 0 }, { found: 1 }, { found: 1 }],
    },
    { place: 2, points: 75 },
  ]);
});
