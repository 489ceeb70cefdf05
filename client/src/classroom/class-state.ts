import type { ClassSeatView, ClassView, RoundClock } from '@gridhall/shared/room/class/views/view';
import { lessonText } from '../i18n/generated/frame';
import type { RoomState } from '../room/room-state.svelte';
import type { TableClock } from '../room/table-clock.svelte';

// A room never stops being a class, and a member's kind of view never changes, so these can't miss.

export function classOf(room: RoomState): ClassView {
  return room.classroom as ClassView;
}

export function seatOf<Kind extends ClassSeatView['kind']>(
  room: RoomState,
  kind: Kind,
): Extract<ClassSeatView, { kind: Kind }> {
  const seat = room.view.seat.classroom;
  if (seat?.kind !== kind) throw new Error(`Not a ${kind}'s view.`);
  return seat as Extract<ClassSeatView, { kind: Kind }>;
}

/** The server's own time, which a class's dates and clocks are given in. */
export function serverNow(room: RoomState, clock: TableClock): number {
  return clock.now + room.view.table.clockOffset;
}

/** A pupil's own, if they have been given longer. */
export function closingTime(room: RoomState): number | null {
  const seat = room.view.seat.classroom;
  return (seat?.kind === 'pupil' && seat.homework?.until) || classOf(room).homeworkUntil;
}

export function isHomeworkClosed(room: RoomState, clock: TableClock): boolean {
  const homeworkUntil = closingTime(room);
  return homeworkUntil !== null && serverNow(room, clock) >= homeworkUntil;
}

export function secondsLeft({ endsAt, pausedAt }: RoundClock, now: number): number | null {
  return endsAt === null ? null : Math.max(0, Math.ceil((endsAt - (pausedAt ?? now)) / 1000));
}

/** A round can be beyond the last, if the lesson was shortened meanwhile. */
export function sayRoundOf(number: number, all: number): string {
  return lessonText.roundOf({ number, all: Math.max(number, all) });
}
