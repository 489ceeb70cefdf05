import { setTimeout as sleep } from 'node:timers/promises';
import { isShowing, joinRoom, until, type Session } from '../../client/src/headless';
import { lessonRulesOf } from '../../shared/src/activities/rules';
import { itemAt, range } from '../../shared/src/core/lists';
import type { LessonRound } from '../../shared/src/room/class/lessons/lesson';
import { findWord } from '../client/class';
import { median, percentile, printTable, rounded } from '../figures';
import { AS_A_BROWSER, disperse, gather, saved, seated, type Gathering } from './gridhall-race';
import { lessonOf, OWN_HUNT } from './lessons';
import { startGridhall } from './server-process';
import { trafficSince } from './traffic';
import { WARM_UP_SECONDS, type Scenario } from './trial';

const MOST_PUPILS = 499;

/** One after another, so that no two joins share a frame. */
export const joining: Scenario = async () => {
  const rows = [];
  for (const [name, options] of Object.entries({ 'As a browser': AS_A_BROWSER, 'With no options': {} })) {
    const server = await startGridhall();
    const lesson = { ...lessonOf([OWN_HUNT]), groupSize: 4 };
    const { ticket, host } = await gather(server.url, 'class', { lesson }, 0);
    const before = trafficSince();
    const guests: Session[] = [];
    while (guests.length < MOST_PUPILS)
      guests.push(await seated(joinRoom({ url: server.url, code: ticket.code }, options)));
    await sleep(500);
    rows.push({ Pupils: name, MB: trafficSince(before).received / 1e6 });
    disperse({ ticket, host, guests });
    await server.stop();
  }
  printTable(`Bytes sent to ${MOST_PUPILS} pupils in groups of four, and their teacher, as they join`, rows);
  return { joinMb: rounded(itemAt(rows, 0).MB) };
};

/** Null while the round is being made. */
function startOf({ view }: Session): number | null {
  const { course } = (view?.table.view ?? {}) as { course?: { startsAt: number } | null };
  return course?.startsAt ?? null;
}

/** Gives how long each pupil waited for their puzzle. */
function startRound({ host, guests }: Gathering): Promise<number[]> {
  const pressedAt = performance.now();
  host.teach({ type: 'next', runs: 0 });
  return Promise.all(guests.map((pupil) => until(pupil, startOf).then(() => performance.now() - pressedAt)));
}

export const morning: Scenario = async () => {
  const rows = [];
  for (const round of [OWN_HUNT, freshRound('crossword'), freshRound('race')]) {
    const server = await startGridhall();
    const classes: Gathering[] = [];
    while (classes.length < 20)
      classes.push(await gather(server.url, 'class', { lesson: lessonOf([round]) }, 30));
    const [before, trafficBefore] = [await server.usage(), trafficSince()];
    const waits = (await Promise.all(classes.map(startRound))).flat();
    const after = await server.usage();
    rows.push({
      Round: round.activity,
      'Median wait, ms': median(waits),
      'Longest, ms': Math.max(...waits),
      'CPU ms': after.cpuMs - before.cpuMs,
      'RSS MB': after.rssMb,
      'kB a pupil': trafficSince(trafficBefore).received / 1000 / waits.length,
    });
    classes.forEach(disperse);
    await server.stop();
  }
  printTable('20 classes of 30 start a round together, on a server that has made no puzzle yet', rows);
  return { morningMs: rounded(Math.max(...rows.map((row) => row['Longest, ms']))) };
};

function freshRound(activity: LessonRound['activity']): LessonRound {
  return lessonRulesOf(activity)?.fresh as LessonRound;
}

/** What a pupil does on each beat, and how many beats there are in a second. */
const GAMES: readonly { round: LessonRound; perSecond: number; act(pupil: Session, beat: number): void }[] = [
  { round: OWN_HUNT, perSecond: 1, act: findWord },
  {
    round: freshRound('crossword'),
    perSecond: 3,
    act(pupil, beat) {
      const list =
        pupil.view && isShowing(pupil.view, 'crossword') ? pupil.view.table.view.course?.list : null;
      // The first half of each word, so that nobody is held up for wrong ones.
      const cells = (list ?? []).flatMap((word) => word.cells.slice(0, 3));
      pupil.play({
        type: 'write',
        letters: [{ cell: itemAt(cells, beat % cells.length), letter: 'AEIOU'.charAt(beat % 5) }],
      });
    },
  },
  {
    round: freshRound('wordrun'),
    perSecond: 1,
    act(pupil) {
      const question =
        pupil.view && isShowing(pupil.view, 'wordrun') ? pupil.view.seat.view.run?.question : null;
      if (question) pupil.play({ type: 'answer', turn: question.turn, text: question.toCopy ?? 'unknown' });
    },
  },
];

export const games: Scenario = async ({ seconds }) => {
  const rows = [];
  for (const { round, perSecond, act } of GAMES) {
    const server = await startGridhall();
    const gathering = await gather(server.url, 'class', { lesson: lessonOf([round], 40) }, 200);
    const { guests } = gathering;
    await startRound(gathering);
    await sleep((startOf(itemAt(guests, 0)) ?? 0) - itemAt(guests, 0).now());
    let refused = 0;
    for (const pupil of guests) pupil.on({ refused: () => refused++ });
    const play = async (from: number, beats: number): Promise<number[]> => {
      const turns = range(beats * guests.length).map(async (turn) => {
        await sleep((1000 * turn) / perSecond / guests.length);
        const [pupil, sentAt] = [itemAt(guests, turn % guests.length), performance.now()];
        act(pupil, from + Math.floor(turn / guests.length));
        await saved(pupil);
        return performance.now() - sentAt;
      });
      return Promise.all(turns);
    };
    await play(0, WARM_UP_SECONDS * perSecond);
    const [before, trafficBefore] = [await server.usage(), trafficSince()];
    const waits = await play(WARM_UP_SECONDS * perSecond, seconds * perSecond);
    const after = await server.usage();
    rows.push({
      Game: round.activity,
      'Moves/s': perSecond * guests.length,
      Refused: refused,
      'CPU µs a move': (1000 * (after.cpuMs - before.cpuMs)) / waits.length,
      'B down': Math.round(trafficSince(trafficBefore).received / waits.length),
      'Median ms': median(waits),
      'p99 ms': percentile(waits, 0.99),
    });
    disperse(gathering);
    await server.stop();
  }
  printTable('A class of 200, each on their own copy, with the teacher watching', rows);
  return {};
};
