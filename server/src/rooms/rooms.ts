import { randomUUID } from 'node:crypto';
import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import type { Denial, Hello, Trouble } from '@gridhall/shared/protocol/messages';
import { withNames } from '@gridhall/shared/room/class/sitting/roll';
import { drawCode, parseCode } from '@gridhall/shared/room/code';
import { isHostSeat, openRoom, type Founding } from '@gridhall/shared/room/door';
import type { Member, Room } from '@gridhall/shared/room/state';
import { provenBy } from '../desks/passes';
import { findClass, readRoll } from '../desks/roll';
import { hashOf } from '../desks/secrets';
import { StoreFault, type Claim, type Store } from '../storage/store';
import { Committer } from './committer';
import { arrivalOf, endLapsedPasses, followClass, type Arrival } from './desk-link';
import { Lease } from './lease';
import { LiveRoom } from './live-room';
import { loadRoom, type LoadedRoom, type Unreadable } from './load-room';
import type { Connection, Visit, World } from './ports';
import { Quarantine } from './quarantine';
import { writeCommit } from './records';

/** How long a room stays in memory with nobody in it. */
export const IDLE_MS = 60_000;
const MAX_CODE_ATTEMPTS = 20;

/** Why a room that exists isn't in this process. */
type Absence = Unreadable | 'elsewhere' | 'quarantined';

const QUARANTINED: Denial = { code: 'room-damaged', cause: 'bug' };

interface Resident {
  readonly room: LiveRoom;
  readonly epoch: number;
  cancelEviction(): void;
}

/** Makes rooms, loads them when someone knocks, and lets them go when they are idle. */
export class Rooms {
  readonly #world: World;
  readonly #committer: Committer;
  readonly #residents = new Map<string, Resident>();
  readonly #loading = new Map<string, Promise<LiveRoom | Absence>>();
  readonly #lease: Lease;
  readonly #quarantine: Quarantine;
  #isClosed = false;

  constructor(world: World) {
    this.#world = world;
    this.#committer = new Committer(world);
    this.#quarantine = new Quarantine(world.clock);
    this.#lease = new Lease(world, {
      isBusy: () => this.#residents.size > 0,
      onLost: () => this.#dropAll({ code: 'cannot-save' }),
    });
  }

  /** Registers this process as a node, so that others send it rooms. */
  open(): Promise<void> {
    return this.#lease.hold();
  }

  /** Whether the last write worked, and more are welcome. */
  get isReady(): boolean {
    return this.#lease.isHeld && !this.#lease.isFailing && !this.#isClosed;
  }

  get loadedCount(): number {
    return this.#residents.size;
  }

  /** Makes a room whose host is `seat`, and gives its code. */
  create(seat: string, opening: Omit<Founding, 'seatHash'>): Promise<Result<string, Refusal>> {
    return this.found({ ...opening, seatHash: hashOf(seat) }, (...room) => this.#world.store.create(...room));
  }

  /** The same, where `keep` stores more with the room. */
  async found(founding: Founding, keep: Store['create']): Promise<Result<string, Refusal>> {
    const { clock, random } = this.#world;
    for (let attempt = 0; attempt < MAX_CODE_ATTEMPTS; attempt++) {
      const [code, now] = [drawCode(random), clock.now()];
      const events = openRoom(code, founding, { now, random });
      if (!events.ok) return events;
      if (await keep(randomUUID(), code, writeCommit([{ events: events.value }], now), now))
        return accept(code);
    }
    throw new Error('Found no free room code.');
  }

  /** Null if there is no room to enter just now. The connection has then been told why, and closed. */
  async enter(typedCode: string, hello: Hello, connection: Connection): Promise<Visit | null> {
    const code = parseCode(typedCode) ?? '';
    const room = await this.#find(code, hello);
    if (typeof room === 'string' || !('live' in room)) {
      if (typeof room === 'object') connection.send('denied', room);
      if (room === 'quarantined') connection.send('denied', QUARANTINED);
      if (room === 'unknown') connection.send('denied', { code: 'room-not-found' });
      if (room === 'damaged') connection.send('denied', { code: 'room-damaged' });
      if (room === 'newer') connection.send('denied', { code: 'room-damaged', cause: 'newer-version' });
      if (room === 'outage') connection.send('trouble', { code: 'cannot-save' });
      // If it is elsewhere, the client's next try is forwarded there.
      connection.close();
      return null;
    }
    return room.live.enter(connection, room.knock, hello, room.pass);
  }

  get hasDeskRooms(): boolean {
    return this.#deskRooms().length > 0;
  }

  /** Tells the rooms in memory what their desks have changed, and hangs up on passes that have been ended. */
  async followDesks(): Promise<void> {
    const { database } = this.#world.store;
    for (const [roomId, { room }] of this.#deskRooms()) {
      await followClass(database, roomId, room, room.rollRevision);
      await endLapsedPasses(database, roomId, room);
    }
  }

  /** Has a sitting post its marks as they stand. False if this node can't load it. */
  async checkSitting(roomId: string): Promise<boolean> {
    const room = await this.live(roomId);
    if (!room) return false;
    await followClass(this.#world.store.database, roomId, room, null);
    await this.#committer.flush();
    return true;
  }

  /** A room in this node's memory, loaded if need be. Null if it can't be had here just now. */
  async live(roomId: string): Promise<LiveRoom | null> {
    const room = this.#residents.get(roomId)?.room ?? (await this.#loadOnce(roomId));
    return room instanceof LiveRoom ? room : null;
  }

  #deskRooms(): [string, Resident][] {
    return [...this.#residents].filter(([, { room }]) => room.isSitting || room.passesInUse.length > 0);
  }

  /** A room as it has been committed, for its host alone. */
  async readAsHost(
    typedCode: string,
    seat: string,
  ): Promise<Result<Room, { code: 'room-not-found' | 'room-damaged' | 'host-only' }>> {
    const read = await this.#read(typedCode);
    if (!read.ok) return read;
    const { roomId, room } = read.value;
    if (!isHostSeat(room, await this.#seatHashIn(roomId, seat))) return refuse({ code: 'host-only' });
    const roll = await this.#world.store.database.read((db) => readRoll(db, roomId));
    return accept(typeof roll === 'string' ? room : withNames(room, roll.names));
  }

  /** Who a seat is, as committed. Null if the room or the seat is unknown. */
  async identify(
    typedCode: string,
    seat: string,
  ): Promise<{ roomId: string; room: Room; member: Member } | null> {
    const read = await this.#read(typedCode);
    if (!read.ok) return null;
    const seatHash = await this.#seatHashIn(read.value.roomId, seat);
    const member = read.value.room.members.find((one) => one.seatHash === seatHash && !one.removed);
    return member ? { ...read.value, member } : null;
  }

  async #seatHashIn(roomId: string, seat: string): Promise<string> {
    const hash = hashOf(seat);
    return (await this.#world.store.database.read((db) => provenBy(db, roomId, hash))) ?? hash;
  }

  async #read(
    typedCode: string,
  ): Promise<Result<{ roomId: string; room: Room }, { code: 'room-not-found' | 'room-damaged' }>> {
    const { store } = this.#world;
    const roomId = await store.findRoom(parseCode(typedCode) ?? '');
    if (!roomId) return refuse({ code: 'room-not-found' });
    const loaded = await loadRoom(store, roomId);
    return typeof loaded === 'string'
      ? refuse({ code: 'room-damaged' })
      : accept({ roomId, room: loaded.room });
  }

  /** Decides and commits what the rooms hold, and gives up every room. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#loading.values());
    await this.#committer.flush();
    this.#dropAll();
    this.#quarantine.clear();
    await this.#lease
      .end()
      .catch((error: unknown) => this.#world.log.warn({ err: error }, 'Could not hand over'));
  }

  async #find(
    code: string,
    hello: Hello,
  ): Promise<(Arrival & { live: LiveRoom }) | Absence | 'unknown' | 'outage' | Denial> {
    try {
      const roomId = await this.#world.store.findRoom(code);
      const { database } = this.#world.store;
      if (!roomId) {
        const isClassCode = !hello.mustExist && (await database.read((db) => findClass(db, code)));
        return isClassCode ? { code: 'card-needed', classCode: code } : 'unknown';
      }
      const room = this.#residents.get(roomId)?.room ?? (await this.#loadOnce(roomId));
      if (!(room instanceof LiveRoom)) return room;
      const arrival = await arrivalOf(database, roomId, room, code, hello);
      const isNewcomer = !room.hasSeat(arrival.knock.seatHash);
      // A barred address must learn nothing of a room in which it has no seat.
      for (const formerCode of isNewcomer && !hello.mustExist ? (hello.formerCodes ?? []) : []) {
        if (formerCode !== code && (await this.#world.store.findRoom(formerCode)) === roomId)
          return { code: 'seated-before', formerCode };
      }
      return { ...arrival, live: room };
    } catch (error) {
      if (!(error instanceof StoreFault)) throw error;
      this.#world.log.warn({ err: error }, 'Could not load a room');
      this.#lease.isFailing = true;
      return 'outage';
    }
  }

  #loadOnce(roomId: string): Promise<LiveRoom | Absence> {
    const loading =
      this.#loading.get(roomId) ?? this.#load(roomId).finally(() => this.#loading.delete(roomId));
    this.#loading.set(roomId, loading);
    return loading;
  }

  async #load(roomId: string): Promise<LiveRoom | Absence> {
    if (this.#isClosed) return 'elsewhere';
    if (this.#quarantine.holds(roomId)) return 'quarantined';
    const { clock, log, store } = this.#world;
    await this.#lease.hold();
    const { term } = this.#lease;
    const claim = await store.claim(roomId, clock.now());
    if (!claim) return 'elsewhere';
    const loaded = await loadRoom(store, roomId, claim.version);
    if (term !== this.#lease.term) return 'elsewhere';
    if (typeof loaded === 'string') {
      // A new owner's commits would look like damage too.
      if (!(await store.renew(clock.now()))) return 'elsewhere';
      log.error(
        { room: roomId },
        loaded === 'newer' ? 'A room is from a newer version' : 'A room’s log is damaged',
      );
      await store.release(roomId, claim.epoch, claim.aliveAt);
      return loaded;
    }
    log.info({ room: roomId, epoch: claim.epoch }, 'Loaded a room');
    return this.#open(roomId, claim, loaded);
  }

  #open(roomId: string, claim: Claim, loaded: LoadedRoom): LiveRoom | Absence {
    const onBug = (error: unknown): Denial | null => this.#dropForBug(roomId, claim.epoch, error);
    let room: LiveRoom;
    try {
      room = new LiveRoom(this.#world, this.#committer, {
        roomId,
        claim,
        loaded,
        onEmpty: () => this.#evictWhenIdle(roomId),
        onGone: () => this.#forget(roomId),
        onBug,
      });
    } catch (error) {
      return onBug(error) ? 'quarantined' : 'elsewhere';
    }
    this.#residents.set(roomId, { room, epoch: claim.epoch, cancelEviction: () => undefined });
    // Whoever caused the load may be turned away.
    this.#evictWhenIdle(roomId);
    return room;
  }

  #evictWhenIdle(roomId: string): void {
    const resident = this.#residents.get(roomId);
    if (!resident) return;
    resident.cancelEviction();
    resident.cancelEviction = this.#world.clock.after(IDLE_MS, () => {
      void this.#committer.flush().then(async () => {
        if (this.#residents.get(roomId) === resident && resident.room.isEmpty) await this.#evict(roomId);
      });
    });
  }

  async #evict(roomId: string): Promise<void> {
    const resident = this.#residents.get(roomId);
    if (!resident) return;
    this.#forget(roomId);
    resident.room.shut();
    this.#world.log.info({ room: roomId }, 'Let an idle room go');
    await this.#release(roomId, resident.epoch);
  }

  /** Gives what to tell the room's people if it is to stay shut, and null if it will just load again. */
  #dropForBug(roomId: string, epoch: number, error: unknown): Denial | null {
    this.#forget(roomId);
    this.#quarantine.noteBug(roomId);
    const isShut = this.#quarantine.holds(roomId);
    const outcome = isShut ? 'it stays shut for a minute' : 'it will load again';
    this.#world.log.error({ err: error, room: roomId }, `A room met a bug; ${outcome}`);
    if (isShut) void this.#release(roomId, epoch);
    return isShut ? QUARANTINED : null;
  }

  async #release(roomId: string, epoch: number): Promise<void> {
    const { clock, log, store } = this.#world;
    await store.release(roomId, epoch, clock.now()).catch((error: unknown) => {
      log.warn({ err: error, room: roomId }, 'Could not release a room');
    });
  }

  #forget(roomId: string): void {
    this.#residents.get(roomId)?.cancelEviction();
    this.#residents.delete(roomId);
  }

  #dropAll(trouble?: Trouble): void {
    for (const [roomId, { room }] of this.#residents) {
      this.#forget(roomId);
      room.shut(trouble);
    }
  }
}
