import type {
  ClientMessages,
  Hello,
  Listeners,
  NumberedCommand,
  Send,
  ServerMessages,
} from '../protocol/messages';
import type { RoomCommand } from '../room/commands';

export interface Clock {
  now(): number;
  /** Returns a way to call it off. */
  after(milliseconds: number, action: () => void): () => void;
}

/** One connection. It delivers in order until it closes, and never reopens. */
export interface Link {
  readonly send: Send<ClientMessages>;
  close(): void;
}

export type LinkListeners = Listeners<Omit<ServerMessages, 'unreadable' | 'f'>> & {
  f?(frame: ServerMessages['f']): void;
  /** `silence` if the transport gave up waiting for the server. */
  closed(cause?: 'silence'): void;
};

export type Transport = (hello: Hello, listeners: LinkListeners) => Link;

export type PendingCommand = NumberedCommand<RoomCommand>;

/** Where commands wait until the server has them, so that they outlive a reload. */
export interface Outbox {
  /** In the order in which they were added. */
  load(): PendingCommand[];
  add(pending: PendingCommand): void;
  remove(pending: PendingCommand): void;
}
