import {
  marksOf,
  newsOfSitting,
  type Mark,
  type SittingNews,
} from '@gridhall/shared/room/class/sitting/marks';
import { isClass } from '@gridhall/shared/room/class/state';
import type { RoomEvent } from '@gridhall/shared/room/events';
import type { Room } from '@gridhall/shared/room/state';
import { dequal } from 'dequal/lite';
import type { LogEntry } from './records';

/** A row of the outbox. Its marks are whole, and no differences, so applying it twice changes nothing. */
export interface MarkPost {
  readonly format: 1;
  /** Left out while it is as it was. */
  readonly sitting?: SittingNews;
  readonly marks: readonly Mark[];
  /** When it was posted, which dates the marks' askings. */
  readonly at?: number;
}

/** A move posts nothing, so that it costs the same in any class. */
const OCCASIONS: readonly RoomEvent['type'][] = [
  'result-recorded',
  'run-counted',
  'class-set',
  'table-opened',
  'arrived',
  'left',
  'removed',
];

/** Works out what a sitting's commit must tell the gradebook. After a load it tells everything again. */
export class MarkPosts {
  isDue = false;
  #sitting: SittingNews | null = null;
  readonly #marks = new Map<string, Mark>();

  postFor(room: Room, entries: readonly LogEntry[], now: number): string | null {
    if (!isClass(room) || !room.classroom.sitting) return null;
    if (!this.isDue && !entries.some(({ events }) => events.some(({ type }) => OCCASIONS.includes(type))))
      return null;
    this.isDue = false;
    const sitting = newsOfSitting(room, room.classroom.sitting, now);
    const marks = marksOf(room).filter((mark) => !dequal(mark, this.#marks.get(mark.pupil)));
    const hasNews = !dequal(sitting, this.#sitting);
    this.#sitting = sitting;
    for (const mark of marks) this.#marks.set(mark.pupil, mark);
    if (!hasNews && marks.length === 0) return null;
    return JSON.stringify({ format: 1, ...(hasNews && { sitting }), marks, at: now } satisfies MarkPost);
  }
}
