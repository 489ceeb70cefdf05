import { createServer, type Server as HttpServer } from 'node:http';
import { parseWith } from '@gridhall/shared/core/schema';
import { MEGABYTE } from '@gridhall/shared/formats/file';
import { MAX_MESSAGE_BYTES, type Denial, type Hello } from '@gridhall/shared/protocol/messages';
import { helloSchema } from '@gridhall/shared/protocol/schemas';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import type { Callers } from '../http/callers';
import type { RequestGuard } from '../http/request-guard';
import type { Limits } from '../limits';
import type { Meter } from '../meter';
import type { Visit } from '../rooms/ports';
import type { Rooms } from '../rooms/rooms';
import { Allowances } from './allowances';
import { SocketConnection } from './socket-connection';
import { SocketReader } from './socket-reader';
import { SocketWriter } from './socket-writer';

export interface GatewayParts {
  readonly rooms: Rooms;
  readonly callers: Callers;
  readonly guard: RequestGuard;
  readonly limits: Limits;
  readonly meter: Meter;
  readonly log: Logger;
}

/** Joins Socket.IO to the rooms. */
export class Gateway {
  /** It never listens: the requests that are meant for this node are handed to it. */
  readonly http: HttpServer = createServer();

  readonly #parts: GatewayParts;
  readonly #allowances: Allowances;
  readonly #io: Server;
  readonly #greeted = new WeakSet<Socket['conn']>();

  constructor(parts: GatewayParts) {
    this.#parts = parts;
    this.#allowances = new Allowances(parts.limits.commands);
    this.#io = new Server(this.http, {
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      // A sleeping phone is noticed within 15 s, where the defaults take 45.
      pingInterval: 5000,
      pingTimeout: 10_000,
      connectTimeout: 10_000,
      allowRequest: (request, answer) => {
        const isAllowed = parts.callers.isOwnOrigin(request);
        if (!isAllowed)
          parts.log.warn('Refused a socket from another site. If that site is yours, set --public-url');
        answer(isAllowed ? null : 'foreign-origin', isAllowed);
      },
    });
    this.#io.on('connection', (socket) => this.#greet(socket));
  }

  get connectionCount(): number {
    return this.#io.engine.clientsCount;
  }

  async close(): Promise<void> {
    await this.#io.close();
  }

  #greet(socket: Socket): void {
    // Socket.IO would let one connection say hello again and again, and so take every seat in a room.
    if (this.#greeted.has(socket.conn)) return void socket.conn.close(true);
    this.#greeted.add(socket.conn);
    const { limits, meter, log } = this.#parts;
    const writer = new SocketWriter(socket, limits['unread-megabytes'] * MEGABYTE, () => {
      meter.limitHit('unread-megabytes');
      log.warn('Hung up on a connection that had stopped reading');
    });
    // A client can emit an event named "error", which would throw if nothing listened.
    socket.on('error', () => writer.close());
    const hello = parseWith(helloSchema, socket.handshake.auth);
    if (!hello.ok) {
      writer.send('denied', hello.refusal);
      return writer.close();
    }

    const { allowance, close } = this.#allowances.open(hello.value.seat, performance.now());
    socket.on('disconnect', close);
    const reader = new SocketReader(socket, writer, allowance, hello.value, this.#parts);
    reader.open(() => this.#enter(socket, hello.value, reader, writer));
  }

  /** An address that has guessed too often may still return to its seats, but learns of no other room. */
  async #enter(
    { request, handshake }: Socket,
    hello: Hello,
    reader: SocketReader,
    writer: SocketWriter,
  ): Promise<Visit | null> {
    const { guard, rooms } = this.#parts;
    const barred = await guard.whyNotGuess(request);
    const deny = (denial: Denial): void => {
      const isWrongGuess = denial.code === 'room-not-found' || denial.code === 'unknown-seat';
      if (isWrongGuess) void guard.noteWrongGuess(request);
      writer.send('denied', (isWrongGuess && barred) || denial);
    };
    return rooms.enter(
      String(handshake.query.room),
      barred ? { ...hello, mustExist: true } : hello,
      new SocketConnection(reader, writer, deny),
    );
  }
}
