import type { MemberId } from '../activities/activity';
import type { Malformed } from '../core/schema';
import type { AnyRefusal } from '../room/commands';
import type { DoorRefusal } from '../room/door';
import type { View } from '../room/view';
import type { Packed } from './packing';
import type { Patch } from './patch';

/** Socket.IO closes the socket on a larger message, so a client refuses to send one. */
export const MAX_MESSAGE_BYTES = 512 * 1024;
/** For the body of a request that makes a room or publishes a puzzle. */
export const MAX_SETUP_BYTES = 4 * MAX_MESSAGE_BYTES;
/** How many earlier page loads' unsent commands one connection can carry. */
export const MAX_STREAMS = 64;
export const MAX_FORMER_CODES = 8;

/** Sent as the socket's `auth`. The room's code goes in the URL, where a proxy can see it. */
export interface Hello {
  /** The secret that proves a seat. The client makes it up, so that joining twice still gives one seat. */
  readonly seat: string;
  readonly mustExist?: boolean;
  /** A host's seat, to join as a spectator even through a lock. A projector does this. */
  readonly sponsor?: string;
  /** The streams whose progress the client wants to hear of. */
  readonly streams: readonly string[];
  /** By stream, the number up to which the client knows each command's fate. Those refusals aren't sent again. */
  readonly heard?: Readonly<Record<string, number>>;
  /** Other codes under which the device has seats. If one was this room's, it is told so and given no new seat. */
  readonly formerCodes?: readonly string[];
  /** Asks for `f` in place of `frame`. */
  readonly compact?: boolean;
  /** For a pupil, `room.members` is then only those whom they work with, and is not indexed by id. */
  readonly fewMembers?: boolean;
}

export interface NumberedCommand<Command = unknown> {
  readonly stream: string;
  /** Counts from 1 within the stream. */
  readonly number: number;
  readonly command: Command;
}

/** How far a stream has been committed. */
export interface Ack {
  readonly stream: string;
  readonly number: number;
}

export interface RefusedCommand extends Ack {
  readonly refusal: AnyRefusal;
}

export interface Presence {
  readonly round: number;
  /** Null takes it away. */
  readonly value: unknown;
}

export interface MemberPresence extends Presence {
  readonly member: MemberId;
}

interface Report {
  /** The server's clock. */
  readonly now: number;
  readonly acks?: readonly Ack[];
  readonly refused?: readonly RefusedCommand[];
}

/** The first message on every connection. */
export interface Welcome extends Report {
  /** Names the pages that the server gives out. A page from another build should reload. */
  readonly build: string;
  readonly view: View;
  readonly presence: readonly MemberPresence[];
  /** The server will pack its frames, and can read packed commands. */
  readonly compact?: true;
}

/** What one commit changed for one viewer. */
export interface Frame extends Report {
  readonly patch: Patch;
  readonly cues?: readonly unknown[];
}

/** Why a connection was turned away for good. */
export type Denial =
  | DoorRefusal
  | Malformed
  | TooManyWrongCodes
  | { readonly code: 'room-deleted' }
  /**
   * With `cause`, its record is sound. After a `bug` it may open again in a minute. One from a `newer-version` opens
   * once the server has been upgraded.
   */
  | { readonly code: 'room-damaged'; readonly cause?: 'bug' | 'newer-version' }
  /** This device has a seat here under one of the hello's `formerCodes`. */
  | { readonly code: 'seated-before'; readonly formerCode: string };

/** Why a connection is being closed for now. Nothing is lost: come back, and resend. */
export type Trouble =
  /** The database is away, or the disk is full. */
  | { readonly code: 'cannot-save' }
  /** More than `max` messages a second. */
  | { readonly code: 'too-fast'; readonly max: number };

interface TooManyWrongCodes {
  readonly code: 'too-many-wrong-codes';
  /** A minute. */
  readonly max: number;
}

export type GuardRefusal =
  | TooManyWrongCodes
  | { readonly code: 'foreign-origin' }
  /** More than `max` a minute. */
  | { readonly code: 'too-many-requests'; readonly max: number }
  /** More than `max` an hour. */
  | { readonly code: 'too-many-rooms'; readonly max: number }
  | { readonly code: 'password-needed' };

/** Everything that the server sends, by Socket.IO event name. */
export interface ServerMessages {
  readonly welcome: Welcome;
  readonly frame: Frame;
  /** A packed frame. Its first number is the time since the last, or since the welcome. */
  readonly f: Packed;
  readonly presence: MemberPresence;
  /** How far the table's worker job has come, from 0 to 1. */
  readonly progress: number;
  readonly denied: Denial;
  readonly trouble: Trouble;
  /** The server met a bug in something that nobody asked for, such as a round's end. The room stays open. */
  readonly bug: null;
  /** A message so malformed that it has no number to be refused under. */
  readonly unreadable: Malformed;
}

export interface ClientMessages {
  readonly command: NumberedCommand;
  readonly presence: Presence;
  /** `[number, command]` in the hello's first stream, packed. */
  readonly c: Packed;
}

export type Send<Messages> = <Name extends keyof Messages & string>(
  name: Name,
  message: Messages[Name],
) => void;

/** Socket.IO's way to type the same thing. */
export type Listeners<Messages> = { [Name in keyof Messages]: (message: Messages[Name]) => void };

/** What `GET /api/server` answers: how other people can reach this server. */
export interface Reach {
  readonly publicUrl: string | null;
  /** This machine's address on the local network; null if it has none, or doesn't listen there. */
  readonly lanHost: string | null;
}

export interface PlayLink {
  readonly id: string;
  readonly title: string;
  readonly cluesOnly: boolean;
  readonly publishedAt: number;
}
