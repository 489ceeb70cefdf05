import { loadPyodide } from 'pyodide';
import lockFile from 'pyodide/pyodide-lock.json';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import harness from './harness.py?raw';

type Settings = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** Starts Python from the files that the page has fetched, and then answers each order on the port. */
export async function serve(files: Record<string, ArrayBuffer>, port: MessagePort): Promise<void> {
  // Pyodide fetches its files, and the frame's policy allows no fetch at all.
  globalThis.fetch = (url) => {
    const file = files[String(url).split('/').at(-1) ?? ''];
    const headers = { 'Content-Type': 'application/wasm' };
    return file
      ? Promise.resolve(new Response(file, { headers }))
      : Promise.reject(new TypeError('No network.'));
  };
  const python = await loadPyodide({
    indexURL: 'https://python.invalid/',
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    createPyodideModule: createPyodideModule as NonNullable<Settings['createPyodideModule']>,
  });
  const run = python.runPython(`${harness}\nrun`) as (order: string) => string;
  port.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      port.postMessage(run(data));
    } catch {
      port.postMessage('crashed');
    }
  };
  port.postMessage('ready');
}
