import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runGridhall } from './run';

const code = (...args: string[]) => runGridhall(['code', ...args]);
const node = (script: string) => ['--', process.execPath, '-e', script];

/** A program for `gems`, which counts the cells for which `test` holds. */
const counting = (test: string) =>
  node(`const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
    for (let cases = words.shift(); cases > 0; cases--)
      console.log(words.splice(0, words.shift() * words.shift()).filter((cell) => ${test}).length);`);

it('lists the tasks, and prints a statement with its example', async () => {
  expect(JSON.parse((await code('--json')).stdout)).toHaveLength(16);
  expect((await code()).stdout).toMatch(/The builder\n {2}blanks +Count the blanks/);
  expect((await code('score')).stdout).toContain('0 -1 1 1 0\n0 0 DRD\n\nExample output:\n10');
});

it('prints a seed’s cases', async () => {
  const [one, again, other] = await Promise.all(
    ['7', '7', '8'].map((seed) => code('gaps', '--input', '--seed', seed)),
  );
  expect(one!.stdout).toMatch(/^20\n\d \d\n[A-Z_]( [A-Z_])+\n/);
  expect([again!.stdout === one!.stdout, other!.stdout === one!.stdout]).toEqual([true, false]);
});

it('passes a right program, and draws the first case that a wrong one fails', async () => {
  expect(await code('gems', ...counting('cell === 1'))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Passed/),
  });
  const wrong = await code('gems', '--seed', '1', ...counting('cell !== 0'));
  expect(wrong.code).toBe(1);
  expect(wrong.stdout).toMatch(/Case \d+: you gave `\d+`, and it is `\d+`\.\nThat counts the traps too/);
  expect(wrong.stdout).toMatch(/\n +0 +1 +2.*\n +\+-+\n {2}0 \|[^]*\[ 1\][^]*--seed 1/);
  const json = await code('gems', '--seed', '1', '--json', ...counting('cell !== 0'));
  expect(JSON.parse(json.stdout)).toMatchObject({ passed: false, seed: '1', slip: 'traps-too', fault: null });
});

describe('a program that doesn’t run to its end', () => {
  it.each([
    ['console.log(1); process.kill(process.pid, "SIGABRT")', /crashed, with SIGABRT[^]*not answered case 2/],
    ['throw new Error("oops")', /crashed, with exit code 1[^]*Error: oops/],
    ['for (;;) require("fs").writeSync(1, "1\\n")', /printed over 50,000 characters/],
  ])('%s', async (script, message) => {
    expect(await code('gems', ...node(script))).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(message),
    });
  });

  it('is stopped when it hangs, with whatever it started', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'gridhall-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const hang = await code(
      'gems',
      '--seconds',
      '2',
      '--',
      'sh',
      '-c',
      'sleep 600 & echo $! > "$0"; wait',
      join(folder, 'pid'),
    );
    expect(hang).toMatchObject({ code: 1, stdout: expect.stringContaining('still running after 2 s') });
    const status = `/proc/${readFileSync(join(folder, 'pid'), 'utf8').trim()}/status`;
    await expect
      .poll(() => existsSync(status) && /State:\s+[RS]/.test(readFileSync(status, 'utf8')))
      .toBe(false);
  });
});

it.each([
  [['scroe', '--', 'x'], 'there is no task "scroe"'],
  [['gems', '--', 'no-such-program'], 'write ./no-such-program'],
  [['gems', '--', 'main.cpp'], 'compile it'],
  [['gems', '--seed', '1'], 'name a program'],
  [['gems', '--input', '--', 'x'], 'runs no program'],
  [['gems', '--source', 'x', '--', 'x'], 'goes with --link'],
  [['gems', '--link', 'half a link', '--', 'x'], "isn't a whole link"],
  [['gems', '--starter', 'cobol'], 'cpp, python, java'],
  [['--input'], 'name a task'],
])('refuses %j', async (args, message) => {
  expect(await code(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
