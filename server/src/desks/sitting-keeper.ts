import type { Logger } from 'pino';
import type { Rooms } from '../rooms/rooms';
import { StoreFault, type Database } from '../storage/store';
import { emptyOutbox } from './outbox';
import { sweep } from './sweeping';

const TURN_MS = 1000;
/** With no desk's room in memory, there is only what falls due to look for. */
const QUIET_TURNS = 15;
const WOKEN_AT_ONCE = 10;

/** Keeps this node's rooms in step with the desks, and the gradebook in step with the rooms. */
export class SittingKeeper {
  readonly #rooms: Rooms;
  readonly #database: Database;
  readonly #log: Logger;
  readonly #timer: NodeJS.Timeout;
  #turns = 0;
  #work: Promise<void> | null = null;

  constructor(rooms: Rooms, database: Database, log: Logger) {
    this.#rooms = rooms;
    this.#database = database;
    this.#log = log;
    this.#timer = setInterval(() => {
      const isSlowTurn = this.#turns++ % QUIET_TURNS === 0;
      if (isSlowTurn || rooms.hasDeskRooms)
        this.#work ??= this.#takeTurn(isSlowTurn).finally(() => (this.#work = null));
    }, TURN_MS).unref();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#work;
  }

  async #takeTurn(isSlowTurn: boolean): Promise<void> {
    try {
      await this.#rooms.followDesks();
      await emptyOutbox(this.#database);
      await this.#wakeDue();
      if (isSlowTurn) await sweep(this.#database, Date.now());
    } catch (error) {
      // The rooms report an outage themselves, and the next turn tries again.
      this.#log[error instanceof StoreFault ? 'debug' : 'error'](
        { err: error },
        'Could not keep the gradebook up to date',
      );
    }
  }

  /** Work is marked when it falls due, though nobody opens its room again. */
  async #wakeDue(): Promise<void> {
    const due = await this.#database.read((db) =>
      db
        .selectFrom('sittings')
        .select(['id', 'check_at'])
        .where('check_at', '<=', Date.now())
        .orderBy('check_at')
        .limit(WOKEN_AT_ONCE)
        .execute(),
    );
    for (const { id, check_at } of due) {
      if (await this.#rooms.checkSitting(id)) continue;
      // One that is another node's, or damaged, must not keep the rest waiting.
      await this.#database.write((db) =>
        db
          .updateTable('sittings')
          .set({ check_at: Date.now() })
          .where('id', '=', id)
          .where('check_at', '=', check_at)
          .execute(),
      );
    }
  }
}
