import type { MemberId } from '@gridhall/shared/activities/activity';
import type { ClassCommand } from '@gridhall/shared/room/class/commands';
import { hasGroups, type LessonRound } from '@gridhall/shared/room/class/lessons/lesson';
import { isPupil, isRunning } from '@gridhall/shared/room/class/state';
import type { ClassView, HostView } from '@gridhall/shared/room/class/views/view';
import type { MemberView } from '@gridhall/shared/room/view';
import type { LessonCard } from '../activities/card';
import { lessonCardOf } from '../activities/cards';
import { lessonText } from '../i18n/generated/frame';
import { teachingText } from '../i18n/generated/teaching';
import type { RoomState } from '../room/room-state.svelte';
import { TableClock } from '../room/table-clock.svelte';
import { classOf, seatOf, serverNow } from './class-state';
import { stationsOf, type Station } from './dashboard/stations';

/** The class as its host sees it. */
export class Teacher {
  readonly room: RoomState;
  readonly classroom: ClassView;
  readonly view: HostView;
  readonly pupils: readonly MemberView[];
  readonly stations: readonly Station[];
  /** In whole seconds, so that what depends on it is worked out once a second. */
  readonly now: number;
  dialog = $state<'lesson' | 'settings' | 'report' | 'homework' | null>(null);
  /** The pupil whose dialog is open. */
  chosen = $state<MemberId | null>(null);
  #lastStations: readonly Station[] = [];

  constructor(room: RoomState) {
    const clock = new TableClock(room);
    this.room = room;
    this.classroom = $derived(classOf(room));
    this.view = $derived(seatOf(room, 'host'));
    this.pupils = $derived(room.members.filter(isPupil));
    const tables = $derived(this.view.tables);
    this.stations = $derived((this.#lastStations = stationsOf(tables, this.#lastStations)));
    this.now = $derived(Math.floor(serverNow(room, clock) / 1000) * 1000);
  }

  get isRunning(): boolean {
    return isRunning(this.classroom);
  }

  /** Of the round that is on, or has just ended. */
  get roundCard(): LessonCard<LessonRound> | null {
    const { current } = this.classroom;
    return current && lessonCardOf(current.round);
  }

  get hasGroups(): boolean {
    return hasGroups(this.classroom);
  }

  teach(command: ClassCommand): void {
    this.room.session.teach(command);
  }

  /** Starts a round of the lesson: the next, unless one is named. */
  next(position = this.view.position): void {
    this.teach({ type: 'next', runs: this.view.runs.length, position });
  }

  nameOf({ group, hasCopies, number, members }: Station): string {
    const [only] = members;
    if (this.view.isInHeats) return teachingText.tables.heat({ number });
    if (only !== undefined && (hasCopies || this.classroom.groupSize === 1)) return this.room.nameOf(only);
    return group !== null && this.hasGroups
      ? lessonText.group({ number: group + 1 })
      : teachingText.tables.everyone;
  }
}
