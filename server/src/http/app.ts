import type { Reach } from '@gridhall/shared/protocol/messages';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import type { Limits } from '../limits';
import type { Rooms } from '../rooms/rooms';
import type { Store } from '../storage/store';
import type { Workers } from '../workers/workers';
import { answerError, turnDown } from './answer';
import type { Callers } from './callers';
import { deskRoutes } from './desk-routes';
import { programRoutes } from './program-routes';
import { pythonFiles } from './python-files';
import type { RequestGuard } from './request-guard';
import { fileRoutes } from './file-routes';
import { assets, pages, type Site } from './pages';
import { puzzleRoutes } from './puzzle-routes';
import { roomRoutes } from './room-routes';
import { soloRoutes } from './solo-routes';

export interface AppParts {
  readonly rooms: Rooms;
  readonly workers: Workers;
  readonly store: Store;
  readonly callers: Callers;
  readonly guard: RequestGuard;
  readonly limits: Limits;
  readonly site: Site;
  readonly log: Logger;
  readonly metrics: RequestHandler | undefined;
  /** Asked each time, since a laptop changes network. */
  reach(): Reach;
}

const securityHeaders = helmet({
  contentSecurityPolicy: {
    // The defaults ask for an upgrade to HTTPS, which a classroom's plain HTTP can't honour.
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
      objectSrc: ["'none'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      // Tokens and lines are placed by style attributes. Style elements and inline scripts stay forbidden.
      styleSrcAttr: ["'unsafe-inline'"],
    },
  },
  // With no referrer at all, some browsers also withhold the Origin header.
  referrerPolicy: { policy: 'same-origin' },
  // Browsers log an error for these on a plain-HTTP origin. HSTS is for whoever terminates TLS to decide.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
});

export function createApp(parts: AppParts): Express {
  const { rooms, workers, store, guard } = parts;
  const app = express();
  app.use(compression());
  app.use('/assets', assets(parts.site));
  app.use(securityHeaders);

  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }));
  app.get('/readyz', (_request, response) => {
    const isReady = rooms.isReady;
    response.status(isReady ? 200 : 503).json({ status: isReady ? 'ok' : 'unavailable' });
  });
  if (parts.metrics) app.get('/metrics', parts.metrics);

  app.use('/api', async (request, response, next) => {
    const barred = await guard.whyNotAsk(request);
    if (barred) turnDown(response, barred);
    else next();
  });
  app.get('/api/server', (_request, response) => void response.json(parts.reach()));
  app.use('/api', roomRoutes(rooms, workers, guard));
  app.use('/api', programRoutes(rooms, store, guard));
  app.use('/api', soloRoutes(rooms, store, workers, guard));
  app.use('/api', fileRoutes(workers, parts.callers));
  app.use('/api', puzzleRoutes(rooms, store, guard));
  app.use('/api', deskRoutes({ database: store.database, rooms, workers, limits: parts.limits }, guard));
  app.use('/api', (_request, response) => turnDown(response, { code: 'not-found' }));

  app.use('/python', pythonFiles(parts.site));
  app.use(pages(parts.site, () => parts.reach().publicUrl));
  app.use(answerError(parts.log));
  return app;
}
