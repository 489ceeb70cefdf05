import type { MemberId } from '../../../activities/activity';
import { itemAt } from '../../../core/lists';
import { remembered } from '../../../core/remember';
import { notify } from '../../notices';
import type { Member } from '../../state';
import { isGame } from '../lessons/lesson';
import { resultAt } from '../results/results';
import type { ClassDecisions } from './seating';
import {
  classTables,
  isPupil,
  type Class,
  type ClassTable,
  type LessonRun,
  type TableResult,
} from '../state';
import { snagOf } from '../lessons/swap';

/** The pupils who are away, have no approved name, and have been in no game in class and done nothing else. */
export function emptySeats(room: Class): MemberId[] {
  const unknown = awayAndNameless(room.members);
  if (unknown.length === 0) return [];
  const recorded = recordedWorkers(room.classroom.runs);
  const empty = new Set(unknown.filter((member) => !recorded.has(member)));
  for (const table of empty.size > 0 ? classTables(room) : []) {
    if (table.assignment.roster.some((member) => empty.has(member)))
      for (const member of workersAt(room, table)) empty.delete(member);
  }
  return [...empty];
}

const awayAndNameless = remembered((members: readonly Member[]) =>
  members.filter((member) => isPupil(member) && !member.present && !member.name).map(({ id }) => id),
);

const recordedWorkers = remembered(
  (runs: readonly LessonRun[]) =>
    new Set(
      runs.flatMap(({ results, isHomework }) =>
        results.flatMap((result) => (isHomework ? thoseWhoTried(result) : result.roster)),
      ),
    ),
);

function workersAt(room: Class, table: ClassTable): readonly MemberId[] {
  const { run, roster, isRecorded } = table.assignment;
  const { round, isHomework } = itemAt(room.classroom.runs, run);
  if (!isGame(round)) return snagOf(table) === 'nothing-to-play' ? [] : roster;
  if (isRecorded) return [];
  return isHomework ? thoseWhoTried(resultAt(room, table)) : roster;
}

function thoseWhoTried({ outcomes }: TableResult): MemberId[] {
  return outcomes.filter(({ hasActed, hints }) => hasActed || hints).map(({ member }) => member);
}

export function clearSeats(steps: ClassDecisions): null {
  const members = emptySeats(steps.room);
  steps.add({ type: 'seats-cleared', members });
  for (const member of members) {
    const { table } = itemAt(steps.room.members, member);
    steps.add(...notify(steps.room, table, { type: 'removed', member }, steps.moment));
  }
  return null;
}
