import type { MemberId } from '../../../activities/activity';
import { remembered } from '../../../core/remember';
import { findTable, tableOf, type Member } from '../../state';
import { hasGroups } from '../lessons/lesson';
import { isOnOwnCopies } from '../pupils/seating';
import { groupOf, type Class } from '../state';

/** Where each has a copy, only a reaction shows a classmate. In a larger class than this it comes with no face. */
const MOST_NAMED = 40;

const hostsAmong = remembered((members: readonly Member[]) =>
  members.filter(({ role }) => role === 'host').map(({ id }) => id),
);

/** All whom a pupil's screen can name, by id. Telling each of 500 about all the others takes megabytes. */
export function companyOf(room: Class, member: MemberId): MemberId[] {
  const { classroom, members } = room;
  // A shared device lists the other seats that it has.
  if (classroom.settings.sharedDevices) return members.map(({ id }) => id);
  const { assignment } = tableOf(room, member);
  const group = hasGroups(classroom.lesson) ? classroom.groups[groupOf(classroom, member) ?? -1] : undefined;
  const isCrowd = assignment && assignment.roster.length > MOST_NAMED && isOnOwnCopies(room, assignment.run);
  const tablemates = assignment && !isCrowd ? assignment.roster : [];
  const makers = findTable(room, assignment?.maker ?? -1)?.assignment?.roster;
  return [
    ...new Set([member, ...hostsAmong(members), ...(group ?? []), ...tablemates, ...(makers ?? [])]),
  ].sort((one, other) => one - other);
}
