// Installs when the lock file has changed, and builds when the source has. It runs before anything is
// installed, so it uses only what Node brings.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const INSTALLED = 'node_modules/.gridhall-installed';
const BUILT = 'dist/.built';
const DECLARED = 'dist/.declared';
const SOURCES = ['shared', 'server', 'client', 'scripts'];

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|fixtures|generated|testing)$|\.test\.ts$/.test(entry.name)) return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)];
  });
}

/**
 * Runs a step unless its stamp shows that it has run on these very files.
 * @param {string} stamp
 * @param {string[]} files
 * @param {() => void} step
 */
function whenStale(stamp, files, step) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  step();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} notice
 * @param {string} command
 */
function run(notice, command) {
  console.error(notice);
  // To standard error, since `npm pack` prints its result on standard output.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** npm runs `prepare` after an install, and before it packs a folder or a git URL. */
const isPreparing = process.env.npm_lifecycle_event === 'prepare';

whenStale(INSTALLED, ['package-lock.json'], () => {
  // As `prepare`, this runs straight after npm's own install, which need not be done again.
  if (isPreparing && existsSync('node_modules/vite')) return;
  run(
    'Installing packages…',
    'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix=.',
  );
});
// The benchmarks' peers are installed apart, and only for those who run or check the benchmarks.
if (process.argv.includes('--peers')) {
  whenStale(`bench/${INSTALLED}`, ['bench/package-lock.json'], () => {
    run('Installing the peers…', 'npm ci --include=dev --ignore-scripts --loglevel=error --prefix=bench');
  });
}
whenStale(BUILT, ['package.json', 'package-lock.json', ...SOURCES.flatMap(filesIn)], () => {
  run('Building Gridhall…', 'node scripts/build.js');
});
// Only a package needs these, so `npm start` doesn't wait for them.
if (isPreparing) whenStale(DECLARED, [BUILT], () => run('Writing types…', 'node scripts/declarations.js'));
