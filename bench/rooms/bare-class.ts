import { pino } from 'pino';
import { DEFAULT_LIMITS } from '../../server/src/limits';
import { NO_METER } from '../../server/src/meter';
import type { LiveRoom } from '../../server/src/rooms/live-room';
import type { Connection, Visit } from '../../server/src/rooms/ports';
import { Rooms } from '../../server/src/rooms/rooms';
import { openStore } from '../../server/src/storage/sql-store';
import { openSqlite } from '../../server/src/storage/sqlite';
import { rulesOf } from '../../shared/src/activities/rules';
import { itemAt } from '../../shared/src/core/lists';
import { seededRandom } from '../../shared/src/core/seeded';
import type { ClassCommand } from '../../shared/src/room/class/commands';
import type { Lesson } from '../../shared/src/room/class/lessons/lesson';
import type { RoomCommand } from '../../shared/src/room/commands';
import { jobsAt } from '../../shared/src/room/notices';
import { tableOf, type Room } from '../../shared/src/room/state';
import { StillClock } from './still-clock';

const TEACHER = 0;

const seatOf = (member: number): string => `seat-of-member-number-${member}`;
const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/**
 * A class in the server's own rooms, with no sockets and no disk, which would hide what the rest costs. Each command
 * has a commit of its own. Time passes only when told to.
 */
export class BareClass {
  readonly #seats: { readonly visit: Visit; sent: number }[] = [];
  #onMessage = (): void => undefined;

  private constructor(
    private readonly rooms: Rooms,
    private readonly live: LiveRoom,
    private readonly code: string,
    readonly time: StillClock,
  ) {}

  static async open(lesson: Lesson, pupils: number): Promise<BareClass> {
    const time = new StillClock();
    const store = await openStore(openSqlite(':memory:', 'serve'));
    store.append = (appends) => Promise.resolve(appends.map(() => true));
    const rooms = new Rooms({
      store,
      clock: time,
      stopwatch: () => 0,
      random: seededRandom('bare'),
      runJob: ({ activity, input }) => Promise.resolve(rulesOf(activity).work?.(input, () => undefined)),
      log: pino({ level: 'warn' }),
      meter: NO_METER,
      limits: DEFAULT_LIMITS,
      contact: { address: '', secret: '' },
      build: '',
    });
    const code = await rooms.create(seatOf(TEACHER), { activity: 'class', setup: { lesson } });
    const live = code.ok && (await rooms.live((await store.findRoom(code.value)) ?? ''));
    if (!live) throw new Error(`No class was made: ${JSON.stringify(code)}`);
    const opened = new BareClass(rooms, live, code.value, time);
    for (let member = TEACHER; member <= pupils; member++) await opened.#join({});
    return opened;
  }

  get room(): Room {
    return this.live.committed;
  }

  addProjector(): Promise<void> {
    return this.#join({ sponsor: seatOf(TEACHER) });
  }

  /** It resolves once everyone has been told, and throws if the command changed nothing. */
  async send(member: number, command: RoomCommand): Promise<void> {
    const [seat, before] = [itemAt(this.#seats, member), this.room];
    seat.visit.command({ stream: 'own', number: ++seat.sent, command });
    await this.#heard();
    if (this.room === before) throw new Error(`Refused: ${JSON.stringify(command)}`);
  }

  teach(command: ClassCommand): Promise<void> {
    return this.send(TEACHER, { type: 'teach', command });
  }

  /** Gives up a game of homework, and lets it end. */
  async finish(member: number): Promise<void> {
    await this.send(member, {
      type: 'play',
      round: tableOf(this.room, member).round.number,
      command: { type: 'finish' },
    });
    this.time.pass(5000);
    await this.#heard();
  }

  /** Waits for the puzzles to be made, and lets their countdowns pass. */
  async begun(): Promise<void> {
    while (this.room.tables.some((table) => jobsAt(table).length > 0)) await nextTurn();
    this.time.pass(5000);
  }

  async #join(hello: { sponsor?: string }): Promise<void> {
    const hear = (): void => this.#onMessage();
    const connection: Connection = {
      isOpen: true,
      send: hear,
      sendJson: hear,
      close: hear,
      charge: () => undefined,
    };
    const asBrowser = { seat: seatOf(this.#seats.length), streams: ['own'], compact: true, fewMembers: true };
    const visit = await this.rooms.enter(this.code, { ...asBrowser, ...hello }, connection);
    if (!visit) throw new Error('Someone was turned away.');
    this.#seats.push({ visit, sent: 0 });
    await this.#heard();
  }

  #heard(): Promise<void> {
    return new Promise((resolve) => (this.#onMessage = resolve));
  }
}
