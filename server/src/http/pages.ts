import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '@gridhall/shared/core/languages';
import { CATALOGUES } from '@gridhall/shared/generated/unfurl';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import express, { Router, type RequestHandler } from 'express';
import { unfurlingTags } from './unfurling';

const BUILD_LENGTH = 12;
const KNOWN_PATH =
  /^\/(solve|class|code|c|(desk|trail)(\/[^/]+)?|today(\/[^/]+){0,2}|[rpcx]\/[^/]+|r\/[^/]+\/projector)?\/?$/;

/** The built client. */
export interface Site {
  readonly folder: string;
  readonly page: string;
  /** From the home page to the folder of its scripts. */
  readonly assetsPath: string;
  /** Changes with any of its scripts, since the page names their folder by its hash. */
  readonly build: string;
}

export async function readSite(folder: string): Promise<Site> {
  const html = await readFile(join(folder, 'index.html'), 'utf8');
  const build = createHash('sha256').update(html).digest('base64url').slice(0, BUILD_LENGTH);
  const [assetsPath = ''] = /assets\/\w+/.exec(html) ?? [];
  return { folder, build, assetsPath, page: html.replace('<html', `<html data-build="${build}"`) };
}

/** The client's scripts, styles and pictures. They are many and small, so they go without a page's long headers. */
export function assets({ folder }: Site): RequestHandler {
  return express.static(join(folder, 'assets'), {
    immutable: true,
    maxAge: '1y',
    fallthrough: false,
    etag: false,
    lastModified: false,
    acceptRanges: false,
    setHeaders: (response) =>
      response
        .setHeader('X-Content-Type-Options', 'nosniff')
        .setHeader('Cross-Origin-Resource-Policy', 'same-origin'),
  });
}

/** The page's own few sentences are for browsers that can't run its scripts, so they are translated here. */
function inLanguage(page: string, language: InterfaceLanguage): string {
  const [english, own] = [CATALOGUES.en.pageText, CATALOGUES[language].pageText];
  return (['tooOld', 'update', 'noScript'] as const).reduce(
    (html, key) => html.replace(english[key], () => escapeHtml(own[key])),
    page.replace('lang="en"', `lang="${language}"`),
  );
}

/** Serves the client's other files, and its one page at every address that it knows. */
export function pages({ folder, page, assetsPath }: Site, publicUrl: () => string | null): Router {
  const router = Router();
  // A browser asks for the icon again at each change of address.
  router.get('/logo.svg', express.static(folder, { maxAge: '1d' }));
  router.use(express.static(folder, { index: false }));
  router.get('/{*path}', (request, response) => {
    // A relative base lets the app sit under any path behind a proxy, with nothing to configure.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    const language = (request.acceptsLanguages(...INTERFACE_LANGUAGES) || 'en') as InterfaceLanguage;
    // The page would ask for these texts only once its script had run.
    const texts = `<link rel="modulepreload" href="${assetsPath}/frame.${language}.js" />`;
    response
      .status(KNOWN_PATH.test(request.path) ? 200 : 404)
      .vary('Accept-Language')
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(
        inLanguage(page, language)
          .replace(/<base href="[^"]*"/, `<base href="${base}"`)
          .replace('</head>', () => `${texts}${unfurlingTags(request, language, publicUrl())}</head>`),
      );
  });
  return router;
}
