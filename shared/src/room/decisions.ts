import { evolveRoom, type RoomEvent } from './events';
import type { Moment } from './context';
import type { Room } from './state';

/** The events of one decision, gathered a step at a time, where each step must see what the last one did. */
export class Decisions<Kind extends Room = Room> {
  readonly moment: Moment;
  readonly events: RoomEvent[] = [];
  /** As it will be after the events so far. */
  room: Kind;

  constructor(room: Kind, moment: Moment) {
    this.room = room;
    this.moment = moment;
  }

  add(...events: RoomEvent[]): void {
    this.events.push(...events);
    this.room = events.reduce(evolveRoom, this.room) as Kind;
  }
}
