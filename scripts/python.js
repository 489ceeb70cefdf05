// Packs Python for the page: Pyodide, the worker that drives it, and the script of the frame that holds the worker.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const SOURCE = 'client/src/activities/code/python';
const OUTPUT = 'dist/client/python';
const { resolve } = createRequire(import.meta.url);

/**
 * @param {string} name
 * @param {'esm' | 'iife'} format
 */
function bundled(name, format) {
  const { outputFiles } = buildSync({
    entryPoints: [`${SOURCE}/${name}`],
    bundle: true,
    minify: true,
    write: false,
    format,
    loader: { '.py': 'text' },
    // Pyodide imports these only under Node.
    external: ['node:*', 'ws'],
  });
  return Buffer.from(outputFiles[0]?.contents ?? []);
}

/** Tells the client's source where the files will be. Returns a way to write them, once the client has been built. */
export function buildPython() {
  const files = Object.entries({
    'worker.js': bundled('worker.ts', 'esm'),
    'pyodide.asm.wasm': readFileSync(resolve('pyodide/pyodide.asm.wasm')),
    'python_stdlib.zip': readFileSync(resolve('pyodide/python_stdlib.zip')),
  });
  const hash = files.reduce((all, [, bytes]) => all.update(bytes), createHash('sha256'));
  const folder = hash.digest('hex').slice(0, 10);
  const sizes = Object.fromEntries(files.map(([name, { length }]) => [name, length]));
  mkdirSync(`${SOURCE}/generated`, { recursive: true });
  writeFileSync(
    `${SOURCE}/generated/files.ts`,
    `// Written by \`scripts/python.js\`.
export const PYTHON_FOLDER = '${folder}';
export const PYTHON_FILES: Record<string, number> = ${JSON.stringify(sizes)};
`,
  );
  return () => {
    mkdirSync(`${OUTPUT}/${folder}`, { recursive: true });
    writeFileSync(`${OUTPUT}/frame.js`, bundled('frame.ts', 'iife'));
    for (const [name, bytes] of files) writeFileSync(`${OUTPUT}/${folder}/${name}.gz`, gzipSync(bytes));
  };
}

/** The package carries no licence file. */
export function pythonLicence() {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(resolve('pyodide/package.json'), 'utf8'));
  const { version } = /** @type {{ version: string }} */ (manifest);
  return `
## Pyodide ${version} (MPL-2.0)

Unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It includes Python, Copyright (c) 2001 Python Software Foundation, under the PSF License: https://docs.python.org/3/license.html
`;
}
