import type { MemberId } from '@gridhall/shared/activities/activity';
import { itemAt } from '@gridhall/shared/core/lists';
import { MEGABYTE } from '@gridhall/shared/formats/file';
import type { Denial, Hello, NumberedCommand, Trouble } from '@gridhall/shared/protocol/messages';
import { advance } from '@gridhall/shared/room/advance';
import { takeRoll } from '@gridhall/shared/room/class/sitting/roll';
import type { Roll } from '@gridhall/shared/room/class/sitting/state';
import type { AnyRefusal, RoomCommand } from '@gridhall/shared/room/commands';
import { decideRoom } from '@gridhall/shared/room/decide';
import { admit, type Knock } from '@gridhall/shared/room/door';
import type { RoomEvent } from '@gridhall/shared/room/events';
import type { Moment } from '@gridhall/shared/room/context';
import { attendance, deadlinesOf, meetDeadline, notify, wake } from '@gridhall/shared/room/notices';
import type { Room } from '@gridhall/shared/room/state';
import { StoreFault, type Claim } from '../storage/store';
import { Agenda } from './agenda';
import { Audience } from './audience';
import type { Batch, Committer, Writer } from './committer';
import { DeadlineTimer } from './deadline-timer';
import type { LoadedRoom } from './load-room';
import { Mailbox } from './mailbox';
import type { Connection, Visit, World } from './ports';
import { RoomJobs } from './room-jobs';
import { RoomLog } from './room-log';
import type { Receipt } from './streams';
import type { Guest } from './watchers';

export interface LiveRoomOptions {
  readonly roomId: string;
  readonly claim: Claim;
  readonly loaded: LoadedRoom;
  /** Called when the last connection has gone. */
  onEmpty(): void;
  /** Called when the room has been deleted, or the copy in memory can no longer be trusted. */
  onGone(): void;
  /** Called in place of `onGone` when a bug has stopped the room. Gives what to tell its people, if anything. */
  onBug(error: unknown): Denial | null;
}

/**
 * A room in memory, and the one authority on it. On each tick it decides what is in its mailbox, and hands that
 * to the committer. Its audience hears of a decision only when that has been committed.
 */
export class LiveRoom implements Writer {
  readonly #world: World;
  readonly #committer: Committer;
  readonly #options: LiveRoomOptions;
  readonly #mailbox: Mailbox;
  readonly #log: RoomLog;
  readonly #audience: Audience;
  readonly #agenda = new Agenda();
  readonly #timer: DeadlineTimer;
  readonly #jobs: RoomJobs;
  /** Each open connection, with its guest once it has been seated. */
  readonly #visitors = new Map<Connection, Guest | null>();
  /** The hash of the pass that each connection came in on, for those that did. */
  readonly #passes = new Map<Connection, string>();
  readonly #toldOfBug = new WeakSet<Connection>();
  readonly #afterCommit: (() => void)[] = [];
  /** How to answer each `act` that is waiting, should the room be shut first. */
  readonly #acting = new Set<(answer: 'shut') => void>();
  #room: Room;
  #isShut = false;
  /** Of the last roll that this copy has taken. */
  #rollRevision: number | null = null;

  constructor(world: World, committer: Committer, options: LiveRoomOptions) {
    const { roomId, claim, loaded } = options;
    this.#world = world;
    this.#committer = committer;
    this.#options = options;
    this.#room = loaded.room;
    this.#mailbox = new Mailbox({ now: () => world.clock.now(), stopwatch: world.stopwatch });
    this.#log = new RoomLog(roomId, claim, loaded);
    this.#audience = new Audience(loaded);
    this.#timer = new DeadlineTimer(world.clock, () =>
      this.#post(null, (moment) => this.#meetDeadlines(moment)),
    );
    this.#jobs = new RoomJobs(world, roomId, {
      onProgress: (table, fraction) => this.#audience.reportProgress(table, fraction),
      onEnd: (table, take) =>
        this.#post(null, (moment) => {
          const notice = take();
          if (!notice || this.#tryToRecord(() => notify(this.#room, table, notice, moment))) return;
          // A result that can't be taken in is a failure too, or the table would wait for it for ever.
          if (notice.type === 'job-done')
            this.#tryToRecord(() => notify(this.#room, table, { type: 'job-failed', id: notice.id }, moment));
        }),
    });
    this.#post(null, (moment) =>
      this.#record(wake(this.#room, Math.max(0, moment.now - claim.aliveAt), moment)),
    );
  }

  get isEmpty(): boolean {
    return this.#visitors.size === 0;
  }

  get committed(): Room {
    return this.#audience.room;
  }

  get isSitting(): boolean {
    return this.#room.classroom?.sitting !== undefined;
  }

  get rollRevision(): number | null {
    return this.#rollRevision;
  }

  get passesInUse(): string[] {
    return [...this.#passes.values()];
  }

  takeRoll(roll: Roll): void {
    if (roll.revision < (this.#rollRevision ?? 0)) return;
    this.#rollRevision = roll.revision;
    this.#post(null, (moment) => {
      this.#audience.names = roll.names;
      this.#tryToRecord(() => takeRoll(this.#room, roll, moment));
    });
  }

  /** Hangs up on whoever came in on these passes. */
  endPasses(hashes: readonly string[]): void {
    for (const [connection, hash] of this.#passes) if (hashes.includes(hash)) connection.close();
  }

  hasSeat(seatHash: string): boolean {
    return this.#room.members.some((member) => member.seatHash === seatHash);
  }

  /** Null if the room has just been shut. If the visitor is turned away, their connection is told so and closed. */
  enter(connection: Connection, knock: Knock, hello: Hello, pass?: string): Visit | null {
    if (this.#isShut) {
      connection.close();
      return null;
    }
    this.#visitors.set(connection, null);
    if (pass) this.#passes.set(connection, pass);
    this.#post(connection, (moment) => this.#seat(connection, knock, hello, moment));
    return {
      command: (command) => this.#post(connection, (moment) => this.#decide(connection, command, moment)),
      hangUp: (trouble) => this.#post(connection, () => hangUpOn(connection, trouble)),
      leave: () => this.#post(connection, (moment) => this.#leave(connection, moment)),
      // It changes nothing in the room, so it needn't wait for the tick.
      presence: (presence) => {
        const guest = this.#visitors.get(connection);
        if (guest) this.#guard(() => this.#audience.relay(guest, presence));
      },
    };
  }

  /** For a member's command that came by no connection. It resolves once that has been committed, or refused. */
  act(member: MemberId, command: RoomCommand): Promise<AnyRefusal | 'shut' | null> {
    return new Promise((resolve) => {
      if (this.#isShut) return resolve('shut');
      this.#acting.add(resolve);
      this.#post(null, (moment) => {
        const refusal = this.#carryOut(member, command, moment);
        // Marks are posted when someone leaves, which one who is not here never will.
        if (!this.#room.members[member]?.present) this.#log.checkMarks();
        this.#afterCommit.push(() => {
          this.#acting.delete(resolve);
          resolve(refusal);
        });
      });
    });
  }

  /** Stops deciding and hangs up. Clients reconnect, and resend whatever they have not seen confirmed. */
  shut(trouble?: Trouble): void {
    this.#isShut = true;
    this.#timer.set(null);
    this.#jobs.keep([]);
    for (const answer of this.#acting) answer('shut');
    const connections = [...this.#visitors.keys()];
    this.#visitors.clear();
    for (const connection of connections) hangUpOn(connection, trouble);
  }

  sayDeleted(): void {
    if (this.#isShut) return;
    for (const connection of this.#visitors.keys()) connection.send('denied', { code: 'room-deleted' });
    this.#options.onGone();
    this.shut();
  }

  /** The room's tick. */
  takeBatch(): Batch | null {
    const isDrained = this.#mailbox.drain();
    const room = this.#room;
    const taken = this.#guard(() => this.#log.take(room, this.#world.clock.now()));
    if (!taken) return null;
    const afterCommit = this.#afterCommit.splice(0);
    return {
      append: taken.append,
      failed: (reason) => this.#dropForFault(reason),
      committed: () =>
        this.#guard(() => {
          if (room.deleted) return this.sayDeleted();
          this.#audience.publish(room, taken.entries, this.#world.clock.now());
          for (const action of afterCommit) action();
          this.#timer.set(this.#agenda.nextDeadline(room));
          this.#jobs.keep(this.#agenda.jobsOwed(room));
          if (!this.#mailbox.isEmpty) this.#committer.request(this, !isDrained);
        }),
    };
  }

  #post(sender: Connection | null, decide: (moment: Moment) => void): void {
    if (this.#isShut) return;
    this.#mailbox.post(sender, (now) => this.#guard(() => decide({ now, random: this.#world.random })));
    this.#committer.request(this);
  }

  #seat(connection: Connection, knock: Knock, hello: Hello, moment: Moment): void {
    const { streams, heard = {}, compact: isCompact = false, fewMembers: wantsFewMembers = false } = hello;
    const admission = admit(this.#room, knock, moment);
    if (!admission.ok) {
      this.#afterCommit.push(() => {
        connection.send('denied', admission.refusal);
        connection.close();
      });
      return;
    }
    const { member, events } = admission.value;
    const told = streams.map(
      (stream) => [stream, Object.hasOwn(heard, stream) ? (heard[stream] ?? 0) : 0] as const,
    );
    const guest: Guest = {
      connection,
      member,
      seatHash: knock.seatHash,
      streams: new Map(told),
      firstStream: streams[0],
      isCompact,
      wantsFewMembers,
    };
    this.#record(events);
    this.#visitors.set(connection, guest);
    this.#afterCommit.push(() => {
      if (this.#visitors.has(connection))
        this.#audience.welcome(guest, this.#world.clock.now(), this.#world.build);
    });
  }

  #decide(connection: Connection, numbered: NumberedCommand, moment: Moment): void {
    const guest = this.#visitors.get(connection);
    if (!guest || !connection.isOpen) return;
    const { stream, number, command } = numbered;
    if (!guest.streams.has(stream)) guest.streams.set(stream, 0);
    // A connection delivers in order or dies, and a client resends from the start, so a gap is never a lost command.
    if (number <= this.#log.streams.reached(guest.member, stream)) {
      this.#afterCommit.push(() => this.#audience.acknowledge(guest, this.#world.clock.now()));
      return;
    }
    this.#carryOut(guest.member, command, moment, { member: guest.member, stream, number });
  }

  #carryOut(member: MemberId, command: unknown, moment: Moment, receipt?: Receipt): AnyRefusal | null {
    let refusal: AnyRefusal | null;
    try {
      const decision = decideRoom(this.#room, member, command, moment);
      const { room, events } = advance(this.#room, decision.ok ? decision.value : []);
      refusal = this.#limitBrokenBy(room) ?? (decision.ok ? null : (decision.refusal as AnyRefusal));
      if (!refusal) {
        this.#room = room;
        this.#log.add(events, receipt);
        this.#keepTextIn(command as RoomCommand, member);
        return null;
      }
    } catch (error) {
      this.#logBug(error);
      refusal = { code: 'server-error' };
    }
    this.#log.add([], receipt && { ...receipt, refusal });
    return refusal;
  }

  #keepTextIn(command: RoomCommand, member: MemberId): void {
    if (command.type !== 'keep-text') return;
    const { seatHash } = itemAt(this.#room.members, member);
    this.#log.keepText({ member, seatHash, name: command.name, text: command.text });
  }

  #limitBrokenBy(next: Room): AnyRefusal | null {
    const { limits, meter } = this.#world;
    if (this.#log.size >= limits['room-megabytes'] * MEGABYTE && !next.deleted) {
      meter.limitHit('room-megabytes');
      return { code: 'room-too-large', megabytes: limits['room-megabytes'] };
    }
    if (next.tablesOpened === this.#room.tablesOpened || next.tables.length <= limits.tables) return null;
    meter.limitHit('tables');
    return { code: 'too-many-tables', max: limits.tables };
  }

  #leave(connection: Connection, moment: Moment): void {
    const guest = this.#visitors.get(connection);
    this.#passes.delete(connection);
    if (!this.#visitors.delete(connection)) return;
    if (guest) {
      const { member } = guest;
      this.#audience.dismiss(guest);
      // A replaced socket can close long after its successor has opened.
      const hasAnother = [...this.#visitors.values()].some((other) => other?.member === member);
      if (!hasAnother && this.#room.members[member]?.present)
        this.#tryToRecord(() => attendance(this.#room, { type: 'left', member }, moment));
    }
    if (this.isEmpty) this.#options.onEmpty();
  }

  #meetDeadlines(moment: Moment): void {
    const before = this.#room;
    const due = deadlinesOf(before).filter(({ at }) => at <= moment.now);
    for (const deadline of due) this.#tryToRecord(() => meetDeadline(this.#room, deadline, moment));
    this.#timer.noteUnmet(this.#room === before ? (due[0]?.at ?? null) : null);
  }

  /** False if a rule threw, in which case the room is as it was, and stays open. */
  #tryToRecord(decide: () => RoomEvent[]): boolean {
    try {
      this.#record(decide());
      return true;
    } catch (error) {
      this.#logBug(error);
      // A deadline that fails is tried again each second, and once is enough to be told.
      for (const connection of this.#visitors.keys()) {
        if (!this.#toldOfBug.has(connection)) connection.send('bug', null);
        this.#toldOfBug.add(connection);
      }
      return false;
    }
  }

  #record(decided: readonly RoomEvent[]): void {
    const { room, events } = advance(this.#room, decided);
    this.#room = room;
    this.#log.add(events);
  }

  #logBug(error: unknown): void {
    this.#world.log.error({ err: error, room: this.#options.roomId }, 'A rule threw; the room is unchanged');
  }

  /** Does some work unless the room is shut, and shuts it if the work throws. */
  #guard<Value>(work: () => Value): Value | undefined {
    if (this.#isShut) return undefined;
    try {
      return work();
    } catch (error) {
      const denial = this.#options.onBug(error);
      if (denial) for (const connection of this.#visitors.keys()) connection.send('denied', denial);
      this.shut();
      return undefined;
    }
  }

  #dropForFault(reason: unknown): void {
    if (this.#isShut) return;
    const isOutage = reason instanceof StoreFault;
    const details = { err: reason, room: this.#options.roomId };
    this.#world.log[isOutage ? 'warn' : 'error'](details, 'Dropped a room; it will load again');
    this.#options.onGone();
    this.shut(isOutage ? { code: 'cannot-save' } : undefined);
  }
}

function hangUpOn(connection: Connection, trouble?: Trouble): void {
  if (trouble) connection.send('trouble', trouble);
  connection.close();
}
