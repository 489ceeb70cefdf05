import type { MemberId } from '../../../activities/activity';
import { itemAt } from '../../../core/lists';
import type { Moment } from '../../context';
import { Decisions } from '../../decisions';
import type { RoomEvent } from '../../events';
import { notify } from '../../notices';
import type { Member, Room } from '../../state';
import { finish } from '../control';
import { isClass } from '../state';
import { idInSeat, type Roll } from './state';

/** Brings a sitting up to date with its class. A pupil who has been deleted or merged loses their seat. */
export function takeRoll(room: Room, roll: Roll, moment: Moment): RoomEvent[] {
  if (!isClass(room) || !room.classroom.sitting) return [];
  const { sitting, homework, settings, phase } = room.classroom;
  const { revision, support, extensions, names, dueAt, showsPlaces, endsAt } = roll;
  const steps = new Decisions(room, moment);
  steps.add({
    type: 'class-set',
    changes: {
      sitting: { ...sitting, revision, support, extensions, endsAt, checkedAt: moment.now },
      homework: homework && { ...homework, until: dueAt ?? homework.until },
      settings: { ...settings, showsPlaces },
    },
  });
  const gone: MemberId[] = room.members.flatMap(({ id, seatHash, removed }) => {
    const pupil = idInSeat('pupil', seatHash);
    return pupil !== null && !removed && !(pupil in names) ? id : [];
  });
  // Their game is told only that they have left, so that it keeps the score that a merge passes on.
  for (const member of gone) {
    const { table } = itemAt(room.members, member);
    steps.add({ type: 'removed', member });
    steps.add(...notify(steps.room, table, { type: 'left', member }, moment));
  }
  if (endsAt !== null && moment.now >= endsAt && phase !== 'finished') finish(steps);
  return steps.events;
}

export function nameOnRoll({ name, seatHash }: Member, names: Roll['names']): string {
  return names[idInSeat('pupil', seatHash) ?? ''] ?? name;
}

/** For showing, and never for storing. */
export function withNames(room: Room, names: Roll['names']): Room {
  return { ...room, members: room.members.map((member) => ({ ...member, name: nameOnRoll(member, names) })) };
}
