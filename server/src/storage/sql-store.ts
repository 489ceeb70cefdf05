import { randomUUID } from 'node:crypto';
import { sql, type Kysely, type RawBuilder, type Transaction } from 'kysely';
import { appendAll, erase, insertRoom } from './append';
import { commitsAfter } from './commit-log';
import type { Engine } from './engine';
import { publish, publishedBy, withdraw } from './play-links';
import { migrate, ROSTER, type Tables } from './schema';
import { LEASE_MS, StoreFault } from './store';
import type {
  Append,
  Claim,
  Contact,
  Database,
  Node,
  Publication,
  Publisher,
  Publishers,
  Store,
  StoredRoom,
} from './store';

/** Few enough that one transaction doesn't hold up play. */
const ROOMS_EXPIRED_AT_ONCE = 20;

export async function openStore(engine: Engine): Promise<Store> {
  await migrate(engine);
  return new SqlStore(engine);
}

class SqlStore implements Store {
  readonly isShared: boolean;
  readonly database: Database = {
    read: (read) => this.#read(read),
    write: (write) => this.#write(write),
    scrub: () => this.#read(() => this.#engine.scrub()),
  };
  readonly #engine: Engine;
  /** Where the database has no other user, time stands still for leases. */
  readonly #leaseClock: RawBuilder<number>;
  #node = randomUUID();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.isShared = engine.clock !== null;
    this.#leaseClock = engine.clock ?? sql<number>`0`;
  }

  async join(contact: Contact, now: number): Promise<void> {
    const id = randomUUID();
    await this.#write(async (db) => {
      if (!this.isShared) await db.updateTable('nodes').set({ lease_until: 0 }).execute();
      // A dead node's row is kept while it can still tell when one of its rooms last ran.
      await db
        .deleteFrom('nodes')
        .where('lease_until', '<=', this.#leaseClock)
        .where('id', 'not in', db.selectFrom('rooms').select('owner').where('owner', 'is not', null))
        .execute();
      await db
        .insertInto('nodes')
        .values({ id, ...contact, seen_at: now, lease_until: this.#leaseEnd() })
        .execute();
    });
    this.#node = id;
  }

  async renew(now: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((db) =>
      db
        .updateTable('nodes')
        .set({ seen_at: now, lease_until: this.#leaseEnd() })
        .where('id', '=', this.#node)
        .where('lease_until', '>', this.#leaseClock)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0;
  }

  async leave(now: number): Promise<void> {
    await this.#write((db) =>
      db.updateTable('nodes').set({ seen_at: now, lease_until: 0 }).where('id', '=', this.#node).execute(),
    );
  }

  liveNodes(): Promise<Node[]> {
    return this.#read((db) =>
      db
        .selectFrom('nodes')
        .select(['id', 'address', 'secret'])
        .where('lease_until', '>', this.#leaseClock)
        .execute(),
    );
  }

  create(roomId: string, code: string, commit: string, now: number): Promise<boolean> {
    return this.#write((db) => insertRoom(db, roomId, code, commit, now));
  }

  async findRoom(code: string): Promise<string | null> {
    const row = await this.#read((db) =>
      db.selectFrom('codes').select('room_id').where('code', '=', code).executeTakeFirst(),
    );
    return row && !row.room_id.startsWith(ROSTER) ? row.room_id : null;
  }

  async ownerOf(roomId: string): Promise<string | null> {
    const row = await this.#read((db) =>
      db.selectFrom('rooms').select('owner').where('id', '=', roomId).executeTakeFirst(),
    );
    return row?.owner ?? null;
  }

  claim(roomId: string, now: number): Promise<Claim | null> {
    return this.#write(async (db) => {
      const before = await db
        .selectFrom('rooms')
        .leftJoin('nodes', 'nodes.id', 'rooms.owner')
        .select(['rooms.epoch', 'rooms.alive_at', 'nodes.id as owner', 'nodes.seen_at'])
        .where('rooms.id', '=', roomId)
        .executeTakeFirst();
      if (!before) return null;
      if (before.owner && before.owner !== this.#node && !(await this.#declareDead(db, before.owner)))
        return null;
      const claimed = await db
        .updateTable('rooms')
        .set({ epoch: before.epoch + 1, owner: this.#node, alive_at: now })
        .where('id', '=', roomId)
        .where('epoch', '=', before.epoch)
        .returning(['epoch', 'version', 'size'])
        .executeTakeFirst();
      return claimed ? { ...claimed, aliveAt: Math.max(before.alive_at, before.seen_at ?? 0) } : null;
    });
  }

  load(roomId: string, options?: { readonly withoutSnapshot: true }): Promise<StoredRoom> {
    return this.#read(async (db) => {
      const snapshot = options?.withoutSnapshot
        ? undefined
        : await db.selectFrom('snapshots').selectAll().where('room_id', '=', roomId).executeTakeFirst();
      const covered = snapshot?.version ?? 0;
      const commits = await commitsAfter(db, roomId, covered);
      return { snapshot: snapshot?.body ?? null, covered, commits: commits.map(({ body }) => body) };
    });
  }

  async append(appends: readonly Append[], now: number): Promise<boolean[]> {
    const stored = await this.#write((db) => appendAll(db, appends, now, this.#engine.addCommits));
    if (appends.some(({ erases }) => erases)) await this.#engine.scrub();
    return appends.map(({ roomId }) => stored.has(roomId));
  }

  async release(roomId: string, epoch: number, now: number): Promise<void> {
    await this.#write((db) =>
      db
        .updateTable('rooms')
        .set({ owner: null, alive_at: now })
        .where('id', '=', roomId)
        .where('epoch', '=', epoch)
        .execute(),
    );
  }

  async expire(before: number): Promise<number> {
    for (let total = 0; ;) {
      const count = await this.#write((db) => expireSome(db, before));
      total += count;
      if (count > 0) continue;
      if (total > 0) await this.#engine.scrub();
      return total;
    }
  }

  publish(id: string, puzzle: string, now: number, publisher?: Publisher): Promise<boolean> {
    return this.#write((db) => publish(db, id, puzzle, now, publisher));
  }

  publishedBy(publishers: Publishers): Promise<Publication[]> {
    return this.#read((db) => publishedBy(db, publishers));
  }

  async withdraw(id: string, publishers: Publishers): Promise<void> {
    await this.#write((db) => withdraw(db, id, publishers));
    await this.#engine.scrub();
  }

  async findPuzzle(id: string): Promise<string | null> {
    const row = await this.#read((db) =>
      db.selectFrom('puzzles').select('body').where('id', '=', id).executeTakeFirst(),
    );
    return row?.body ?? null;
  }

  close(): Promise<void> {
    return this.#engine.db.destroy();
  }

  #leaseEnd(): RawBuilder<number> {
    return sql<number>`${this.#leaseClock} + ${sql.lit(LEASE_MS)}`;
  }

  /** A write, not a read, so that a renewal in the same instant either comes first or fails. */
  async #declareDead(db: Transaction<Tables>, node: string): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('nodes')
      .set({ lease_until: 0 })
      .where('id', '=', node)
      .where('lease_until', '<=', this.#leaseClock)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Even a single write is a transaction, since that is how SQLite's lock is safely waited for. */
  #write<Value>(write: (db: Transaction<Tables>) => Promise<Value>): Promise<Value> {
    return this.#read((db) => db.transaction().execute(write));
  }

  #read<Value>(read: (db: Kysely<Tables>) => Promise<Value>): Promise<Value> {
    return read(this.#engine.db).catch((error: Error & { code?: string }) => {
      // The message alone: a driver's error can quote the row, with people's names in it.
      throw new StoreFault(error.message || error.code);
    });
  }
}

async function expireSome(db: Transaction<Tables>, before: number): Promise<number> {
  const stale = db
    .selectFrom('rooms')
    .leftJoin('nodes', 'nodes.id', 'rooms.owner')
    .select('rooms.id')
    .where('rooms.alive_at', '<', before)
    .where((row) => row.or([row('nodes.id', 'is', null), row('nodes.seen_at', '<', before)]))
    // A sitting stays until its last marks have been worked out.
    .where('rooms.id', 'not in', db.selectFrom('sittings').select('id').where('check_at', 'is not', null))
    .limit(ROOMS_EXPIRED_AT_ONCE);
  // The time is checked again on the row itself, in case the room has been claimed this instant.
  const rooms = await db
    .deleteFrom('rooms')
    .where('id', 'in', stale)
    .where('alive_at', '<', before)
    .returning('id')
    .execute();
  for (const { id } of rooms) await erase(db, id);
  return rooms.length;
}
