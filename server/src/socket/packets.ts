// Every move passes through here, so events are read and written directly, in Socket.IO's format. Its own way is
// through several layers of emitters, and encodes a message again for each viewer. It still does all the rest.

/** Socket.IO's mark for an event in the main namespace. */
const EVENT_MARK = '2';
/** Engine.IO's mark for a message. */
const MESSAGE_MARK = '4';

// From RFC 6455, section 5.2.
const WHOLE_TEXT_FRAME = 0x81;
const LENGTH_IN_TWO_BYTES = 126;
const LENGTH_IN_EIGHT_BYTES = 127;

/** The mark, the main namespace if it is spelled out, and the number of a callback, which is never called. */
const EVENT_HEAD = /^2(?:\/,)?\d*\[/;

/** Whether a packet opens as a client's library writes a command, which tells without parsing it. */
export function looksLikeCommand(packet: string | Buffer): packet is string {
  return typeof packet === 'string' && packet.startsWith(`${EVENT_MARK}["command",`);
}

/** The name and arguments of one of a client's two events. Null for any other packet, and for a broken one. */
export function readEvent(packet: string | Buffer): readonly unknown[] | null {
  if (typeof packet !== 'string' || !EVENT_HEAD.test(packet)) return null;
  try {
    const event = JSON.parse(packet.slice(packet.indexOf('['))) as unknown[];
    return event[0] === 'command' || event[0] === 'presence' ? event : null;
  } catch {
    return null;
  }
}

export function eventPacket(name: string, json: string): string {
  return `${EVENT_MARK}["${name}",${json}]`;
}

const last = { name: '', json: '', frame: Buffer.alloc(0) };

/** An event as a whole WebSocket frame. A table's onlookers get the same one in a row, so the last is kept. */
export function eventFrame(name: string, json: string): Buffer {
  if (last.json === json && last.name === name) return last.frame;
  const text = MESSAGE_MARK + eventPacket(name, json);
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
