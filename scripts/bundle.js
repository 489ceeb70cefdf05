import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** @type {{ dependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const workers = readdirSync('server/src/workers').filter((name) => name.endsWith('.worker.ts'));

/**
 * The workspaces are bundled; the root's dependencies stay external, since users install them.
 * @type {import('esbuild').BuildOptions}
 */
const common = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(manifest.dependencies),
  logLevel: 'warning',
};

/** The server loads these at once and uses little of each. Bundled, they take 7 MB less memory. */
export const BUNDLED = ['kysely', 'obscenity', 'valibot'];

/** @type {import('esbuild').BuildOptions} */
export const serverBundle = {
  ...common,
  entryPoints: [
    { in: 'server/src/cli/main.ts', out: 'gridhall' },
    ...workers.map((name) => ({ in: `server/src/workers/${name}`, out: basename(name, '.ts') })),
  ],
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
  // Split, so that a terminal command doesn't load the web server.
  splitting: true,
  // Node keeps the source in memory. Names stay, so that a stack trace can still be read.
  minifyWhitespace: true,
  lineLimit: 120,
  outdir: 'dist/server',
};

/** @type {import('esbuild').BuildOptions} */
export const headlessBundle = {
  ...common,
  entryPoints: ['client/src/headless/index.ts'],
  outdir: 'dist/headless',
};
