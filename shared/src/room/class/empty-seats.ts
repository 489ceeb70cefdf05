import type { MemberId } from '../../activities/activity';
import type { PlayerSummary } from '../../activities/summary';
import { itemAt } from '../../core/lists';
import { notify } from '../notices';
import { isGame } from './lesson';
import { summaryOf } from './results';
import type { ClassDecisions } from './seating';
import { pupilsOf, type Class, type ClassTable } from './state';
import { snagOf } from './swap';

/** The pupils who are away, have no approved name, and have been in no game in class and done nothing else. */
export function emptySeats(room: Class): MemberId[] {
  const empty = new Set(pupilsOf(room).flatMap(({ id, present, name }) => (present || name ? [] : id)));
  for (const table of empty.size > 0 ? room.tables : []) {
    if (table.assignment) for (const member of workersAt(room, table as ClassTable)) empty.delete(member);
  }
  return [...empty];
}

function workersAt({ classroom }: Class, table: ClassTable): readonly MemberId[] {
  const { run, roster } = table.assignment;
  const { round, isHomework } = itemAt(classroom.runs, run);
  if (!isGame(round)) return snagOf(table) === 'nothing-to-play' ? [] : roster;
  if (!isHomework) return roster;
  const hasWorked = ({ marks, hints, progressAt }: PlayerSummary): boolean =>
    marks.length > 0 || hints > 0 || progressAt === null;
  return summaryOf(table.round).players.flatMap((player) => (hasWorked(player) ? player.member : []));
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
