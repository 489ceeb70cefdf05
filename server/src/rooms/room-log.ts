import { itemAt } from '@gridhall/shared/core/lists';
import type { RoomEvent } from '@gridhall/shared/room/events';
import type { Room } from '@gridhall/shared/room/state';
import type { Append, Author, Claim, TextChanges } from '../storage/store';
import type { LoadedRoom } from './load-room';
import { MarkPosts } from './mark-posts';
import { writeCommit, writeSnapshot, type LogEntry } from './records';
import type { Receipt, Streams } from './streams';

const ENTRIES_PER_SNAPSHOT = 500;
/** A large room's snapshots are further apart, so that each entry's share of their cost stays the same. */
const SNAPSHOT_CHARACTERS_PER_ENTRY = 25;

/** What a room has decided and not yet stored, and where its log has got to. */
export class RoomLog {
  readonly streams: Streams;
  /** The length of all its commits. */
  size: number;

  readonly #roomId: string;
  readonly #epoch: number;
  readonly #entries: LogEntry[] = [];
  readonly #markPosts = new MarkPosts();
  /** By member and name. */
  readonly #texts = new Map<string, TextChanges['kept'][number]>();
  #version: number;
  #storedCode: string;
  #untilSnapshot: number;
  #hasStatedVersions = false;

  constructor(roomId: string, claim: Claim, { room, streams, replayed }: LoadedRoom) {
    this.streams = streams;
    this.size = claim.size;
    this.#roomId = roomId;
    this.#epoch = claim.epoch;
    this.#version = claim.version;
    this.#storedCode = room.code;
    this.#untilSnapshot = ENTRIES_PER_SNAPSHOT - replayed;
  }

  add(events: readonly RoomEvent[], receipt?: Receipt): void {
    if (receipt) this.streams.note(receipt);
    if (receipt || events.length > 0) this.#entries.push(receipt ? { events, receipt } : { events });
  }

  /** Has the next commit post a sitting's marks, whatever is in it. */
  checkMarks(): void {
    this.#markPosts.isDue = true;
  }

  keepText(text: TextChanges['kept'][number]): void {
    this.#texts.set(`${text.member} ${text.name}`, text);
  }

  /** The entries since the last call, and the write that stores them. `room` is the state after them. */
  take(room: Room, now: number): { entries: readonly LogEntry[]; append: Append | null } {
    const entries = this.#entries.splice(0);
    const stored = entries.filter(isWorthStoring);
    return {
      entries,
      append: stored.length + this.#texts.size > 0 ? this.#appendOf(stored, room, now) : null,
    };
  }

  #appendOf(entries: readonly LogEntry[], room: Room, now: number): Append {
    const commit = writeCommit(entries, now, { statesVersions: !this.#hasStatedVersions });
    this.#hasStatedVersions = true;
    this.size += commit.length;
    this.#untilSnapshot -= entries.length;
    const snapshot = this.#untilSnapshot > 0 ? null : writeSnapshot({ room, streams: this.streams });
    if (snapshot)
      this.#untilSnapshot = Math.max(ENTRIES_PER_SNAPSHOT, snapshot.length / SNAPSHOT_CHARACTERS_PER_ENTRY);
    const outbox = this.#markPosts.postFor(room, entries, now);
    const texts = this.#takeTexts(entries, room);
    return {
      roomId: this.#roomId,
      epoch: this.#epoch,
      version: this.#version++,
      commit,
      snapshot,
      ...(room.code !== this.#storedCode && { code: (this.#storedCode = room.code) }),
      ...(outbox && { outbox }),
      ...(texts && { texts }),
      ...(room.deleted && { erases: true }),
    };
  }

  #takeTexts(entries: readonly LogEntry[], { members }: Room): TextChanges | null {
    const gone: Author[] = [];
    for (const { events } of entries) {
      for (const event of events) {
        if (event.type !== 'removed' && event.type !== 'seats-cleared') continue;
        for (const member of event.type === 'seats-cleared' ? event.members : [event.member]) {
          const { seatHash, wasMoved } = itemAt(members, member);
          if (!wasMoved) gone.push({ member, seatHash });
        }
      }
    }
    if (gone.length + this.#texts.size === 0) return null;
    const kept = [...this.#texts.values()];
    this.#texts.clear();
    return { kept, gone };
  }
}

/** A full room would go on growing by its own refusals. If one is forgotten, the resend is refused again. */
function isWorthStoring({ receipt }: LogEntry): boolean {
  return receipt?.refusal?.code !== 'room-too-large';
}
