import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { backUp, BadBackup, restore } from './backup';
import type { Engine } from './engine';
import { openStore } from './sql-store';
import { openSqlite } from './sqlite';

async function linesOf(engine: Engine) {
  const saved: string[] = [];
  await backUp(engine, async (lines) => {
    for await (const line of lines) saved.push(line);
  });
  return saved;
}

async function sampleLines() {
  const engine = openSqlite(':memory:', 'serve');
  const store = await openStore(engine);
  await store.create('a', 'AAAAAA', '"ñ \u2028 😀"', 100);
  await store.append(
    [{ roomId: 'a', epoch: 0, version: 1, commit: 'a2', snapshot: 's2', code: 'CCCCCC' }],
    200,
  );
  await store.create('b', 'BBBBBB', 'b1', 100);
  await store.publish('p', 'puzzle', 300, { roomId: 'a', member: 1 });
  return linesOf(engine).finally(() => store.close());
}

it('gives the same backup again after a restore', async () => {
  const [lines, engine] = [await sampleLines(), openSqlite(':memory:', 'restore')];
  expect(await restore(engine, Readable.from(lines))).toEqual({ rooms: 2, puzzles: 1 });
  expect(await linesOf(engine)).toEqual(lines);
});

it('refuses a backup with any line changed, and loads none of it', async () => {
  const lines = await sampleLines();
  const engine = openSqlite(':memory:', 'restore');
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.constantFrom('{"__proto__":{"kind":"end"}}', '\0', '\ud800', '['.repeat(100_000), lines.at(-2)!),
  );
  const change = fc.tuple(fc.nat(lines.length - 1), junk).filter(([index, line]) => lines[index] !== line);
  await fc.assert(
    fc.asyncProperty(change, async ([index, line]) => {
      await expect(restore(engine, Readable.from(lines.with(index, line)))).rejects.toThrow(BadBackup);
      expect(await linesOf(engine)).toHaveLength(2);
    }),
    { numRuns: 300 },
  );
});
