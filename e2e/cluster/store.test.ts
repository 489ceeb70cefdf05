import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openPostgres } from '../../server/src/storage/postgres';
import { openStore } from '../../server/src/storage/sql-store';
import { keepsTheContract } from '../../server/src/storage/testing/contract';
import { startPgBouncer } from '../support/pgbouncer';
import { query, TestPostgres } from '../support/postgres';

let postgres: TestPostgres;
beforeAll(async () => void (postgres = await TestPostgres.create()));
afterAll(() => postgres.dispose());

describe('the contract', () => {
  keepsTheContract(async () => openStore(openPostgres(await postgres.newDatabase(), 'serve')));
});

describe('the contract, behind PgBouncer', () => {
  keepsTheContract(async () => {
    const bouncer = await startPgBouncer(await postgres.newDatabase());
    onTestFinished(bouncer.dispose);
    return openStore(openPostgres(bouncer.url, 'serve'));
  });
});

async function works(url: string) {
  const store = await openStore(openPostgres(url, 'serve'));
  await store.create('a', 'AAAAAA', 'a1', 0);
  expect(await store.findRoom('AAAAAA').finally(() => store.close())).toBe('a');
}

it('starts beside another program’s migrations, in another schema', async () => {
  const url = await postgres.newDatabase();
  await query(
    url,
    `create schema other; create table other.kysely_migration as select 'theirs' as name; create table other.kysely_migration_lock (id text)`,
  );
  await works(url);
  await works(url);
});

it('checks the database’s certificate against a private CA', async () => {
  const url = (await postgres.newDatabase()).replace('127.0.0.1', 'localhost');
  const ca = await postgres.useTls();
  await expect(works(`${url}?sslmode=verify-full`)).rejects.toThrow(/certificate/);
  await works(`${url}?sslmode=verify-full&sslrootcert=${ca}`);
});

it('keeps a link from before publishers were recorded, when a room shares it too and withdraws', async () => {
  const { url, stores } = await rivals(1);
  const [store, publisher] = [stores[0]!, { roomId: 'a', member: 0 }];
  await query(url, `insert into puzzles values ('p', 'old', 1)`);
  await store.publish('p', 'old', 2, publisher);
  await store.withdraw('p', publisher);
  expect(await store.findPuzzle('p')).toBe('old');
});

/** Stores that migrate one empty database at the same moment, each with a lease that won't run out. */
async function rivals(count: number) {
  const url = await postgres.newDatabase();
  const stores = await Promise.all(
    Array.from({ length: count }, () => openStore(openPostgres(url, 'serve'))),
  );
  onTestFinished(async () => void (await Promise.all(stores.map((store) => store.close()))));
  for (const [index, store] of stores.entries()) await store.join({ address: `node${index}`, secret: '' }, 0);
  await query(url, 'update nodes set lease_until = lease_until * 2');
  await stores[0]!.create('a', 'AAAAAA', 'a1', 0);
  return { url, stores };
}

it('lets six nodes migrate together, and gives a room to one of them', async () => {
  const { stores } = await rivals(6);
  const claims = await Promise.all(stores.map((store) => store.claim('a', 1)));
  expect(claims.filter(Boolean)).toMatchObject([{ epoch: 1, version: 1 }]);
});

it('gives a room away once its owner’s lease has run out, and fences that owner off', async () => {
  const { url, stores } = await rivals(2);
  const [old, heir] = [stores[0]!, stores[1]!];
  const { epoch } = (await old.claim('a', 1))!;
  expect(await heir.claim('a', 2)).toBeNull();
  await query(url, `update nodes set lease_until = 1 where address = 'node0'`);
  expect(await heir.claim('a', 3)).toMatchObject({ epoch: epoch + 1 });
  expect(await old.append([{ roomId: 'a', epoch, version: 1, commit: 'late', snapshot: null }], 4)).toEqual([
    false,
  ]);
  expect([await old.renew(5), (await heir.load('a')).commits]).toEqual([false, ['a1']]);
  expect(await heir.liveNodes()).toMatchObject([{ address: 'node1' }]);
});
