import type { MemberId } from '../../activities/activity';
import { rulesOf } from '../../activities/rules';
import { itemAt } from '../../core/lists';
import { drawSeed } from '../../core/random';
import type { AnyRefusal } from '../commands';
import { notify } from '../notices';
import type { Round, Table } from '../state';
import type { ClassCommandOf } from './commands';
import { end } from './control';
import { suitsHomework } from './lesson';
import { summaryOf } from './results';
import { openTable, sendToHall, type ClassDecisions } from './seating';
import { HALL, isRunOf, type Class, type Homework } from './state';

/** Opens homework, moves its closing date, or with a null date closes it. Opened again, it carries on. */
export function setHomework(
  steps: ClassDecisions,
  { until, afresh = false }: ClassCommandOf<'set-homework'>,
): AnyRefusal | null {
  const { lesson, runs, phase, homework, settings } = steps.room.classroom;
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
      run: { round, position, seed: drawSeed(random), isHomework: true, startedAt: now },
    });
  }
  // At home most pupils are on another device, which a lock left on from the lesson would turn away.
  steps.add({ type: 'lock-set', locked: false });
  steps.add({
    type: 'class-set',
    changes: {
      phase: 'homework',
      homework: { firstRun: runs.length, rounds: rounds.length, ...earlier, until },
      // At home a pupil is on another device, and only a typed name tells the teacher who they are.
      settings: { ...settings, typedNames: true },
    },
  });
  return null;
}

/** The tables of the rounds that a pupil has begun, in order. */
function tablesBegun({ tables }: Class, homework: Homework, member: MemberId): number[] {
  const isOwn = ({ assignment }: Table): boolean =>
    assignment !== null && isRunOf(homework, assignment.run) && assignment.roster.includes(member);
  return tables.flatMap((table, id) => (isOwn(table) ? id : []));
}

/** False too if no puzzle or board could be made. At home there is no teacher to move the pupil on. */
function isUnfinished(round: Round): boolean {
  const { isOver, picture } = summaryOf(round);
  return !isOver && (picture !== null || rulesOf(round.activity).jobs?.(round.state).length !== 0);
}

/** How many homework rounds a pupil has begun, and whether the last of them is still to be finished. */
export function homeworkPlace(
  room: Class,
  homework: Homework,
  member: MemberId,
): { begun: number; isPlaying: boolean } {
  const begun = tablesBegun(room, homework, member);
  const last = room.tables[begun.at(-1) ?? -1];
  return { begun: begun.length, isPlaying: last !== undefined && isUnfinished(last.round) };
}

/** Takes a pupil back to the round that they left, on to their next, or after the last to the hall. */
export function nextHomework(steps: ClassDecisions, member: MemberId): AnyRefusal | null {
  const { room, moment } = steps;
  const { phase, homework } = room.classroom;
  if (phase !== 'homework' || !homework || moment.now >= homework.until) return { code: 'homework-closed' };
  const begun = tablesBegun(room, homework, member);
  const last = begun.at(-1);
  if (last !== undefined && isUnfinished(itemAt(room.tables, last).round)) {
    if (itemAt(room.members, member).table === last) return null;
    steps.add({ type: 'sent-to-table', members: [member], table: last });
    steps.add(...notify(steps.room, last, { type: 'arrived', member }, moment));
  } else if (begun.length < homework.rounds)
    openTable(steps, homework.firstRun + begun.length, null, [member]);
  else steps.add({ type: 'sent-to-table', members: [member], table: HALL });
  return null;
}

/** How many homework rounds each pupil has finished. */
export function homeworkDone({ tables }: Class, homework: Homework): Record<MemberId, number> {
  const done: Record<MemberId, number> = {};
  for (const { assignment, round } of tables) {
    if (!assignment || !isRunOf(homework, assignment.run) || !summaryOf(round).isOver) continue;
    for (const member of assignment.roster) done[member] = (done[member] ?? 0) + 1;
  }
  return done;
}
