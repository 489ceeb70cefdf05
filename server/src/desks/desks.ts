import { randomUUID } from 'node:crypto';
import type { ActivityName } from '@gridhall/shared/activities/catalog';
import { accept, refuse } from '@gridhall/shared/core/result';
import type { DeskView, Item } from '@gridhall/shared/desk/views';
import type { Db } from '../storage/store';
import { eraseDesk } from './erasing';
import { readGradebook } from './gradebook';
import { overLimit, type Answer, type Caller, type DeskParts, type Handlers } from './handlers';
import { itemOf } from './library';
import { emptyOutbox } from './outbox';
import { endDevices } from './passes';
import { readProgress } from './progress';
import { readRecalls } from './recalls';
import { hashOf, newSecret, sealed } from './secrets';

/** Gives the new device's cookie. */
async function addDevice(db: Db, deskId: string, key: string): Promise<string> {
  const token = newSecret();
  await db
    .insertInto('devices')
    .values({ token_hash: hashOf(token), desk_id: deskId, pupil_id: null, sealed_key: sealed(key, token) })
    .execute();
  return token;
}

export async function deskOf(db: Db, token: string): Promise<string | null> {
  const device = await db
    .selectFrom('devices')
    .select('desk_id')
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
  return device?.desk_id ?? null;
}

/** Gives the cookie of its first device. */
export function makeDesk({ database, limits }: DeskParts, now: number): Answer<string> {
  return database.write(async (db) => {
    const { count } = await db
      .selectFrom('desks')
      .select(db.fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    if (Number(count) >= limits.desks) return overLimit('desks', limits.desks);
    const [id, key] = [randomUUID(), newSecret()];
    await db
      .insertInto('desks')
      .values({ id, key_hash: hashOf(key), is_key_saved: 0, made_at: now })
      .execute();
    return accept(await addDevice(db, id, key));
  });
}

/** Gives the device's cookie, which ends any that it had. */
export function enterDesk({ database }: DeskParts, key: string, oldToken: string): Answer<string> {
  return database.write(async (db) => {
    // An update, so that a key which is being replaced this instant opens nothing.
    const desk = await db
      .updateTable('desks')
      .set({ is_key_saved: 1 })
      .where('key_hash', '=', hashOf(key))
      .returning('id')
      .executeTakeFirst();
    if (!desk) return refuse({ code: 'unknown-key' });
    if ((await deskOf(db, oldToken)) === desk.id) return accept(oldToken);
    await endDevices(db, 'token_hash', hashOf(oldToken));
    return accept(await addDevice(db, desk.id, key));
  });
}

async function readDesk(db: Db, deskId: string): Promise<DeskView> {
  const desk = await db
    .selectFrom('desks')
    .select('is_key_saved')
    .where('id', '=', deskId)
    .executeTakeFirst();
  const classes = await db
    .selectFrom('teachers')
    .innerJoin('rosters', 'rosters.id', 'teachers.roster_id')
    .select(['rosters.id', 'rosters.name'])
    .where('teachers.desk_id', '=', deskId)
    .orderBy('rosters.name')
    .execute();
  const items = await db
    .selectFrom('items')
    .select(['id', 'kind', 'title', 'saved_at as savedAt'])
    .where('desk_id', '=', deskId)
    .where('deleted_at', 'is', null)
    .orderBy('saved_at', 'desc')
    .$narrowType<{ kind: Item['kind'] }>()
    .execute();
  const rooms = await db
    .selectFrom('kept_rooms')
    .select(['code', 'title', 'activity'])
    .where('desk_id', '=', deskId)
    .orderBy('title')
    .$narrowType<{ activity: ActivityName }>()
    .execute();
  return { isKeySaved: desk?.is_key_saved === 1, classes, library: items, rooms };
}

export function openDesk({ database, deskId, token, setToken }: Caller): Promise<DeskView> {
  // A browser keeps a cookie for 400 days at most, counted from when it was last set.
  setToken(token);
  return database.read((db) => readDesk(db, deskId));
}

export const deskHandlers: Handlers<
  'leave' | 'show-key' | 'note-key-saved' | 'replace-key' | 'download-desk' | 'delete-desk'
> = {
  async leave({ database, token, setToken }) {
    await database.write((db) => endDevices(db, 'token_hash', hashOf(token)));
    setToken(null);
    return accept(null);
  },

  async 'show-key'({ database, token }) {
    const device = await database.read((db) =>
      db
        .selectFrom('devices')
        .select('sealed_key')
        .where('token_hash', '=', hashOf(token))
        .executeTakeFirst(),
    );
    return device ? accept({ key: sealed(device.sealed_key, token) }) : refuse({ code: 'no-desk' });
  },

  async 'note-key-saved'({ database, deskId }) {
    await database.write((db) =>
      db.updateTable('desks').set({ is_key_saved: 1 }).where('id', '=', deskId).execute(),
    );
    return accept(null);
  },

  async 'replace-key'({ database, deskId, setToken }) {
    const key = newSecret();
    const token = await database.write(async (db) => {
      await db
        .updateTable('desks')
        .set({ key_hash: hashOf(key), is_key_saved: 0 })
        .where('id', '=', deskId)
        .execute();
      // Whoever had the old key may have made invitations and links with it.
      await db.updateTable('rosters').set({ invite_hash: null }).where('desk_id', '=', deskId).execute();
      await db.updateTable('items').set({ share_secret: null }).where('desk_id', '=', deskId).execute();
      await endDevices(db, 'desk_id', deskId);
      return addDevice(db, deskId, key);
    });
    setToken(token);
    return accept({ key });
  },

  async 'download-desk'({ database, deskId, now }) {
    await emptyOutbox(database);
    return database.read(async (db) => {
      const { classes: listed, rooms } = await readDesk(db, deskId);
      const classes = [];
      for (const { id, name } of listed)
        classes.push({ name, ...(await readGradebook(db, id, now)), recalls: await readRecalls(db, id) });
      const items = await db
        .selectFrom('items')
        .select(['title', 'body'])
        .where('desk_id', '=', deskId)
        .where('deleted_at', 'is', null)
        .execute();
      const progress = await readProgress(db, deskId);
      return accept({
        kind: 'gridhall-desk',
        format: 1,
        classes,
        library: items.map(itemOf),
        rooms,
        progress,
      });
    });
  },

  async 'delete-desk'({ database, deskId, setToken }) {
    await eraseDesk(database, deskId);
    await database.scrub();
    setToken(null);
    return accept(null);
  },
};
