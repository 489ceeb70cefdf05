import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const ROOT = join(import.meta.dirname, '../..');
const WORKSPACES = ['shared', 'server', 'client'];

/** A copy of the source, with the game in `tap` added just as `docs/developing/adding.md` says. Gives its folder. */
export function copyWithGame() {
  const copy = mkdtempSync(join(tmpdir(), 'gridhall-game-'));
  for (const name of [...WORKSPACES, 'scripts', 'LICENSE', 'package.json', 'tsconfig.base.json'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  mkdirSync(join(copy, 'node_modules/@gridhall'), { recursive: true });
  for (const name of WORKSPACES)
    symlinkSync(join(copy, name), join(copy, 'node_modules/@gridhall', name), 'junction');
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((name) => !/^(\.|@gridhall$)/.test(name)))
    symlinkSync(join(ROOT, 'node_modules', name), join(copy, 'node_modules', name), 'junction');

  for (const [side, file] of [
    ['shared', 'tap'],
    ['client', 'card'],
  ] as const) {
    cpSync(join(import.meta.dirname, 'tap', side), join(copy, side, 'src/activities/tap'), {
      recursive: true,
    });
    appendFileSync(join(copy, side, 'src/activities/registry.ts'), `export { tap } from './tap/${file}';\n`);
  }
  return copy;
}

export async function runIn(folder: string, ...args: string[]) {
  await promisify(execFile)(process.execPath, args, { cwd: folder }).catch((error) => {
    throw new Error(`${args.join(' ')} failed:\n${error.stdout}${error.stderr}`);
  });
}
