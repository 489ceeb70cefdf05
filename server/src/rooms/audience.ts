import type { MemberId } from '@gridhall/shared/activities/activity';
import { itemAt } from '@gridhall/shared/core/lists';
import type { Ack, MemberPresence, Presence, RefusedCommand } from '@gridhall/shared/protocol/messages';
import { diff, type Patch } from '@gridhall/shared/protocol/patch';
import { withNames } from '@gridhall/shared/room/class/sitting/roll';
import type { Roll } from '@gridhall/shared/room/class/sitting/state';
import type { RoomEvent } from '@gridhall/shared/room/events';
import { findTable, tableAt, type Room, type Table, type TableId } from '@gridhall/shared/room/state';
import type { View } from '@gridhall/shared/room/view';
import {
  newsOf,
  roomPart,
  seatPart,
  shownPresence,
  shownTable,
  tablePart,
  touchesSeat,
} from '@gridhall/shared/room/viewing';
import { FrameEncoder, NO_ANSWERS, type Answers } from './frame-encoder';
import type { Connection } from './ports';
import type { LogEntry, RoomAndStreams } from './records';
import { Streams } from './streams';

/** One connection of a seated member. */
export interface Guest {
  readonly connection: Connection;
  readonly member: MemberId;
  readonly seatHash: string;
  /** The streams that it wants to hear of, each with the last number that it was told. */
  readonly streams: Map<string, number>;
}

interface Watcher {
  table: TableId;
  seat: View['seat'];
  presence: MemberPresence | null;
}

/** Tells guests what they may see. It is only ever given what has been committed, so it can leak nothing else. */
export class Audience {
  /** In a sitting: its pupils' names, which are shown and never stored. They go out with the next news. */
  names: Roll['names'] = {};
  #room: Room;
  readonly #streams: Streams;
  readonly #watchers = new Map<Guest, Watcher>();
  #roomPart: View['room'];
  /** As last sent, for the tables that someone has watched. */
  readonly #tableParts = new Map<TableId, { readonly table: Table; readonly part: View['table'] }>();

  constructor({ room, streams }: RoomAndStreams) {
    this.#room = room;
    this.#streams = new Streams(streams.toJSON());
    this.#roomPart = roomPart(room);
  }

  /** As it has been committed. */
  get room(): Room {
    return this.#room;
  }

  welcome(guest: Guest, now: number, build: string): void {
    if (this.#hasLostSeat(guest)) return;
    const table = shownTable(this.#room, guest.member);
    const part = this.#tablePart(table);
    const seat = seatPart(this.#room, guest.member);
    const presence = this.#at(table).flatMap(([other, watcher]) =>
      other.member === guest.member ? [] : (watcher.presence ?? []),
    );
    this.#watchers.set(guest, { table, seat, presence: null });
    const view = { room: this.#roomPart, table: part, seat };
    const { acks, refused } = this.#answers(guest);
    const answers = { ...(acks.length > 0 && { acks }), ...(refused.length > 0 && { refused }) };
    guest.connection.send('welcome', { now, build, view, presence, ...answers });
  }

  dismiss(guest: Guest): void {
    this.#clearPresence(guest);
    this.#watchers.delete(guest);
  }

  /** Sends each guest one frame with all that a commit changed for them. */
  publish(room: Room, entries: readonly LogEntry[], now: number): void {
    this.#room = room;
    const answered = new Set<MemberId>();
    const events: RoomEvent[] = [];
    for (const { receipt, events: own } of entries) {
      for (const event of own) events.push(event);
      if (!receipt) continue;
      this.#streams.note(receipt);
      answered.add(receipt.member);
    }
    const news = newsOf(room, events);
    const roomPatch = news.everything ? this.#updateRoomPart() : [];
    const tablePatches = new Map<TableId, Patch>();
    for (const table of news.everything ? this.#tableParts.keys() : news.tables.keys()) {
      tablePatches.set(table, this.#updateTablePart(table));
    }
    const encoderOf = (table: TableId, patch: Patch = []): FrameEncoder =>
      new FrameEncoder(now, [...roomPatch, ...patch], news.tables.get(table)?.cues ?? []);
    // One for each table, and another for those who have just come to it.
    const [settled, arriving] = [new Map<TableId, FrameEncoder>(), new Map<TableId, FrameEncoder>()];

    this.#watchers.forEach((watcher, guest) => {
      const { connection, member } = guest;
      if (news.everything && this.#hasLostSeat(guest)) return;
      const table = shownTable(room, member);
      const hasMoved = table !== watcher.table;
      if (hasMoved) this.#moveTo(guest, watcher, table);
      const encoders = hasMoved ? arriving : settled;
      let encoder = encoders.get(table);
      if (!encoder) {
        const patch: Patch | undefined = hasMoved
          ? [[['table'], this.#tablePart(table)]]
          : tablePatches.get(table);
        encoders.set(table, (encoder = encoderOf(table, patch)));
      }
      const ownPatch = touchesSeat(news, room, member) ? this.#updateSeatPart(member, watcher) : [];
      encoder.tell(connection, member, ownPatch, answered.has(member) ? this.#answers(guest) : NO_ANSWERS);
    });
    for (const encoder of [...settled.values(), ...arriving.values()]) encoder.finish();
  }

  /** For a guest who resent a command that had been committed all along. */
  acknowledge(guest: Guest, now: number): void {
    if (!this.#watchers.has(guest)) return;
    new FrameEncoder(now, [], []).tell(guest.connection, guest.member, [], this.#answers(guest));
  }

  relay(guest: Guest, { round, value }: Presence): void {
    const watcher = this.#watchers.get(guest);
    if (!watcher) return;
    const presence = {
      member: guest.member,
      round,
      value: shownPresence(this.#room, guest.member, round, value),
    };
    if (presence.value === null && watcher.presence === null) return;
    watcher.presence = presence.value === null ? null : presence;
    for (const [other] of this.#at(watcher.table)) {
      if (other.member !== guest.member) other.connection.send('presence', presence);
    }
  }

  reportProgress(table: TableId, fraction: number): void {
    for (const [guest] of this.#at(table)) guest.connection.send('progress', fraction);
  }

  #at(table: TableId): [Guest, Watcher][] {
    return [...this.#watchers].filter(([, watcher]) => watcher.table === table);
  }

  #updateRoomPart(): Patch {
    const before = this.#roomPart;
    this.#roomPart = roomPart(withNames(this.#room, this.names));
    return diff(before, this.#roomPart, ['room']);
  }

  #tablePart(id: TableId): View['table'] {
    const table = tableAt(this.#room, id);
    const sent = this.#tableParts.get(id) ?? { table, part: tablePart(table) };
    this.#tableParts.set(id, sent);
    return sent.part;
  }

  #updateTablePart(id: TableId): Patch {
    const [sent, table] = [this.#tableParts.get(id), findTable(this.#room, id)];
    if (!table) this.#tableParts.delete(id);
    if (!sent || !table || sent.table === table) return [];
    const [before, after] = [sent.part, tablePart(table)];
    this.#tableParts.set(id, { table, part: after });
    return before.round === after.round ? diff(before, after, ['table']) : [[['table'], after]];
  }

  #updateSeatPart(member: MemberId, watcher: Watcher): Patch {
    const before = watcher.seat;
    watcher.seat = seatPart(this.#room, member);
    return diff(before, watcher.seat, ['seat']);
  }

  #moveTo(guest: Guest, watcher: Watcher, table: TableId): void {
    this.#clearPresence(guest);
    watcher.table = table;
  }

  #clearPresence(guest: Guest): void {
    const presence = this.#watchers.get(guest)?.presence;
    if (presence) this.relay(guest, { round: presence.round, value: null });
  }

  /** Hangs up on a guest who has been removed, or whose secret now proves another seat and must knock again. */
  #hasLostSeat(guest: Guest): boolean {
    const { seatHash, removed } = itemAt(this.#room.members, guest.member);
    if (seatHash === guest.seatHash && !removed) return false;
    this.dismiss(guest);
    if (seatHash === guest.seatHash) guest.connection.send('denied', { code: 'removed' });
    guest.connection.close();
    return true;
  }

  /** The acknowledgements and refusals that a guest has not been told yet. */
  #answers({ member, streams }: Guest): Answers {
    const acks: Ack[] = [];
    const refused: RefusedCommand[] = [];
    for (const [stream, told] of streams) {
      const number = this.#streams.reached(member, stream);
      if (number <= told) continue;
      streams.set(stream, number);
      acks.push({ stream, number });
      for (const refusal of this.#streams.refusedAfter(member, stream, told)) refused.push(refusal);
    }
    return { acks, refused };
  }
}
