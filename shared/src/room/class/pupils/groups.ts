import type { MemberId } from '../../../activities/activity';
import { range } from '../../../core/lists';
import { remembered } from '../../../core/remember';
import type { Member } from '../../state';
import type { GroupSize } from '../lessons/lesson';
import type { Class } from '../state';

type Groups = readonly (readonly MemberId[])[];

/** As many hands as it takes for none to be over the size, and as even as they can be. */
export function deal(members: readonly MemberId[], size: GroupSize): MemberId[][] {
  const hands = size === 'all' ? 1 : Math.ceil(members.length / size);
  return range(hands).map((hand) => members.filter((_, index) => index % hands === hand));
}

/** Each group without those who have been removed. */
export function liveGroups({ classroom, members }: Class): Groups {
  return withoutRemoved(classroom.groups, members);
}

const withoutRemoved = remembered((groups: Groups, members: readonly Member[]): Groups =>
  groups.map((group) => notRemoved(group, members)),
);

/** The very same list, if nobody in it has been removed. */
export const notRemoved = remembered(
  (ids: readonly MemberId[], members: readonly Member[]): readonly MemberId[] => {
    const isIn = (member: MemberId): boolean => !members[member]?.removed;
    return ids.every(isIn) ? ids : ids.filter(isIn);
  },
);

/** The smallest group; or a new one when all are full. Once the lesson is on, a full group takes one more. */
export function groupForNewcomer(room: Class): number {
  const { lesson, phase } = room.classroom;
  const sizes = liveGroups(room).map((group) => group.length || Infinity);
  const smallest = Math.min(...sizes);
  if (lesson.groupSize === 'all') return Math.max(0, sizes.indexOf(smallest));
  const seats = lesson.groupSize + (phase === 'waiting' ? 0 : 1);
  return lesson.groupSize === 1 || smallest >= seats ? sizes.length : sizes.indexOf(smallest);
}

/** Moves as few as it can, so that groups filled in order of arrival don't leave the last pupil alone. */
export function evened(groups: Groups): MemberId[][] {
  const result = groups.filter((group) => group.length > 0).map((group) => [...group]);
  for (;;) {
    const bySize = result.toSorted((one, other) => one.length - other.length);
    const [smallest, largest] = [bySize[0], bySize.at(-1)];
    if (!smallest || !largest || largest.length - smallest.length <= 1) return result;
    smallest.push(...largest.splice(-1));
  }
}
