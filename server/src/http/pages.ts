import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { Router } from 'express';
import { unfurlingTags } from './unfurling';

const BUILD_LENGTH = 12;
const KNOWN_PATH =
  /^\/(solve|class|code|c|(desk|trail)(\/[^/]+)?|today(\/[^/]+){0,2}|[rpcx]\/[^/]+|r\/[^/]+\/projector)?\/?$/;

/** The built client. */
export interface Site {
  readonly folder: string;
  readonly page: string;
  /** Changes with any of its scripts, since the page names their folder by its hash. */
  readonly build: string;
}

export async function readSite(folder: string): Promise<Site> {
  const html = await readFile(join(folder, 'index.html'), 'utf8');
  const build = createHash('sha256').update(html).digest('base64url').slice(0, BUILD_LENGTH);
  return { folder, build, page: html.replace('<html', `<html data-build="${build}"`) };
}

/** Serves the client's files, and its one page at every address that it knows. */
export function pages({ folder, page }: Site, publicUrl: () => string | null): Router {
  const router = Router();
  router.use(
    '/assets',
    express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
  );
  router.use(express.static(folder, { index: false }));
  router.get('/{*path}', (request, response) => {
    // A relative base lets the app sit under any path behind a proxy, with nothing to configure.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    response
      .status(KNOWN_PATH.test(request.path) ? 200 : 404)
      .vary('Accept-Language')
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(
        page
          .replace(/<base href="[^"]*"/, `<base href="${base}"`)
          .replace('</head>', () => `${unfurlingTags(request, publicUrl())}</head>`),
      );
  });
  return router;
}
