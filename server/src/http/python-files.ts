import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { Router } from 'express';
import type { Site } from './pages';

/**
 * The frame that students' programs run in has an origin of its own, and so no cookie or storage. It may fetch
 * nothing at all: the page hands it Python's files.
 */
function policyFor(script: string): string {
  return [
    'sandbox allow-scripts',
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval' data:`,
    'worker-src data:',
    "frame-ancestors 'self'",
  ].join('; ');
}

/** Python for the page. The build packs each file, and names their folder by its contents. */
export function pythonFiles({ folder }: Site): Router {
  const router = Router();
  const root = join(folder, 'python');
  router.get('/frame', async (_request, response) => {
    const script = await readFile(join(root, 'frame.js'), 'utf8');
    response
      .set({ 'Content-Security-Policy': policyFor(script), 'Cache-Control': 'no-cache' })
      .type('html')
      .send(`<!doctype html><html lang="en"><title>Python</title><script>${script}</script></html>`);
  });
  router.use(
    express.static(root, {
      immutable: true,
      maxAge: '1y',
      fallthrough: false,
      acceptRanges: false,
      setHeaders(response, path) {
        if (!path.endsWith('.gz')) return;
        response.setHeader('Content-Encoding', 'gzip').setHeader('Content-Type', 'application/octet-stream');
      },
    }),
  );
  return router;
}
