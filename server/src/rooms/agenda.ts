import { updatingMap } from '@gridhall/shared/core/remember';
import { deadlineAt, jobsAt, ownDeadlines, type RoomJob } from '@gridhall/shared/room/notices';
import type { Room } from '@gridhall/shared/room/state';

const deadlinesAt = updatingMap(deadlineAt);
const jobsAtEach = updatingMap(jobsAt);

/** What one room is waiting for. Homework has a table for each pupil, so only those that have changed are asked. */
export class Agenda {
  /** On the wall clock. */
  nextDeadline(room: Room): number | null {
    let first = Infinity;
    for (const at of deadlinesAt(room.tables, this)) first = Math.min(first, at ?? Infinity);
    for (const { at } of ownDeadlines(room)) first = Math.min(first, at);
    return first === Infinity ? null : first;
  }

  jobsOwed({ tables }: Room): RoomJob[] {
    const owed: RoomJob[] = [];
    for (const jobs of jobsAtEach(tables, this)) if (jobs.length > 0) owed.push(...jobs);
    return owed;
  }
}
