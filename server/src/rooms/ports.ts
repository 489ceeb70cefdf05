import type { Random } from '@gridhall/shared/core/random';
import type { NumberedCommand, Presence, Send, ServerMessages } from '@gridhall/shared/protocol/messages';
import type { RoomJob } from '@gridhall/shared/room/notices';
import type { Clock } from '@gridhall/shared/sync/ports';
import type { Logger } from 'pino';
import type { Limits } from '../limits';
import type { Meter } from '../meter';
import type { Contact, Store } from '../storage/store';

/** The way out to one client. */
export interface Connection {
  readonly send: Send<ServerMessages>;
  /** For a message that is already encoded. */
  sendJson(name: keyof ServerMessages, json: string): void;
  close(): void;
}

/** The way in from one client. */
export interface Visit {
  /** Puts some work off until the room next commits or decides, in the order given. */
  beforeCommit(work: () => void): void;
  command(command: NumberedCommand): void;
  presence(presence: Presence): void;
  leave(): void;
}

export type JobRunner = (
  job: Pick<RoomJob, 'activity' | 'input'>,
  watch: { readonly roomId: string; readonly signal: AbortSignal; onProgress(fraction: number): void },
) => Promise<unknown>;

/** All that rooms need from outside, so that a simulation can supply its own. */
export interface World {
  readonly store: Store;
  readonly clock: Clock;
  /** Blocks the thread. */
  nap(milliseconds: number): void;
  readonly random: Random;
  readonly runJob: JobRunner;
  readonly log: Logger;
  readonly meter: Meter;
  readonly limits: Limits;
  readonly contact: Contact;
  /** Names the pages that this server gives out. */
  readonly build: string;
}
