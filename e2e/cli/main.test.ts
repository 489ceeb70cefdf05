import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { runGridhall, spawnGridhall } from './run';

test('--version gives the version', async () => {
  expect(await runGridhall(['--version'])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('--help names the commands', async () => {
  const { code, stdout } = await runGridhall(['--help']);
  expect(code).toBe(0);
  for (const name of ['make', 'solve', 'menu']) expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
});

test('a mistyped flag gets one line, with a suggestion', async () => {
  expect(await runGridhall(['menu', '--sead'])).toEqual({
    code: 2,
    stdout: '',
    stderr: "gridhall: unknown option '--sead' (Did you mean --seed?)\n",
  });
});

test('a mistyped command is named', async () => {
  const { code, stderr } = await runGridhall(['mkae', 'words.txt']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/^gridhall: .*mkae.*\n$/);
});

test('a closed pipe is no error', async () => {
  const child = spawnGridhall(['menu']);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([code, stderr]).toEqual([0, '']);
});

test('says so when npm has kept a flag for itself, as it does when PowerShell drops the --', async () => {
  vi.stubEnv('npm_lifecycle_event', 'start').stubEnv('npm_config_public_url', 'true');
  const { stderr } = await runGridhall(['https://games.example.org']).finally(() => vi.unstubAllEnvs());
  expect(stderr).toContain(`in PowerShell npm start '--' --public-url`);
});
