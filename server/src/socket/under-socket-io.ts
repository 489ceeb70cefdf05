import type { Socket as NetSocket } from 'node:net';
import type { Socket } from 'socket.io';

// The only code that relies on how Socket.IO works inside. Socket.IO encodes a message again for each viewer, and
// passes it through several layers. Writing the WebSocket frame directly saves over a quarter of a move's CPU.
// `under-socket-io.test.ts` holds this to the pinned versions.

/** Engine.IO's mark for a message, and Socket.IO's for an event in the main namespace. */
const EVENT_MARK = '42';

// From RFC 6455, section 5.2.
const WHOLE_TEXT_FRAME = 0x81;
const LENGTH_IN_TWO_BYTES = 126;
const LENGTH_IN_EIGHT_BYTES = 127;

export interface Wire {
  /** How many bytes are waiting for the client to read them. */
  readonly unread: number;
  write(name: string, json: string): void;
}

/** The connection under a WebSocket. Null for one that began by polling, whose transport may change. */
export function wireUnder({ conn }: Socket): Wire | null {
  if (conn.transport.name !== 'websocket' || conn.upgraded) return null;
  return new DirectWire(conn);
}

class DirectWire implements Wire {
  readonly #conn: Socket['conn'];
  readonly #socket: NetSocket;

  constructor(conn: Socket['conn']) {
    this.#conn = conn;
    this.#socket = conn.request.socket;
  }

  get unread(): number {
    return this.#socket.writableLength;
  }

  write(name: string, json: string): void {
    if (this.#socket.writable && this.#conn.readyState === 'open') this.#socket.write(frameOf(name, json));
  }
}

/** Hears of each packet as it arrives, before Socket.IO has parsed it. */
export function onEveryPacket({ conn }: Socket, listener: (packet: string | Buffer) => void): void {
  conn.on('packet', ({ type, data }: { type: string; data?: string | Buffer }) => {
    if (type === 'message') listener(data ?? '');
  });
}

/** From within `onEveryPacket`. Socket.IO makes a packet's event in the tick after it arrives. */
export function afterEarlierPackets(action: () => void): void {
  process.nextTick(action);
}

const last = { name: '', json: '', frame: Buffer.alloc(0) };

/** A table's onlookers get the same frame in a row, so the last is kept. */
function frameOf(name: string, json: string): Buffer {
  if (last.json === json && last.name === name) return last.frame;
  const text = `${EVENT_MARK}["${name}",${json}]`;
  const length = Buffer.byteLength(text);
  const start = length < LENGTH_IN_TWO_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? LENGTH_IN_TWO_BYTES : LENGTH_IN_EIGHT_BYTES;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  last.name = name;
  last.json = json;
  return (last.frame = frame);
}
