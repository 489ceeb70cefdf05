import type { MemberId } from '../../activities/activity';
import { rulesOf } from '../../activities/rules';
import { itemAt } from '../../core/lists';
import { drawSeed } from '../../core/random';
import { remembered } from '../../core/remember';
import type { AnyRefusal } from '../commands';
import { notify } from '../notices';
import type { ClassCommandOf } from './commands';
import { end } from './control';
import type { LessonRound } from './lessons/lesson';
import { openTable, sendToHall, type ClassDecisions } from './pupils/seating';
import { closingTimeFor } from './sitting/support';
import {
  classTables,
  HALL,
  isRunOf,
  type Class,
  type ClassTable,
  type Homework,
  type LessonRun,
  type TableResult,
} from './state';
import { isGameOver, isUnfinished } from './views/summaries';

/** Whether a pupil can play a round alone, with nothing that others have made. */
export function suitsHomework(round: LessonRound): boolean {
  const { game } = rulesOf(round.activity);
  return game !== undefined && game.suitsHomework(round) && !game.swaps?.(round);
}

/** Opens homework, moves its closing date, or with a null date closes it. Opened again, it carries on. */
export function setHomework(
  steps: ClassDecisions,
  { until, afresh = false }: ClassCommandOf<'set-homework'>,
): AnyRefusal | null {
  const { lesson, runs, phase, homework, settings, sitting } = steps.room.classroom;
  const { now, random } = steps.moment;
  if (until === null) {
    if (phase !== 'homework') return null;
    sendToHall(steps);
    steps.add({ type: 'class-set', changes: { phase: 'finished' } });
    return null;
  }
  if (until <= now) return { code: 'date-has-passed' };
  const earlier = afresh ? null : homework;
  if (phase === 'homework' && earlier) {
    steps.add({ type: 'class-set', changes: { homework: { ...earlier, until } } });
    return null;
  }
  const rounds = earlier ? [] : [...lesson.rounds.entries()].filter(([, round]) => suitsHomework(round));
  if (!earlier && rounds.length === 0) return { code: 'no-homework-rounds' };
  end(steps);
  sendToHall(steps);
  for (const [position, round] of rounds) {
    steps.add({
      type: 'run-began',
      run: { round, position, seed: drawSeed(random), isHomework: true, startedAt: now, results: [] },
    });
  }
  // At home most pupils are on another device, which a lock left on from the lesson would turn away.
  steps.add({ type: 'lock-set', locked: false });
  steps.add({
    type: 'class-set',
    changes: {
      phase: 'homework',
      homework: { firstRun: runs.length, rounds: rounds.length, ...earlier, until },
      // At home a pupil is on another device, and without a card only a typed name says who they are.
      settings: { ...settings, typedNames: !sitting },
    },
  });
  return null;
}

export function isPastDue(room: Class, member: MemberId, now: number): boolean {
  const { phase, homework } = room.classroom;
  return phase === 'homework' && homework !== null && now >= closingTimeFor(room, homework, member);
}

/** The table of the round that a pupil has still to finish, if there is one. */
function unfinishedTable(room: Class, homework: Homework, member: MemberId): ClassTable | undefined {
  return ownTables(room, member).find(
    ({ round, assignment }) => isRunOf(homework, assignment.run) && isUnfinished(round),
  );
}

function ownTables({ tables }: Class, member: MemberId): ClassTable[] {
  return tables.filter((table): table is ClassTable => table.assignment?.roster.includes(member) ?? false);
}

const recordedIn = remembered(
  (results: readonly TableResult[]) => new Set(results.flatMap(({ roster }) => roster)),
);

/** How many homework rounds a pupil has begun, and whether the last of them is still to be finished. */
export function homeworkPlace(
  room: Class,
  homework: Homework,
  member: MemberId,
): { begun: number; isPlaying: boolean } {
  const open = ownTables(room, member).map(({ assignment }) => assignment.run);
  const begun = room.classroom.runs.filter(
    ({ results }, run) => isRunOf(homework, run) && (open.includes(run) || recordedIn(results).has(member)),
  );
  return { begun: begun.length, isPlaying: unfinishedTable(room, homework, member) !== undefined };
}

/** Takes a pupil back to the round that they left, on to their next, or after the last to the hall. */
export function nextHomework(steps: ClassDecisions, member: MemberId): AnyRefusal | null {
  const { room, moment } = steps;
  const { phase, homework } = room.classroom;
  if (phase !== 'homework' || !homework || isPastDue(room, member, moment.now))
    return { code: 'homework-closed' };
  const table = unfinishedTable(room, homework, member)?.id;
  if (table === itemAt(room.members, member).table) return null;
  const { begun } = homeworkPlace(room, homework, member);
  if (table !== undefined) {
    steps.add({ type: 'sent-to-table', members: [member], table });
    steps.add(...notify(steps.room, table, { type: 'arrived', member }, moment));
  } else if (begun < homework.rounds) openTable(steps, homework.firstRun + begun, null, [member]);
  else steps.add({ type: 'sent-to-table', members: [member], table: HALL });
  return null;
}

type Done = Readonly<Record<MemberId, number>>;

/** How many homework rounds each pupil has finished. */
export function homeworkDone(room: Class, homework: Homework): Done {
  const waiting = classTables(room).filter(
    ({ round, assignment }) =>
      isRunOf(homework, assignment.run) && !assignment.isRecorded && isGameOver(round),
  );
  const recorded = recordedAsDone(room.classroom.runs, homework);
  return waiting.length === 0
    ? recorded
    : counted(
        recorded,
        waiting.map(({ assignment }) => assignment),
      );
}

const recordedAsDone = remembered((runs: readonly LessonRun[], homework: Homework) =>
  counted(
    {},
    runs.flatMap(({ results }, run) =>
      isRunOf(homework, run) ? results.filter(({ isFinished }) => isFinished) : [],
    ),
  ),
);

function counted(before: Done, tables: readonly { readonly roster: readonly MemberId[] }[]): Done {
  const done = { ...before };
  for (const { roster } of tables) for (const member of roster) done[member] = (done[member] ?? 0) + 1;
  return done;
}
