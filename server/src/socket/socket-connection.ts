import type { Denial, Send, ServerMessages } from '@gridhall/shared/protocol/messages';
import type { Connection } from '../rooms/ports';
import type { SocketReader } from './socket-reader';
import type { SocketWriter } from './socket-writer';

/** A socket, as its room sees it. A class, since V8 gives each literal with a getter a slow layout of its own. */
export class SocketConnection implements Connection {
  readonly #reader: SocketReader;
  readonly #writer: SocketWriter;
  readonly #deny: (denial: Denial) => void;

  constructor(reader: SocketReader, writer: SocketWriter, deny: (denial: Denial) => void) {
    this.#reader = reader;
    this.#writer = writer;
    this.#deny = deny;
  }

  get isOpen(): boolean {
    return this.#writer.isOpen;
  }

  readonly send: Send<ServerMessages> = (name, message) =>
    name === 'denied' ? this.#deny(message as Denial) : this.#writer.send(name, message);

  sendJson(name: keyof ServerMessages, json: string): void {
    this.#writer.sendJson(name, json);
  }

  close(): void {
    this.#writer.close();
  }

  charge(milliseconds: number): void {
    this.#reader.chargeForTime(milliseconds);
  }
}
