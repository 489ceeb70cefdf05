import { createHash } from 'node:crypto';
import { openingForLink } from '@gridhall/shared/activities/play-links';
import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import { idSchema, parseWith } from '@gridhall/shared/core/schema';
import { MAX_SETUP_BYTES, type PlayLink } from '@gridhall/shared/protocol/messages';
import { newPuzzleSchema, puzzleVisitSchema, seatInRoomSchema } from '@gridhall/shared/protocol/schemas';
import type { Draft } from '@gridhall/shared/wordsearch/draft';
import { playableDraft } from '@gridhall/shared/wordsearch/playable';
import express, { Router, type Request } from 'express';
import type { Rooms } from '../rooms/rooms';
import type { Publication, Publisher, Publishers, Store } from '../storage/store';
import { systemClock } from '../system';
import { answer, turnDown } from './answer';
import { ROOM_READ_COST, type RequestGuard } from './request-guard';

const ID_LENGTH = 16;

type Published = Draft & { readonly cluesOnly?: true };
type Author = Publisher & { readonly isHost: boolean };

/** Play links. No route reads a published puzzle back: it only ever goes into a room. */
export function puzzleRoutes(rooms: Rooms, store: Store, guard: RequestGuard): Router {
  const router = Router();

  async function authorOf(request: Request, proof: unknown): Promise<Result<Author, Refusal>> {
    const body = parseWith(seatInRoomSchema, proof);
    if (!body.ok) return body;
    const overspent = await guard.whyNotSpend(request, ROOM_READ_COST);
    if (overspent) return refuse(overspent);
    const seated = await rooms.identify(body.value.code, body.value.seat);
    if (seated)
      return accept({
        roomId: seated.roomId,
        member: seated.member.id,
        isHost: seated.member.role === 'host',
      });
    await guard.noteWrongGuess(request);
    return refuse({ code: 'not-found' });
  }

  router.post('/puzzles', express.json({ limit: MAX_SETUP_BYTES }), async (request, response) => {
    const body = parseWith(newPuzzleSchema, request.body);
    if (!body.ok) return turnDown(response, body.refusal);
    const { password, room, cluesOnly } = body.value;
    const barred = await guard.whyNotMake(request, password);
    if (barred) return turnDown(response, barred);
    const draft = playableDraft(body.value.draft);
    if (!draft.ok) return turnDown(response, draft.refusal);
    const author = room ? await authorOf(request, room) : accept(undefined);
    if (!author.ok) return turnDown(response, author.refusal);
    const puzzle = JSON.stringify({ ...draft.value, ...(cluesOnly && { cluesOnly }) } satisfies Published);
    // Named by its content, so that asking twice gives one link, and a link never changes its puzzle.
    const id = createHash('sha256').update(puzzle).digest('base64url').slice(0, ID_LENGTH);
    if (!(await store.publish(id, puzzle, systemClock.now(), author.value)))
      return turnDown(response, { code: 'not-found' });
    response.status(201).json({ id });
  });

  router.post('/puzzles/list', express.json(), async (request, response) => {
    const author = await authorOf(request, request.body);
    if (!author.ok) return turnDown(response, author.refusal);
    response.json((await store.publishedBy(actingFor(author.value))).map(linkOf));
  });

  router.post('/puzzles/:id/withdraw', express.json(), async (request, response) => {
    const id = parseWith(idSchema, request.params.id);
    if (!id.ok) return turnDown(response, { code: 'not-found' });
    const author = await authorOf(request, request.body);
    if (!author.ok) return turnDown(response, author.refusal);
    await store.withdraw(id.value, actingFor(author.value));
    response.json({ isOpen: (await store.findPuzzle(id.value)) !== null });
  });

  router.post('/puzzles/:id/rooms', express.json(), async (request, response) => {
    const id = parseWith(idSchema, request.params.id);
    const puzzle = id.ok ? await store.findPuzzle(id.value) : null;
    if (puzzle === null) return turnDown(response, { code: 'not-found' });
    const body = parseWith(puzzleVisitSchema, request.body);
    if (!body.ok) return turnDown(response, body.refusal);
    const barred = await guard.whyNotVisit(request);
    if (barred) return turnDown(response, barred);
    const { cluesOnly = false, ...draft } = JSON.parse(puzzle) as Published;
    const made = await rooms.create(body.value.seat, openingForLink(draft, cluesOnly));
    answer(response, made, (code) => response.status(201).json({ code }));
  });
  return router;
}

/** A host acts for the whole room. */
function actingFor({ roomId, member, isHost }: Author): Publishers {
  return { roomId, member: isHost ? null : member };
}

function linkOf({ id, puzzle, publishedAt }: Publication): PlayLink {
  const { title, cluesOnly = false } = JSON.parse(puzzle) as Published;
  return { id, title, cluesOnly, publishedAt };
}
