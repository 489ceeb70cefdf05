import { accessSync, constants, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Access, Engine } from '../storage/engine';
import { UnusableData } from '../storage/schema';
import type { DatabaseFlags } from './database-flags';
import { whyNoSqlite } from './missing-driver';
import { UsageError } from './usage-error';

const PLAINLY: Readonly<Record<string, string>> = {
  EACCES: 'this user may not write there',
  EPERM: 'this user may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'it is not a folder',
  EEXIST: 'it is not a folder',
};

/** Where the data is, fit to print: a database's address loses its user and password. */
export function placeOf({ data, databaseUrl }: DatabaseFlags): string {
  if (!databaseUrl) return resolve(data);
  const { host, pathname } = new URL(databaseUrl);
  return `postgres://${host}${pathname}`;
}

export function sqliteFileIn(folder: string): string {
  return resolve(folder, 'gridhall.db');
}

/** Opens the database and hands it to `use`. If either fails, it is closed, and the error says what to do. */
export async function withDatabase<Value>(
  flags: DatabaseFlags,
  access: Access,
  use: (engine: Engine) => Promise<Value>,
): Promise<Value> {
  let engine: Engine | undefined;
  try {
    engine = await open(flags, access);
    return await use(engine);
  } catch (error) {
    await engine?.db.destroy();
    if (error instanceof UsageError) throw error;
    const { message, code = '' } = error as NodeJS.ErrnoException;
    const place = placeOf(flags);
    if (error instanceof UnusableData) throw new UsageError(`Can't use the data in ${place}: ${message}.`);
    const advice = flags.databaseUrl ? 'Check --database-url' : 'Choose a folder with --data';
    throw new UsageError(`Can't keep data in ${place} (${PLAINLY[code] ?? (message || code)}). ${advice}.`);
  }
}

// Each driver is loaded only where it is used.
async function open({ data, databaseUrl }: DatabaseFlags, access: Access): Promise<Engine> {
  if (databaseUrl) return (await import('../storage/postgres')).openPostgres(databaseUrl, access);
  const file = sqliteFileIn(data);
  if (access === 'back-up' && !existsSync(file)) throw new UnusableData('it holds no Gridhall data');
  await mkdir(data, { recursive: true, mode: 0o700 });
  // SQLite would say only that it can't open the file.
  for (const path of [data, file].filter(existsSync)) accessSync(path, constants.W_OK);
  const { openSqlite } = await import('../storage/sqlite').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(whyNoSqlite(error, process));
  });
  return openSqlite(file, access);
}
