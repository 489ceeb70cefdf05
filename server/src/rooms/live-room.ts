import { MEGABYTE } from '@gridhall/shared/formats/file';
import type { Denial, Hello, NumberedCommand, Trouble } from '@gridhall/shared/protocol/messages';
import { tablesInUse } from '@gridhall/shared/room/class/state';
import type { AnyRefusal } from '@gridhall/shared/room/commands';
import { decideRoom } from '@gridhall/shared/room/decide';
import { admit, type Knock } from '@gridhall/shared/room/door';
import { evolveRoom, type RoomEvent } from '@gridhall/shared/room/events';
import { attendance, meetDeadline, notify, wake, type Moment } from '@gridhall/shared/room/notices';
import type { Room } from '@gridhall/shared/room/state';
import { StoreFault, type Claim } from '../storage/store';
import { Audience, type Guest } from './audience';
import type { Batch, Committer, Writer } from './committer';
import { Errands } from './errands';
import { Inbox } from './inbox';
import { writeCommit, writeSnapshot, type Entry } from './ledger';
import type { Connection, Visit, World } from './ports';
import type { Recalled } from './recall';
import type { Receipt, Streams } from './streams';

const ENTRIES_PER_SNAPSHOT = 500;
/** A large room's snapshots are further apart, so that each entry's share of their cost stays the same. */
const SNAPSHOT_CHARACTERS_PER_ENTRY = 25;

export interface Tenancy extends Recalled {
  readonly roomId: string;
  readonly claim: Claim;
  /** Called when the last connection has gone. */
  onEmpty(): void;
  /** Called when the room has been deleted, or the copy in memory can no longer be trusted. */
  onGone(): void;
  /** Called in place of `onGone` when a bug has stopped the room. Gives what to tell its people, if anything. */
  onBug(error: unknown): Denial | null;
}

/**
 * A room in memory, and the one authority on it. It decides in order, running ahead of the
 * store; its audience hears of a decision only when that has been committed.
 */
export class LiveRoom implements Writer {
  readonly #world: World;
  readonly #committer: Committer;
  readonly #tenancy: Tenancy;
  readonly #audience: Audience;
  readonly #errands: Errands;
  readonly #inbox: Inbox;
  readonly #streams: Streams;
  readonly #toldOfBug = new WeakSet<Guest>();
  readonly #guests = new Set<Guest>();
  #room: Room;
  #version: number;
  #storedCode: string;
  #storedSize: number;
  #untilSnapshot: number;
  readonly #entries: Entry[] = [];
  readonly #afterCommit: (() => void)[] = [];
  #isShut = false;

  constructor(world: World, committer: Committer, tenancy: Tenancy) {
    this.#world = world;
    this.#committer = committer;
    this.#tenancy = tenancy;
    this.#room = tenancy.ledger.room;
    this.#streams = tenancy.ledger.streams;
    this.#storedCode = this.#room.code;
    this.#version = tenancy.claim.version;
    this.#storedSize = tenancy.claim.size;
    this.#untilSnapshot = ENTRIES_PER_SNAPSHOT - tenancy.replayed;
    this.#audience = new Audience(tenancy.ledger);
    this.#inbox = new Inbox(world.clock);
    this.#errands = new Errands(world, {
      roomId: tenancy.roomId,
      room: () => this.#room,
      beforeCommit: (work) => this.#beforeCommit(work),
      meet: (deadline) => this.#recordSafely((moment) => meetDeadline(this.#room, deadline, moment)),
      notify: (table, notice) => this.#recordSafely((moment) => notify(this.#room, table, notice, moment)),
      reportProgress: (table, fraction) => this.#audience.reportProgress(table, fraction),
    });
    const moment = this.#nextMoment();
    this.#record(wake(this.#room, Math.max(0, moment.now - tenancy.claim.aliveAt), moment));
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0;
  }

  hasSeat(seatHash: string): boolean {
    return this.#room.members.some((member) => member.seatHash === seatHash);
  }

  /** Null if the visitor is turned away. */
  enter(connection: Connection, knock: Knock, hello: Hello): Visit | null {
    try {
      if (!this.#isShut) return this.#seat(connection, knock, hello);
    } catch (error) {
      const denial = this.#breakDown(error);
      if (denial) connection.send('denied', denial);
    }
    connection.close();
    return null;
  }

  #seat(connection: Connection, knock: Knock, { streams, heard = {} }: Hello): Visit | null {
    const moment = this.#nextMoment();
    const admission = admit(this.#room, knock, moment);
    if (!admission.ok) {
      this.#whenCommitted(() => {
        connection.send('denied', admission.refusal);
        connection.close();
      });
      return null;
    }
    const { member, events } = admission.value;
    const guest: Guest = {
      connection,
      member,
      seatHash: knock.seatHash,
      streams: new Map(
        streams.map((stream) => [stream, Object.hasOwn(heard, stream) ? (heard[stream] ?? 0) : 0]),
      ),
    };
    this.#record(events);
    this.#guests.add(guest);
    this.#whenCommitted(() => {
      if (this.#guests.has(guest)) this.#audience.welcome(guest, this.#world.clock.now(), this.#world.build);
    });
    return {
      beforeCommit: (work) => this.#beforeCommit(work),
      command: (command) => this.#command(guest, command),
      presence: (presence) => this.#guard(() => this.#audience.relay(guest, presence)),
      leave: () => this.#leave(guest),
    };
  }

  /** Stops deciding and hangs up. Clients reconnect, and resend whatever they have not seen confirmed. */
  shut(trouble?: Trouble): void {
    this.#isShut = true;
    this.#errands.stop();
    const guests = [...this.#guests];
    this.#guests.clear();
    for (const { connection } of guests) {
      if (trouble) connection.send('trouble', trouble);
      connection.close();
    }
  }

  takeBatch(): Batch | null {
    this.#inbox.catchUp();
    if (this.#isShut) return null;
    const room = this.#room;
    const entries = this.#entries.splice(0);
    const afterCommit = this.#afterCommit.splice(0);
    let append: Batch['append'];
    try {
      append = this.#appendOf(entries.filter(isWorthStoring));
    } catch (error) {
      this.#breakDown(error);
      return null;
    }
    return {
      append,
      failed: (reason) => this.#lose(reason),
      committed: () => {
        if (this.#isShut) return;
        if (room.deleted) return this.#farewell();
        this.#guard(() => {
          this.#audience.publish(room, entries, this.#world.clock.now());
          for (const action of afterCommit) action();
          this.#errands.review();
        });
      },
    };
  }

  #appendOf(entries: readonly Entry[]): Batch['append'] {
    if (entries.length === 0) return null;
    const commit = writeCommit(entries, this.#world.clock.now());
    this.#storedSize += commit.length;
    this.#untilSnapshot -= entries.length;
    const snapshot =
      this.#untilSnapshot > 0 ? null : writeSnapshot({ room: this.#room, streams: this.#streams });
    if (snapshot)
      this.#untilSnapshot = Math.max(ENTRIES_PER_SNAPSHOT, snapshot.length / SNAPSHOT_CHARACTERS_PER_ENTRY);
    return {
      roomId: this.#tenancy.roomId,
      epoch: this.#tenancy.claim.epoch,
      version: this.#version++,
      commit,
      snapshot,
      ...(this.#room.code !== this.#storedCode && { code: (this.#storedCode = this.#room.code) }),
      ...(this.#room.deleted && { erases: true }),
    };
  }

  #command(guest: Guest, { stream, number, command }: NumberedCommand): void {
    const moment = this.#nextMoment();
    if (!this.#guests.has(guest)) return;
    if (!guest.streams.has(stream)) guest.streams.set(stream, 0);
    // A connection delivers in order or dies, and a client resends from the start, so a gap is never a lost command.
    if (number <= this.#streams.reached(guest.member, stream)) {
      return this.#whenCommitted(() => this.#audience.acknowledge(guest, this.#world.clock.now()));
    }
    const receipt: Receipt = { member: guest.member, stream, number };
    try {
      const decision = decideRoom(this.#room, guest.member, command, moment);
      const room = decision.ok ? decision.value.reduce(evolveRoom, this.#room) : this.#room;
      const refusal = this.#limitBrokenBy(room) ?? (decision.ok ? null : (decision.refusal as AnyRefusal));
      if (refusal) this.#record([], { ...receipt, refusal });
      else if (decision.ok) this.#record(decision.value, receipt, room);
    } catch (error) {
      this.#logBug(error);
      this.#record([], { ...receipt, refusal: { code: 'server-error' } });
    }
  }

  #limitBrokenBy(next: Room): AnyRefusal | null {
    const { limits, meter } = this.#world;
    if (this.#storedSize >= limits['room-megabytes'] * MEGABYTE && !next.deleted) {
      meter.limitHit('room-megabytes');
      return { code: 'room-too-large', megabytes: limits['room-megabytes'] };
    }
    if (next.tables.length === this.#room.tables.length || tablesInUse(next) <= limits.tables) return null;
    meter.limitHit('tables');
    return { code: 'too-many-tables', max: limits.tables };
  }

  #leave(guest: Guest): void {
    this.#inbox.catchUp();
    if (!this.#guests.delete(guest)) return;
    this.#audience.dismiss(guest);
    const { member } = guest;
    // A replaced socket can close long after its successor has opened.
    const hasAnother = [...this.#guests].some((other) => other.member === member);
    if (!hasAnother && this.#room.members[member]?.present) {
      this.#recordSafely((moment) => attendance(this.#room, { type: 'left', member }, moment));
    }
    if (this.isEmpty) this.#tenancy.onEmpty();
  }

  /** False if a rule threw. */
  #recordSafely(decide: (moment: Moment) => RoomEvent[]): boolean {
    const moment = this.#nextMoment();
    try {
      this.#record(decide(moment));
      return true;
    } catch (error) {
      this.#logBug(error);
      // A deadline that fails is tried again each second, and once is enough to be told.
      for (const guest of this.#guests) {
        if (!this.#toldOfBug.has(guest)) guest.connection.send('bug', null);
        this.#toldOfBug.add(guest);
      }
      return false;
    }
  }

  /** All or nothing: if an event throws, the room is as it was. */
  #record(
    events: readonly RoomEvent[],
    receipt?: Receipt,
    after = events.reduce(evolveRoom, this.#room),
  ): void {
    if (events.length === 0 && !receipt) return;
    this.#room = after;
    if (receipt) this.#streams.note(receipt);
    this.#entries.push(receipt ? { events, receipt } : { events });
    this.#committer.request(this);
  }

  #beforeCommit(work: (now: number) => void): void {
    const now = this.#world.clock.now();
    this.#inbox.hold((arrivedAt) => this.#guard(() => work(arrivedAt)), now);
    this.#committer.requestForMessage(this, now);
  }

  #whenCommitted(action: () => void): void {
    this.#afterCommit.push(action);
    this.#committer.request(this);
  }

  /** Asked for before the room is read, since messages that came earlier may change it first. */
  #nextMoment(): Moment {
    return { now: this.#inbox.catchUp(), random: this.#world.random };
  }

  #logBug(error: unknown): void {
    this.#world.log.error({ err: error, room: this.#tenancy.roomId }, 'A rule threw; the room is unchanged');
  }

  #farewell(): void {
    for (const { connection } of this.#guests) connection.send('denied', { code: 'room-deleted' });
    this.#tenancy.onGone();
    this.shut();
  }

  /** For work that can't just be refused or skipped if it meets a bug. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#breakDown(error);
    }
  }

  #breakDown(error: unknown): Denial | null {
    if (this.#isShut) return null;
    const denial = this.#tenancy.onBug(error);
    if (denial) for (const { connection } of this.#guests) connection.send('denied', denial);
    this.shut();
    return denial;
  }

  #lose(reason: unknown): void {
    if (this.#isShut) return;
    const isOutage = reason instanceof StoreFault;
    const details = { err: reason, room: this.#tenancy.roomId };
    this.#world.log[isOutage ? 'warn' : 'error'](details, 'Dropped a room; it will load again');
    this.#tenancy.onGone();
    this.shut(isOutage ? { code: 'cannot-save' } : undefined);
  }
}

/** A full room would go on growing by its own refusals. If one is forgotten, the resend is refused again. */
function isWorthStoring({ receipt }: Entry): boolean {
  return receipt?.refusal?.code !== 'room-too-large';
}
