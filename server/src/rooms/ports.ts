import type { Random } from '@gridhall/shared/core/random';
import type {
  NumberedCommand,
  Presence,
  Send,
  ServerMessages,
  Trouble,
} from '@gridhall/shared/protocol/messages';
import type { RoomJob } from '@gridhall/shared/room/notices';
import type { Clock } from '@gridhall/shared/sync/ports';
import type { Logger } from 'pino';
import type { Limits } from '../limits';
import type { Meter } from '../meter';
import type { Contact, Store } from '../storage/store';
import type { Sender } from './mailbox';

/** The way out to one client. */
export interface Connection extends Sender {
  /** False once the server has hung up. Commands that are still waiting are then dropped, to be resent. */
  readonly isOpen: boolean;
  readonly send: Send<ServerMessages>;
  /** For a message that is already encoded. */
  sendJson(name: keyof ServerMessages, json: string): void;
  close(): void;
}

/** The way in from one client. All but `presence` wait in the room's mailbox, in the order given. */
export interface Visit {
  command(command: NumberedCommand): void;
  presence(presence: Presence): void;
  hangUp(trouble: Trouble): void;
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
  /** Milliseconds from any starting point, for timing work. */
  readonly stopwatch: () => number;
  readonly random: Random;
  readonly runJob: JobRunner;
  readonly log: Logger;
  readonly meter: Meter;
  readonly limits: Limits;
  readonly contact: Contact;
  /** Names the pages that this server gives out. */
  readonly build: string;
}
