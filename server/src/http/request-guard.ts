import type { IncomingMessage } from 'node:http';
import { MAX_FILE_BYTES } from '@gridhall/shared/formats/file';
import type { GuardRefusal } from '@gridhall/shared/protocol/messages';
import type { Limits } from '../limits';
import type { Meter } from '../meter';
import { isSameSecret, type Callers } from './callers';
import { Quota } from './quota';

const BYTES_PER_REQUEST = 16_384;

/** Holds each address to its share of requests, new rooms and wrong guesses, and asks for the server's password. */
export class RequestGuard {
  readonly #callers: Callers;
  readonly #password: string | null;
  readonly #requests: Quota;
  readonly #newRooms: Quota;
  readonly #wrongCodes: Quota;
  /** Apart from codes, so that pupils' guesses don't stop a teacher making a room. */
  readonly #wrongPasswords: Quota;

  constructor(callers: Callers, password: string | null, limits: Limits, meter: Meter) {
    this.#callers = callers;
    this.#password = password;
    this.#requests = new Quota('requests', limits, meter);
    this.#newRooms = new Quota('new-rooms', limits, meter);
    this.#wrongCodes = new Quota('wrong-codes', limits, meter);
    this.#wrongPasswords = new Quota('wrong-codes', limits, meter);
  }

  /** Null if the caller may use the API. Its body is charged too, being parsed on the thread that keeps the rooms. */
  async whyNotAsk(request: IncomingMessage): Promise<GuardRefusal | null> {
    if (!this.#callers.isOwnOrigin(request)) return { code: 'foreign-origin' };
    const { headers, socket } = request;
    const readBefore = socket.bytesRead;
    if ('transfer-encoding' in headers)
      request.once('end', () => void this.whyNotSpend(request, costOf(socket.bytesRead - readBefore)));
    // A compressed body may unpack to the largest size.
    const bytes = 'content-encoding' in headers ? MAX_FILE_BYTES : Number(headers['content-length'] ?? 0);
    return this.whyNotSpend(request, 1 + costOf(bytes));
  }

  /** `cost` is in plain requests. */
  async whyNotSpend(request: IncomingMessage, cost: number): Promise<GuardRefusal | null> {
    const isAllowed = await this.#requests.spend(this.#callers.addressOf(request), cost);
    return isAllowed ? null : { code: 'too-many-requests', max: this.#requests.max };
  }

  /** Null if the caller may make a room or publish a puzzle. */
  async whyNotMake(request: IncomingMessage, password: string | undefined): Promise<GuardRefusal | null> {
    if (this.#password !== null) {
      if (password === undefined) return { code: 'password-needed' };
      const address = this.#callers.addressOf(request);
      if (await this.#wrongPasswords.isSpent(address))
        return { code: 'too-many-wrong-codes', max: this.#wrongPasswords.max };
      if (!isSameSecret(password, this.#password)) {
        await this.#wrongPasswords.spend(address);
        return { code: 'password-needed' };
      }
    }
    return this.whyNotVisit(request);
  }

  /** A play link makes a room with no password: whoever published it gave one. */
  async whyNotVisit(request: IncomingMessage): Promise<GuardRefusal | null> {
    const isAllowed = await this.#newRooms.spend(this.#callers.addressOf(request));
    return isAllowed ? null : { code: 'too-many-rooms', max: this.#newRooms.max };
  }

  /** While this gives a refusal, the caller must not learn whether a code is right. */
  async whyNotGuess(
    request: IncomingMessage,
  ): Promise<Extract<GuardRefusal, { code: 'too-many-wrong-codes' }> | null> {
    const isSpent = await this.#wrongCodes.isSpent(this.#callers.addressOf(request));
    return isSpent ? { code: 'too-many-wrong-codes', max: this.#wrongCodes.max } : null;
  }

  async noteWrongGuess(request: IncomingMessage): Promise<void> {
    await this.#wrongCodes.spend(this.#callers.addressOf(request));
  }
}

function costOf(bytes: number): number {
  return Math.floor(Math.min(bytes, MAX_FILE_BYTES) / BYTES_PER_REQUEST);
}

/** In plain requests, for one that loads a whole room. */
export const ROOM_READ_COST = 100;
