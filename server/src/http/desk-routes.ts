import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import { parseWith } from '@gridhall/shared/core/schema';
import {
  CLASS_REQUESTS,
  DESK_REQUESTS,
  ENTRY_REQUESTS,
  PUPIL_REQUESTS,
} from '@gridhall/shared/desk/requests';
import { MAX_SETUP_BYTES } from '@gridhall/shared/protocol/messages';
import { parse as parseCookies } from 'cookie';
import express, { Router, type Request, type Response } from 'express';
import type { GenericSchema } from 'valibot';
import { classHandlers, newClassHandlers, standingIn } from '../desks/classes';
import { deskHandlers, deskOf, enterDesk, makeDesk, openDesk } from '../desks/desks';
import { NOT_ON_DESK, type Caller, type DeskParts, type Handlers, type Teacher } from '../desks/handlers';
import { roomHandlers } from '../desks/kept-rooms';
import { libraryHandlers } from '../desks/library';
import { progressHandlers } from '../desks/progress';
import { visitorHandlers } from '../desks/pupil-devices';
import { pupilHandlers } from '../desks/pupils';
import { sittingHandlers } from '../desks/sittings';
import { answer, turnDown } from './answer';
import type { Reply } from './live-router';
import { ROOM_READ_COST, type RequestGuard } from './request-guard';

const DESK_COOKIE = 'gridhall-desk';
const CLASS_COOKIE = 'gridhall-class-';
/** The longest that browsers allow. */
const COOKIE_MS = 400 * 86_400_000;
/** These refusals tell a guesser something, so they count against their address. */
const WRONG_GUESSES = ['unknown-key', 'unknown-card', 'unknown-link', 'room-not-found', 'host-only'];
const GUESSABLE = ['enter', 'use-card', 'apply', 'take-item', 'join-class', 'keep-room'];
const COSTLY = ['keep-room', 'download-desk', 'export-term', 'apply', 'practise'];
/** After these, somebody may hold a seat that is no longer theirs. Other nodes find out within a second or two. */
const REVOKING = /^(?:leave|enter|use-card|apply|replace-|remove-|delete-|merge-|change-|set-|practise)/;

const DESK_HANDLERS: Handlers<keyof typeof DESK_REQUESTS> = {
  ...deskHandlers,
  ...roomHandlers,
  ...libraryHandlers,
  ...newClassHandlers,
  ...progressHandlers,
};
const CLASS_HANDLERS: Handlers<keyof typeof CLASS_REQUESTS, Teacher> = {
  ...classHandlers,
  ...pupilHandlers,
  ...sittingHandlers,
};

function cookieIn(request: Request, name: string): string {
  return parseCookies(request.headers.cookie ?? '')[name] ?? '';
}

function setCookie(response: Response, name: string, token: string | null): void {
  // A classroom's plain HTTP would never be sent a secure cookie.
  const secure = response.req.headers.origin?.startsWith('https:') ?? false;
  if (token === null) response.clearCookie(name);
  else response.cookie(name, token, { httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_MS });
}

/** Who may ask is decided here, once for each table of requests. No handler is reached any other way. */
export function deskRoutes(parts: DeskParts, guard: RequestGuard): Router {
  const { database, rooms } = parts;
  const router = Router();
  // Another site's form can't send JSON, so its request has no body and is refused.
  const json = express.json({ limit: MAX_SETUP_BYTES });

  function route<Body>(
    area: 'desk' | 'pupil',
    name: string,
    schema: GenericSchema<unknown, Body>,
    handle: (body: Body, request: Request, response: Response) => Reply,
  ): void {
    router.post(`/${area}/${name}`, json, async (request, response) => {
      const body = parseWith(schema, request.body);
      if (!body.ok) return turnDown(response, body.refusal);
      const barred =
        (GUESSABLE.includes(name) ? await guard.whyNotGuess(request) : null) ??
        (COSTLY.includes(name)
          ? await guard.whyNotSpend(request, area === 'pupil' ? 10 : ROOM_READ_COST)
          : null);
      if (barred) return turnDown(response, barred);
      const result = await handle(body.value, request, response);
      if (!result.ok && WRONG_GUESSES.includes(result.refusal.code)) await guard.noteWrongGuess(request);
      if (result.ok && REVOKING.test(name)) await rooms.followDesks();
      response.set('Cache-Control', 'no-store');
      answer(response, result, (value) =>
        value instanceof Uint8Array
          ? response.type('application/octet-stream').send(Buffer.from(value))
          : response.json(value),
      );
    });
  }

  async function callerOf(request: Request, response: Response): Promise<Caller | null> {
    const token = cookieIn(request, DESK_COOKIE);
    const deskId = await database.read((db) => deskOf(db, token));
    const setToken = (fresh: string | null): void => setCookie(response, DESK_COOKIE, fresh);
    return deskId === null ? null : { ...parts, deskId, token, setToken, now: Date.now() };
  }

  function letIn(response: Response, token: Result<string, Refusal>): Result<null, Refusal> {
    if (token.ok) setCookie(response, DESK_COOKIE, token.value);
    return token.ok ? accept(null) : token;
  }

  route('desk', 'open', ENTRY_REQUESTS.open, async (_, request, response) => {
    const caller = await callerOf(request, response);
    return accept(caller && (await openDesk(caller)));
  });
  route('desk', 'create', ENTRY_REQUESTS.create, async ({ password }, request, response) => {
    // A second press must not replace the desk that the first one made.
    if (await callerOf(request, response)) return accept(null);
    const barred = await guard.whyNotMake(request, password);
    return barred ? refuse(barred) : letIn(response, await makeDesk(parts, Date.now()));
  });
  route('desk', 'enter', ENTRY_REQUESTS.enter, async ({ key }, request, response) =>
    letIn(response, await enterDesk(parts, key, cookieIn(request, DESK_COOKIE))),
  );
  for (const [name, handle] of Object.entries(DESK_HANDLERS)) {
    const schema: GenericSchema = DESK_REQUESTS[name as keyof typeof DESK_REQUESTS];
    route('desk', name, schema, async (body, request, response) => {
      const caller = await callerOf(request, response);
      return caller ? handle(caller, body as never) : refuse({ code: 'no-desk' });
    });
  }
  for (const [name, handle] of Object.entries(CLASS_HANDLERS)) {
    const schema: GenericSchema<unknown, { classId: string }> =
      CLASS_REQUESTS[name as keyof typeof CLASS_REQUESTS];
    route('desk', name, schema, async (body, request, response) => {
      const caller = await callerOf(request, response);
      if (!caller) return refuse({ code: 'no-desk' });
      const standing = await database.read((db) => standingIn(db, body.classId, caller.deskId));
      return standing ? handle({ ...caller, ...standing }, body as never) : NOT_ON_DESK;
    });
  }
  for (const [name, handle] of Object.entries(visitorHandlers)) {
    const schema: GenericSchema = PUPIL_REQUESTS[name as keyof typeof PUPIL_REQUESTS];
    route('pupil', name, schema, (body, request, response) =>
      handle(
        {
          ...parts,
          now: Date.now(),
          whyNotGuess: () => guard.whyNotGuess(request),
          tokenFor: (code) => cookieIn(request, CLASS_COOKIE + code),
          setToken: (code, token) => setCookie(response, CLASS_COOKIE + code, token),
        },
        body as never,
      ),
    );
  }
  return router;
}
