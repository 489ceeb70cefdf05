import type { MemberId } from '../../../activities/activity';
import { itemAt } from '../../../core/lists';
import { notify } from '../../notices';
import { isGame } from '../lessons/lesson';
import { tableResultsOf } from '../results/results';
import type { ClassDecisions } from './seating';
import { pupilsOf, tablesOfRun, type Class } from '../state';
import { snagOf } from '../lessons/swap';

/** The pupils who are away, have no approved name, and have been in no game in class and done nothing else. */
export function emptySeats(room: Class): MemberId[] {
  const empty = new Set(pupilsOf(room).flatMap(({ id, present, name }) => (present || name ? [] : id)));
  for (const run of empty.size > 0 ? room.classroom.runs.keys() : []) {
    for (const member of workersIn(room, run)) empty.delete(member);
  }
  return [...empty];
}

function workersIn(room: Class, run: number): readonly MemberId[] {
  const { round, isHomework } = itemAt(room.classroom.runs, run);
  if (!isGame(round))
    return tablesOfRun(room, run).flatMap((table) =>
      snagOf(table) === 'nothing-to-play' ? [] : table.assignment.roster,
    );
  const results = tableResultsOf(room, run);
  if (!isHomework) return results.flatMap(({ roster }) => roster);
  return results
    .flatMap(({ outcomes }) => outcomes)
    .flatMap(({ member, hasActed, hints }) => (hasActed || hints ? member : []));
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
