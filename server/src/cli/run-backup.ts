import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { backUp, BadBackup, restore, type Contents } from '../storage/backup';
import { placeOf, sqliteFileIn, withDatabase } from './database';
import type { DatabaseFlags } from './database-flags';
import { UsageError } from './usage-error';

export async function runBackup(file: string, flags: DatabaseFlags): Promise<void> {
  if (resolve(file).startsWith(sqliteFileIn(flags.data)))
    throw new UsageError(`${file} is the database itself. Give the backup a name of its own.`);
  await withDatabase(flags, 'back-up', async (engine) => {
    const contents = await backUp(engine, (lines) => save(lines, file));
    await engine.db.destroy();
    process.stderr.write(`Saved ${describe(contents)} from ${placeOf(flags)}.\n`);
  });
}

export async function runRestore(file: string, flags: DatabaseFlags): Promise<void> {
  await withDatabase(flags, 'restore', async (engine) => {
    const contents = await restore(engine, linesOf(file)).catch((error: unknown) => {
      throw error instanceof BadBackup
        ? new UsageError(`Can't restore ${file}: ${error.message}. Nothing was loaded.`)
        : error;
    });
    await engine.db.destroy();
    process.stderr.write(`Loaded ${describe(contents)} into ${placeOf(flags)}.\n`);
  });
}

function describe({ rooms, puzzles, desks }: Contents): string {
  const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
  return `${desks ? `${count(desks, 'desk')}, ` : ''}${count(rooms, 'room')} and ${count(puzzles, 'play link')}`;
}

/** Under another name until it is whole and on disk, so that a failed backup never replaces a good one. */
async function save(lines: AsyncIterable<string>, file: string): Promise<void> {
  if (file === '-') return pipeline(lines, createGzip(), process.stdout);
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600 }));
    const written = await open(partial, 'r+');
    await written.sync().finally(() => written.close());
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new UsageError(`Can't write ${file} (${code}).`) : error;
  }
}

async function* linesOf(file: string): AsyncIterable<string> {
  const source = file === '-' ? process.stdin : createReadStream(file);
  const text = createGunzip().setEncoding('utf8');
  source.on('error', (error: Error) => text.destroy(error)).pipe(text);
  let rest = '';
  try {
    // Split at line feeds alone: a line reader would also split at separators that JSON leaves in people's text.
    for await (const chunk of text as AsyncIterable<string>) {
      const [first = '', ...others] = chunk.split('\n');
      rest += first;
      for (const next of others) {
        yield rest;
        rest = next;
      }
    }
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw new BadBackup(
      syscall ? `it can't be read (${code})` : 'it is damaged, or is not a Gridhall backup',
    );
  }
  if (rest) yield rest;
}
