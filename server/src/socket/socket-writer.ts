import type { Send, ServerMessages } from '@gridhall/shared/protocol/messages';
import type { Socket } from 'socket.io';
import { wireUnder, type Wire } from './under-socket-io';

/** The way out to one socket. It hangs up on a reader that has stalled, who gets a whole view on returning. */
export class SocketWriter {
  isOpen = true;

  readonly #socket: Socket;
  readonly #maxUnread: number;
  readonly #onStalled: () => void;
  readonly #wire: Wire;

  constructor(socket: Socket, maxUnread: number, onStalled: () => void) {
    this.#socket = socket;
    this.#maxUnread = maxUnread;
    this.#onStalled = onStalled;
    this.#wire = wireUnder(socket) ?? wireThrough(socket);
  }

  readonly send: Send<ServerMessages> = (name, message) => this.sendJson(name, JSON.stringify(message));

  sendJson(name: keyof ServerMessages, json: string): void {
    if (!this.isOpen) return;
    if (this.#wire.unread > this.#maxUnread) this.#abandon();
    else this.#wire.write(name, json);
  }

  close(): void {
    this.isOpen = false;
    this.#socket.disconnect(true);
  }

  #abandon(): void {
    this.isOpen = false;
    this.#onStalled();
    // Later, since the room may be in the middle of telling everyone something.
    setImmediate(() => this.#socket.conn.close(true));
  }
}

/** Socket.IO's own way to send. */
function wireThrough(socket: Socket): Wire {
  const wire = {
    unread: 0,
    write(name: string, json: string): void {
      wire.unread += json.length;
      socket.emit(name, JSON.parse(json));
    },
  };
  socket.conn.on('drain', () => (wire.unread = 0));
  return wire;
}
