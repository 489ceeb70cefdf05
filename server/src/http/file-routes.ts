import { accept, type Refusal, type Result } from '@gridhall/shared/core/result';
import { parseWith } from '@gridhall/shared/core/schema';
import { MAX_FILE_BYTES } from '@gridhall/shared/formats/file';
import { printRequestSchema, type PrintRequest } from '@gridhall/shared/protocol/schemas';
import { checkDraft } from '@gridhall/shared/wordsearch/check-draft';
import express, { Router, type Request, type Response } from 'express';
import type { Requester } from '../workers/pool';
import type { Workers } from '../workers/workers';
import { answer } from './answer';
import type { Callers } from './callers';

const MOST_TURNS_FOR_ONE_ADDRESS = 16;

/** Files in and out. They need no room: a builder sends the draft that it can already see. */
export function fileRoutes(workers: Workers, callers: Callers): Router {
  const router = Router();
  const json = express.json({ limit: MAX_FILE_BYTES });

  /** How many requests each address has open. */
  const waiting = new Map<string, number>();

  function requesterOf(request: Request, response: Response): Requester {
    const hangUp = new AbortController();
    const address = callers.addressOf(request);
    const earlier = waiting.get(address) ?? 0;
    waiting.set(address, earlier + 1);
    response.once('close', () => {
      hangUp.abort();
      const left = (waiting.get(address) ?? 1) - 1;
      if (left > 0) waiting.set(address, left);
      else waiting.delete(address);
    });
    // A whole school has one address, so its rooms are told apart by the page that asks. That can be made up.
    const page = earlier < MOST_TURNS_FOR_ONE_ADDRESS ? request.get('referer') : undefined;
    return { owner: `${address} ${page ?? ''}`, signal: hangUp.signal };
  }

  router.post(
    '/text',
    express.raw({ type: () => true, limit: MAX_FILE_BYTES }),
    async (request, response) => {
      const bytes = Buffer.isBuffer(request.body) ? request.body : new Uint8Array();
      const [sheet, encoding] = [request.query.sheet, request.query.encoding].map((value) =>
        typeof value === 'string' ? value : undefined,
      );
      const file = await workers.run('readFile', { bytes, sheet, encoding }, requesterOf(request, response));
      answer(response, file, (text) => response.json(text));
    },
  );

  router.post('/copies', json, async (request, response) => {
    const order = parseOrder(request.body);
    const copies = order.ok
      ? await workers.run('makeCopies', order.value, requesterOf(request, response))
      : order;
    answer(response, copies, (puzzles) => response.json(puzzles));
  });

  router.post('/pdf', json, async (request, response) => {
    const order = parseOrder(request.body);
    const pdf = order.ok ? await workers.run('makePdf', order.value, requesterOf(request, response)) : order;
    answer(response, pdf, (bytes) => response.type('pdf').send(Buffer.from(bytes)));
  });
  return router;
}

function parseOrder(body: unknown): Result<PrintRequest, Refusal> {
  const order = parseWith(printRequestSchema, body);
  if (!order.ok) return order;
  const draft = checkDraft(order.value.draft);
  return draft.ok ? accept(order.value) : draft;
}
