import * as predictors from '@gridhall/shared/activities/predictors';
import { rulesOf } from '@gridhall/shared/activities/rules';
import type { Random } from '@gridhall/shared/core/random';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { compactly } from '@gridhall/shared/sync/compact';
import type { Clock, Outbox, PendingCommand, Transport } from '@gridhall/shared/sync/ports';
import { Session } from '@gridhall/shared/sync/session';
import { pino } from 'pino';
import { DEFAULT_LIMITS } from '../../limits';
import { NO_METER } from '../../meter';
import { PackedCommands } from '../../socket/packed-commands';
import { openStore } from '../../storage/sql-store';
import { openSqlite } from '../../storage/sqlite';
import type { Store } from '../../storage/store';
import type { Visit } from '../ports';
import { Rooms } from '../rooms';

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export const memoryStore = () => openStore(openSqlite(':memory:', 'serve'));

/** Time that passes only when told to. */
class SimulatedClock implements Clock {
  #now = 1_000_000;
  readonly #timers = new Set<{ at: number; action(): void }>();

  now = () => this.#now;

  after = (milliseconds: number, action: () => void) => {
    const timer = { at: this.#now + milliseconds, action };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  async run(milliseconds: number) {
    const end = this.#now + milliseconds;
    for (;;) {
      // The store's promises all settle within one turn of the event loop.
      await new Promise(setImmediate);
      const [next] = [...this.#timers].sort((one, other) => one.at - other.at);
      if (!next || next.at > end) return void (this.#now = end);
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.action();
    }
  }
}

/** The real rooms, store and sessions, with a network and a disk between them that delay and fail on demand. */
export class Simulation {
  readonly clock = new SimulatedClock();
  readonly random: Random;
  readonly logged: string[] = [];
  rooms!: Rooms;
  maxLag = 0;
  maxDiskLag = 0;
  /** The most that the server thinks a piece of work took, which makes it put some off. */
  maxWorkMs = 0;
  /** The share of jobs that fail. */
  jobFailures = 0;
  /** How far the server's time of day has been put back. Timers take no notice. */
  setBack = 0;
  /** Makes the next commit report failure, before or after it has really been written. */
  diskFault: 'before' | 'after' | null = null;
  readonly cuts = new Set<() => void>();
  #life = { isOver: false };
  #streams = 0;

  constructor(
    readonly store: Store,
    seed: string,
  ) {
    this.random = seededRandom(seed);
    this.restart();
  }

  /** Kills the server with no warning. */
  crash() {
    this.#life.isOver = true;
    for (const cut of [...this.cuts]) cut();
  }

  /** Kills the server, and starts another. */
  restart() {
    this.crash();
    const life = (this.#life = { isOver: false });
    const clock: Clock = {
      now: () => this.clock.now() - this.setBack,
      after: (wait, action) => this.clock.after(wait, () => life.isOver || action()),
    };
    const pause = (most: number) =>
      new Promise<void>((resolve) => clock.after(this.random.below(most + 1), resolve));
    const append: Store['append'] = async (...args) => {
      const fault = this.diskFault;
      this.diskFault = null;
      await pause(this.maxDiskLag);
      const results = fault === 'before' ? [] : await this.store.append(...args);
      await pause(this.maxDiskLag);
      if (fault) throw new Error('simulated disk fault');
      return results;
    };
    let worked = 0;
    this.rooms = new Rooms({
      clock,
      stopwatch: () => (worked += this.random.below(this.maxWorkMs + 1)),
      random: this.random,
      meter: NO_METER,
      limits: DEFAULT_LIMITS,
      contact: { address: '', secret: '' },
      build: '',
      store: new Proxy(this.store, {
        get: (store: any, name) => (name === 'append' ? append : (store[name].bind?.(store) ?? store[name])),
      }),
      log: pino({ level: 'warn' }, { write: (line) => void this.logged.push(JSON.parse(line).err?.message) }),
      runJob: async ({ activity, input }) => {
        await pause(300);
        if (this.random.fraction() < this.jobFailures) throw new Error('simulated job failure');
        return overTheWire(rulesOf(activity).work!(input, () => {}));
      },
    });
  }

  /** A page load on a device. Another with the same outbox is that device after a reload. */
  join(code: string, seat: string, outbox?: Outbox) {
    const stream = `stream${++this.#streams}`;
    const { clock, random } = this;
    return {
      stream,
      session: new Session({
        seat,
        stream,
        outbox,
        clock,
        random,
        predictors,
        // Every other page load asks for compact frames.
        transport: this.#streams % 2 ? this.#transport(code) : compactly(this.#transport(code)),
      }),
    };
  }

  #transport(code: string): Transport {
    return (hello, listeners: any) => {
      let isCut = false;
      const packed = new PackedCommands(hello.streams[0]);
      const lane = () => {
        let last = 0;
        return (deliver: () => void) => {
          last = Math.max(last, this.clock.now() + this.random.below(this.maxLag + 1));
          this.clock.after(last - this.clock.now(), () => isCut || deliver());
        };
      };
      const [up, down] = [lane(), lane()];
      const life = this.#life;
      let entering: Promise<Visit | null> = Promise.resolve(null);
      // What is in flight is lost, and each end finds out in its own time: the server perhaps long after.
      const cut = () => {
        if (isCut) return;
        isCut = true;
        this.cuts.delete(cut);
        this.clock.after(this.random.below(this.maxLag + 1), listeners.closed);
        this.clock.after(
          this.random.below(10 * this.maxLag + 1),
          () => life.isOver || entering.then((visit) => visit?.leave()),
        );
      };
      this.cuts.add(cut);
      up(() => {
        if (life.isOver) return cut();
        const sendJson = (name: string, json: string) => down(() => listeners[name](JSON.parse(json)));
        const connection = {
          isOpen: true,
          sendJson,
          send: (name: string, message: unknown) => sendJson(name, JSON.stringify(message)),
          charge() {},
          close() {
            connection.isOpen = false;
            down(cut);
          },
        };
        entering = this.rooms.enter(code, hello, connection);
      });
      return {
        send(name, message) {
          const copy: any = overTheWire(message);
          const pass = (visit: Visit | null) => {
            if (name === 'presence') return visit?.presence(copy);
            visit?.command(name === 'c' ? (packed.read(copy) as any).value : copy);
          };
          up(() => void entering.then(pass));
        },
        close: cut,
      };
    };
  }
}

export function memoryOutbox(): Outbox {
  const kept = new Set<PendingCommand>();
  return {
    load: () => [...kept],
    add: (pending) => kept.add(pending),
    remove: (pending) => kept.delete(pending),
  };
}
