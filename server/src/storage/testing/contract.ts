import { range } from '@gridhall/shared/core/lists';
import { afterEach, beforeEach, expect, it } from 'vitest';
import type { Store } from '../store';

/** What every store must do. `open` gives an empty one. */
export function keepsTheContract(open: () => Promise<Store>) {
  let store: Store;
  beforeEach(async () => {
    store = await open();
    await store.create('a', 'AAAAAA', 'a1', 100);
    await store.create('b', 'BBBBBB', 'b1', 100);
    await store.join({ address: 'http://127.0.0.1:1', secret: 'secret' }, 100);
  });
  afterEach(() => store.close());

  const claim = async (roomId: string, now: number) => (await store.claim(roomId, now))!;
  const append = (roomId: string, epoch: number, version: number, snapshot: string | null = null) => ({
    roomId,
    epoch,
    version,
    commit: `${roomId}${version + 1}`,
    snapshot,
  });

  it('finds a room by its code, and gives no code out twice', async () => {
    expect(await store.create('c', 'AAAAAA', 'c1', 100)).toBe(false);
    expect([await store.findRoom('AAAAAA'), await store.findRoom('CCCCCC')]).toEqual(['a', null]);
  });

  it('loads the last snapshot and the commits after it', async () => {
    const { epoch } = await claim('a', 200);
    for (const version of [1, 2, 3, 4])
      await store.append([append('a', epoch, version, version < 3 ? `s${version + 1}` : null)], 200);
    expect(await store.load('a')).toEqual({ snapshot: 's3', covered: 3, commits: ['a4', 'a5'] });
    expect((await store.load('a', { withoutSnapshot: true })).commits).toEqual([
      'a1',
      'a2',
      'a3',
      'a4',
      'a5',
    ]);
    expect(await claim('a', 300)).toMatchObject({ version: 5, size: 10 });
  });

  it('fences off an old claim and a stale version, without failing the other rooms', async () => {
    const [old, b] = [await claim('a', 200), await claim('b', 200)];
    const fresh = await claim('a', 300);
    expect(await store.append([append('a', old.epoch, 1), append('b', b.epoch, 1)], 400)).toEqual([
      false,
      true,
    ]);
    expect(await store.append([append('a', fresh.epoch, 1), append('b', b.epoch, 1)], 400)).toEqual([
      true,
      false,
    ]);
    expect((await store.load('b')).commits).toEqual(['b1', 'b2']);
  });

  it('knows when a room last ran: until its owner last renewed, or until it was released', async () => {
    expect((await claim('a', 200)).aliveAt).toBe(100);
    await store.renew(500);
    const { epoch, aliveAt } = await claim('a', 900);
    expect(aliveAt).toBe(500);
    await store.release('a', epoch, 1000);
    await store.renew(2000);
    expect((await claim('a', 3000)).aliveAt).toBe(1000);
  });

  it('keeps a published puzzle as it first was', async () => {
    await store.publish('p', 'first', 100);
    await store.publish('p', 'second', 200);
    expect([await store.findPuzzle('p'), await store.findPuzzle('q')]).toEqual(['first', null]);
  });

  it('closes a link when its last publisher withdraws or is erased, unless it was ever published with no room', async () => {
    for (const id of ['x', 'y']) await store.create(id, id, 'first', 100);
    const [ana, ben, other] = [
      { roomId: 'x', member: 0 },
      { roomId: 'x', member: 1 },
      { roomId: 'y', member: 0 },
    ];
    await store.publish('kept', 'kept', 100);
    for (const id of ['shared', 'kept'])
      for (const by of [ana, ben, other]) await store.publish(id, id, 200, by);
    await store.publish('bens', 'bens', 300, ben);
    const open = async () =>
      (await Promise.all(['shared', 'kept', 'bens'].map((id) => store.findPuzzle(id)))).filter(Boolean);
    const listed = async (member: number | null) =>
      (await store.publishedBy({ roomId: 'x', member })).map(({ id }) => id).sort();
    expect([await listed(0), await listed(null)]).toEqual([
      ['kept', 'shared'],
      ['bens', 'kept', 'shared'],
    ]);

    await store.withdraw('bens', ana);
    await store.withdraw('shared', other);
    expect(await open()).toEqual(['shared', 'kept', 'bens']);
    await store.append([{ ...append('x', 0, 1), erases: true }], 400);
    await store.withdraw('kept', other);
    expect([await open(), await store.publish('late', 'late', 500, ana)]).toEqual([['kept'], false]);
  });

  it('takes more rooms in one commit than fit in one statement', async () => {
    const ids = range(230).map((index) => `room${index}`);
    for (const id of ids) await store.create(id, id, 'first', 100);
    const results = await store.append(
      ids.map((id, index) => append(id, 0, index === 150 ? 7 : 1)),
      200,
    );
    expect(results).toEqual(ids.map((_, index) => index !== 150));
    expect((await store.load('room229')).commits).toEqual(['first', 'room2292']);
  });

  it('gives a room a further code only if it is free', async () => {
    expect(await store.append([{ ...append('a', 0, 1), code: 'BBBBBB' }], 200)).toEqual([false]);
    expect(await store.append([{ ...append('a', 0, 1), code: 'CCCCCC' }], 200)).toEqual([true]);
    expect([await store.findRoom('AAAAAA'), await store.findRoom('CCCCCC')]).toEqual(['a', 'a']);
  });

  it('erases a room with all its history', async () => {
    await store.append([append('a', 0, 1, 's2')], 200);
    await store.append([{ ...append('a', 0, 2), erases: true }], 200);
    expect([await store.findRoom('AAAAAA'), await store.claim('a', 300), await store.load('a')]).toEqual([
      null,
      null,
      { snapshot: null, covered: 0, commits: [] },
    ]);
  });

  it('leaves no row of an erased room, and keeps the logs that were written among its rows', async () => {
    for (const version of [1, 2, 3])
      await store.append([append('a', 0, version), append('b', 0, version)], 200);
    await store.append([{ ...append('b', 0, 4), erases: true }], 200);
    await store.append([append('a', 0, 4)], 200);
    expect((await store.load('a')).commits).toEqual(['a1', 'a2', 'a3', 'a4', 'a5']);
    for (const table of ['commits', 'journal', 'journal_ends'] as const) {
      const left = await store.database.read((db) =>
        db.selectFrom(table).selectAll().where('room_id', '=', 'b').execute(),
      );
      expect(left).toEqual([]);
    }
  });

  it('expires rooms that have not run lately, but not one that people are quietly sitting in', async () => {
    await claim('a', 200);
    await store.renew(5000);
    expect(await store.expire(1000)).toBe(1);
    expect([await store.findRoom('AAAAAA'), await store.findRoom('BBBBBB')]).toEqual(['a', null]);
    expect((await store.load('b')).commits).toEqual([]);
  });

  it('keeps any text that JSON can hold', async () => {
    const commit = JSON.stringify('ñ 字 😀 \0 \ud800 \u2028 \' " \\ $1 ?');
    await store.append([{ ...append('a', 0, 1), commit }], 200);
    expect((await store.load('a')).commits).toEqual(['a1', commit]);
  });
}
