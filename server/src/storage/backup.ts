import { createHash } from 'node:crypto';
import { parseWith, wholeNumber } from '@gridhall/shared/core/schema';
import { type Kysely, type Transaction } from 'kysely';
import * as v from 'valibot';
import { commitsAfter } from './commit-log';
import { addDeskRow, DESK_TABLES, deskRowsIn } from './desk-backup';
import type { Engine } from './engine';
import { keepPuzzle } from './play-links';
import { checkSchema, migrate, tablesIn, UnusableData, type Tables } from './schema';

// A backup is lines of JSON: a header, each room followed by its commits, the puzzles, the desks' rows, and a checksum.
// It loads into either database. A later schema that changes a desk's tables must convert those rows on the way in.

const KIND = 'gridhall-backup';
const FORMAT = 5;
const ROWS_AT_ONCE = 200;

const headerSchema = v.object({ kind: v.literal(KIND), format: wholeNumber(1) });
const recordSchema = v.variant('kind', [
  v.object({
    kind: v.literal('room'),
    id: v.string(),
    codes: v.pipe(v.array(v.string()), v.minLength(1)),
    version: wholeNumber(1),
    size: wholeNumber(0),
    aliveAt: v.number(),
    snapshot: v.nullable(v.object({ version: wholeNumber(1), body: v.string() })),
  }),
  v.object({ kind: v.literal('commit'), room: v.string(), version: wholeNumber(1), body: v.string() }),
  v.object({
    kind: v.literal('puzzle'),
    id: v.string(),
    body: v.string(),
    publishedAt: v.number(),
    publishers: v.optional(
      v.array(v.object({ roomId: v.string(), member: wholeNumber(0), publishedAt: v.number() })),
      [],
    ),
  }),
  v.object({
    kind: v.literal('row'),
    table: v.picklist(DESK_TABLES),
    row: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
  }),
  v.object({ kind: v.literal('end'), sha256: v.string() }),
]);

type BackupRecord = v.InferOutput<typeof recordSchema>;
type RoomRecord = Extract<BackupRecord, { kind: 'room' }>;

export interface Contents {
  rooms: number;
  puzzles: number;
  /** Left out where there are none. */
  desks?: number;
}

/** The backup is no use. The message says why. */
export class BadBackup extends Error {
  override readonly name = 'BadBackup';
}

/** Hands `save` the whole database as it is at one instant, while a server goes on writing to it. */
export async function backUp(
  engine: Engine,
  save: (lines: AsyncIterable<string>) => Promise<void>,
): Promise<Contents> {
  const { db, clock } = engine;
  const migrations = await checkSchema(engine);
  if (migrations.length === 0) throw new UnusableData('it holds no Gridhall data');
  const tables = await tablesIn(engine);
  const contents: Contents = { rooms: 0, puzzles: 0 };
  async function* lines(snapshot: Kysely<Tables>): AsyncIterable<string> {
    yield `${JSON.stringify({ kind: KIND, format: FORMAT })}\n`;
    const checksum = createHash('sha256');
    for await (const record of recordsIn(snapshot, tables)) {
      const line = JSON.stringify(record);
      checksum.update(line);
      count(contents, record);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ kind: 'end', sha256: checksum.digest('hex') } satisfies BackupRecord)}\n`;
  }
  // SQLite's transactions all read from one instant. PostgreSQL's do when asked.
  const transaction = clock ? db.transaction().setIsolationLevel('repeatable read') : db.transaction();
  await transaction.execute((snapshot) => save(lines(snapshot)));
  return contents;
}

/** Loads a backup whole, or not at all. It never overwrites a room. */
export async function restore(engine: Engine, lines: AsyncIterable<string>): Promise<Contents> {
  await migrate(engine);
  const contents: Contents = { rooms: 0, puzzles: 0 };
  await engine.db.transaction().execute(async (target) => {
    const commits: Tables['commits'][] = [];
    const flush = async (): Promise<unknown> =>
      commits.length > 0 && target.insertInto('commits').values(commits.splice(0)).execute();
    for await (const record of readRecords(lines)) {
      count(contents, record);
      if (record.kind === 'room') await addRoom(target, record);
      if (record.kind === 'commit')
        commits.push({ room_id: record.room, version: record.version, body: record.body });
      if (record.kind === 'row') await addDeskRow(target, record.table, record.row);
      if (record.kind === 'puzzle') {
        await keepPuzzle(
          target,
          { id: record.id, body: record.body, published_at: record.publishedAt },
          record.publishers,
        );
      }
      if (commits.length >= ROWS_AT_ONCE) await flush();
    }
    await flush();
  });
  return contents;
}

function count(contents: Contents, record: BackupRecord): void {
  if (record.kind === 'room') contents.rooms++;
  if (record.kind === 'puzzle') contents.puzzles++;
  if (record.kind === 'row' && record.table === 'desks') contents.desks = (contents.desks ?? 0) + 1;
}

/** A backup changes nothing, so the tables may be an earlier version's. */
async function* recordsIn(db: Kysely<Tables>, tables: readonly string[]): AsyncIterable<BackupRecord> {
  const rooms = await db
    .selectFrom('rooms')
    .leftJoin('nodes', 'nodes.id', 'rooms.owner')
    .select(['rooms.id', 'version', 'size', 'alive_at', 'seen_at'])
    .orderBy('rooms.id')
    .execute();
  for (const { id, version, size, alive_at, seen_at } of rooms) {
    const codes = await db.selectFrom('codes').select('code').where('room_id', '=', id).execute();
    const snapshot = await db
      .selectFrom('snapshots')
      .select(['version', 'body'])
      .where('room_id', '=', id)
      .executeTakeFirst();
    const aliveAt = Math.max(alive_at, seen_at ?? 0);
    yield {
      kind: 'room',
      id,
      codes: codes.map(({ code }) => code),
      version,
      size,
      aliveAt,
      snapshot: snapshot ?? null,
    };
    for (const commit of await commitsAfter(db, id, 0, tables.includes('journal')))
      yield { kind: 'commit', room: id, ...commit };
  }
  for (const { id } of await db.selectFrom('puzzles').select('id').orderBy('id').execute()) {
    const puzzle = await db.selectFrom('puzzles').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    const publishers = tables.includes('publishers')
      ? await db
          .selectFrom('publishers')
          .select(['room_id as roomId', 'member', 'published_at as publishedAt'])
          .where('puzzle_id', '=', id)
          .orderBy('room_id')
          .orderBy('member')
          .execute()
      : [];
    yield { kind: 'puzzle', id, body: puzzle.body, publishedAt: puzzle.published_at, publishers };
  }
  yield* deskRowsIn(db, tables);
}

async function* readRecords(lines: AsyncIterable<string>): AsyncIterable<BackupRecord> {
  let number = 0;
  let isWhole = false;
  const checksum = createHash('sha256');
  for await (const line of lines) {
    if (++number === 1) {
      const header = parseWith(headerSchema, jsonIn(line));
      if (!header.ok) throw new BadBackup('it is not a Gridhall backup');
      if (header.value.format > FORMAT) throw new BadBackup('a newer version of Gridhall made it');
      continue;
    }
    const record = parseWith(recordSchema, jsonIn(line));
    if (!record.ok) throw new BadBackup(`line ${number} is damaged`);
    isWhole = record.value.kind === 'end' && record.value.sha256 === checksum.copy().digest('hex');
    checksum.update(line.trimEnd());
    yield record.value;
  }
  if (!isWhole) throw new BadBackup(number === 0 ? 'it is empty' : 'part of it is missing or changed');
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

async function addRoom(db: Transaction<Tables>, room: RoomRecord): Promise<void> {
  const { id, codes, version, size, aliveAt, snapshot } = room;
  const taken = await db.selectFrom('codes').select('code').where('code', 'in', codes).executeTakeFirst();
  if (taken) throw new UnusableData(`it already has a room ${taken.code}, so restore into an empty database`);
  await db
    .insertInto('rooms')
    .values({ id, epoch: 0, version, size, owner: null, alive_at: aliveAt })
    .execute();
  await db
    .insertInto('codes')
    .values(codes.map((code) => ({ code, room_id: id })))
    .execute();
  if (snapshot)
    await db
      .insertInto('snapshots')
      .values({ room_id: id, ...snapshot })
      .execute();
}
