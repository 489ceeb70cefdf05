import type { Refusal, Result } from '@gridhall/shared/core/result';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { StoreFault } from '../storage/store';
import { QueueFull } from '../workers/fair-queue';
import { JobStopped } from '../workers/pool';

/** Any other refusal is 400. */
const STATUS_OF: Readonly<Record<string, number>> = {
  'password-needed': 401,
  'no-desk': 401,
  'unknown-key': 401,
  'unknown-card': 401,
  'owner-only': 403,
  'not-on-desk': 404,
  'unknown-link': 404,
  'host-only': 403,
  'foreign-origin': 403,
  'not-found': 404,
  'room-not-found': 404,
  'challenge-not-found': 404,
  'request-too-large': 413,
  'took-too-long': 422,
  'out-of-memory': 422,
  'too-many-requests': 429,
  'too-many-rooms': 429,
  'too-many-wrong-codes': 429,
  'server-error': 500,
  'room-damaged': 500,
  'cannot-save': 503,
  'server-busy': 503,
  'room-moving': 503,
};

export function turnDown<Reason extends Refusal>(response: Response, refusal: Reason): void {
  response.status(STATUS_OF[refusal.code] ?? 400).json({ refusal });
}

export function answer<Value>(
  response: Response,
  result: Result<Value, Refusal>,
  send: (value: Value) => void,
): void {
  if (result.ok) send(result.value);
  else turnDown(response, result.refusal);
}

export function answerError(log: Logger): ErrorRequestHandler {
  return (error: JobStopped | (Error & { status?: number; limit?: number }), _request, response, next) => {
    if (response.headersSent) return next(error);
    // The caller hung up, and its job was stopped for that.
    if (error.name === 'AbortError' && response.closed) return;
    if (error instanceof JobStopped) return turnDown(response, error.refusal);
    if (error instanceof QueueFull) return turnDown(response, { code: 'server-busy', max: error.max });
    if (error instanceof StoreFault) {
      log.warn({ err: error }, 'A request could not reach the database');
      return turnDown(response, { code: 'cannot-save' });
    }
    const { status = 500, limit } = error;
    if (status === 404) return turnDown(response, { code: 'not-found' });
    if (status === 413) return turnDown(response, { code: 'request-too-large', maxBytes: limit });
    if (status < 500) return turnDown(response, { code: 'malformed', field: '' });
    log.error({ err: error }, 'A request failed');
    turnDown(response, { code: 'server-error' });
  };
}
