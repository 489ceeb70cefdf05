import type { HuntState } from '../../shared/src/activities/hunt/types';
import { itemAt, range } from '../../shared/src/core/lists';
import { DAY_MS } from '../../shared/src/solo/puzzles';
import type { RoomCommand } from '../../shared/src/room/commands';
import { ANIMALS } from '../../shared/src/room/profile';
import { tableOf } from '../../shared/src/room/state';
import { median, printTable, rounded } from '../figures';
import { BareClass } from './bare-class';
import { lessonOf, OWN_HUNT } from './lessons';
import type { Scenario } from './trial';

/** Makes one command, and gives the microseconds that it took. */
type Turn = () => Promise<number>;

const HOMEWORK_PUPILS = 260;

async function timed(lesson: BareClass, member: number, command: RoomCommand): Promise<number> {
  const started = performance.now();
  await lesson.send(member, command);
  return 1000 * (performance.now() - started);
}

/** A pupil's next find. */
function markOf({ room }: BareClass, member: number): RoomCommand {
  const { number, state } = tableOf(room, member).round;
  const { course, players } = state as HuntState;
  const found = players.find((player) => player.member === member)?.finds.length ?? 0;
  const { placement, letters } = itemAt(course?.puzzle.words ?? [], found);
  return {
    type: 'play',
    round: number,
    command: { type: 'mark', line: { ...placement, length: letters.length } },
  };
}

function marksInTurn(lesson: BareClass, pupils: number): Turn {
  let turn = 0;
  return () => {
    const member = 1 + (turn++ % pupils);
    return timed(lesson, member, markOf(lesson, member));
  };
}

async function lateInHunt(pupils: number): Promise<Turn> {
  const lesson = await BareClass.open(lessonOf([OWN_HUNT], 42), pupils);
  await lesson.teach({ type: 'next', runs: 0 });
  await lesson.begun();
  const mark = marksInTurn(lesson, pupils);
  for (let count = 0; count < 30 * pupils; count++) await mark();
  return mark;
}

async function inRound(round: number): Promise<Turn> {
  const lesson = await BareClass.open(lessonOf([OWN_HUNT]), 30);
  await lesson.addProjector();
  await lesson.teach({ type: 'configure', settings: { showsTopThree: true } });
  const mark = marksInTurn(lesson, 30);
  for (const runs of range(round)) {
    await lesson.teach({ type: 'next', runs, position: 0 });
    await lesson.begun();
    for (let count = 0; count < 30; count++) await mark();
  }
  return mark;
}

/** With homework, each pupil has finished two rounds and is in the third. */
async function changingAnimals(hasHomework: boolean): Promise<Turn> {
  const lesson = await BareClass.open(lessonOf([OWN_HUNT, OWN_HUNT, OWN_HUNT], 8), HOMEWORK_PUPILS);
  if (hasHomework) await lesson.teach({ type: 'set-homework', until: lesson.time.now() + DAY_MS });
  for (const member of hasHomework ? range(HOMEWORK_PUPILS).map((index) => index + 1) : []) {
    for (const round of range(3)) {
      await lesson.send(member, { type: 'next-homework' });
      await lesson.begun();
      await lesson.send(member, markOf(lesson, member));
      if (round < 2) await lesson.finish(member);
    }
  }
  let turn = 0;
  return () => {
    const profile = { animal: itemAt(ANIMALS, turn % ANIMALS.length) };
    return timed(lesson, 1 + (turn++ % HOMEWORK_PUPILS), { type: 'set-profile', profile });
  };
}

const PAIRS = [
  {
    key: 'huntGrowth',
    work: 'A mark after 30 finds each: 30 pupils, and 300',
    small: () => lateInHunt(30),
    large: () => lateInHunt(300),
  },
  {
    key: 'roundGrowth',
    work: 'A mark with the top three on: round 1, and 100',
    small: () => inRound(1),
    large: () => inRound(100),
  },
  {
    key: 'homeworkGrowth',
    work: 'A change of animal among 260: a new class, and one with homework',
    small: () => changingAnimals(false),
    large: () => changingAnimals(true),
  },
];
const TURNS = 300;

/** The same command in a small case and a large one. They take turns, so that they share the machine's noise. */
export const flat: Scenario = async () => {
  const rows = [];
  const results: Record<string, number> = {};
  for (const { key, work, small, large } of PAIRS) {
    const cases = [await small(), await large()].map((turn) => ({ turn, times: [] as number[] }));
    for (let count = 0; count < TURNS; count++) for (const { turn, times } of cases) times.push(await turn());
    const [first = NaN, second = NaN] = cases.map(({ times }) => median(times));
    results[key] = rounded(second / first);
    rows.push({ Work: work, 'Small, µs': first, 'Large, µs': second, Ratio: second / first });
  }
  printTable('From a command to its frames, with no sockets and no disk: the median', rows);
  return results;
};
