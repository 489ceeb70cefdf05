import type { ActivityName, Catalog } from '@gridhall/shared/activities/catalog';
import type { SourceRefusal } from '@gridhall/shared/activities/word-games/types';
import { accept, type Result } from '@gridhall/shared/core/result';
import type { PlayLink } from '@gridhall/shared/protocol/messages';
import { compactly } from '@gridhall/shared/sync/compact';
import type { Clock } from '@gridhall/shared/sync/ports';
import type { Session, SessionOptions } from '@gridhall/shared/sync/session';
import { bareDraft, type Draft } from '@gridhall/shared/wordsearch/draft';
import { post, type RequestRefusal } from './http';
import { newSecret } from './secret';
import { socketTransport } from './socket-transport';

/** All that it takes to sit down in a room. */
export interface Ticket {
  /** The address of the server's home page. */
  readonly url: string;
  readonly code: string;
  /** The secret that proves a seat. Keep it to come back as the same member. */
  readonly seat: string;
}

/** For a server that asks for a password before it makes anything. */
interface Permit {
  readonly password?: string | undefined;
}

interface Publishing extends Permit {
  /** A seat in the room that it comes from. The link can then be withdrawn, and goes with the room. */
  readonly room?: Omit<Ticket, 'url'>;
  /** Visitors can't switch the list from clues to words. */
  readonly cluesOnly?: boolean;
}

const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timeout = setTimeout(action, milliseconds);
    return () => clearTimeout(timeout);
  },
};

function asBase(url: string): string {
  return url.replace(/\/?$/, '/');
}

/** Makes a room, and gives its host's ticket. */
export function createRoom<Name extends ActivityName>(
  url: string,
  activity: Name,
  setup: Catalog[Name]['setup'],
  { password }: Permit = {},
): Promise<Result<Ticket, RequestRefusal | Catalog[Name]['refusal']>> {
  return foundRoom(url, 'api/rooms', { activity, setup, password });
}

/** Publishes a draft as it is now, and gives the id for its play link, `p/ID`. */
export function publishPuzzle(
  url: string,
  draft: Draft,
  options: Publishing = {},
): Promise<Result<{ id: string }, RequestRefusal | SourceRefusal>> {
  return post(new URL('api/puzzles', asBase(url)), { ...options, draft: bareDraft(draft) });
}

/** The play links that a seat may withdraw: its own, or for a host all of the room's. The latest first. */
export function listPlayLinks({ url, code, seat }: Ticket): Promise<Result<PlayLink[], RequestRefusal>> {
  return post(new URL('api/puzzles/list', asBase(url)), { code, seat });
}

/** The link stays open if someone else has published the same puzzle. */
export function withdrawPlayLink(
  { url, code, seat }: Ticket,
  id: string,
): Promise<Result<{ isOpen: boolean }, RequestRefusal>> {
  return post(new URL(`api/puzzles/${encodeURIComponent(id)}/withdraw`, asBase(url)), { code, seat });
}

/** Makes a room for hunting a published puzzle, and gives its host's ticket. */
export function visitPuzzle(url: string, id: string): Promise<Result<Ticket, RequestRefusal>> {
  return foundRoom(url, `api/puzzles/${encodeURIComponent(id)}/rooms`, {});
}

export async function foundRoom(
  url: string,
  path: string,
  body: object,
): Promise<Result<Ticket, RequestRefusal>> {
  const seat = newSecret();
  const made = await post<{ code: string }>(new URL(path, asBase(url)), { ...body, seat });
  return made.ok ? accept({ url, code: made.value.code, seat }) : made;
}

export type Invitation = Omit<Ticket, 'seat'> & { readonly seat?: string };

/** What a `Session` needs to sit down in a room: in a new seat, unless one is given. */
export function connectionTo(
  { url, code, seat = newSecret() }: Invitation,
  isCompact = true,
): SessionOptions {
  const plain = socketTransport(asBase(url), code);
  const transport = isCompact ? compactly(plain) : plain;
  return { seat, stream: newSecret(9), transport, clock, random: { fraction: Math.random } };
}

/** Resolves once something is true of a session, and rejects if the session closes first. */
export function until(session: Session, condition: (session: Session) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const isMet = Boolean(condition(session));
      if (!isMet && session.status !== 'closed') return;
      stop();
      if (isMet) resolve();
      else reject(new Error(`The session has closed${session.denial ? `: ${session.denial.code}` : ''}.`));
    };
    const stop = session.on({ change: check, presence: check });
    check();
  });
}
