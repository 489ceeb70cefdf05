import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Line {
  readonly roundTripMs: number;
  /** Each way, shared by all connections. */
  readonly kilobitsPerSecond?: number;
}

const PACKET_BYTES = 1448;
/** TCP's and IP's, with timestamps. */
const HEADER_BYTES = 52;

interface Packet {
  readonly bytes: number;
  deliver(): void;
}

/** One direction of a line. Its connections take turns, a packet at a time, much as TCP shares a link. */
function lane({ roundTripMs, kilobitsPerSecond = Infinity }: Line): (sender: Socket, packet: Packet) => void {
  const waiting = new Map<Socket, Packet[]>();
  const travelling: Packet[] = [];
  let freeAt = 0;
  let isBusy = false;
  function sendNext(): void {
    const [turn] = waiting;
    const packet = turn?.[1].shift();
    isBusy = packet !== undefined;
    if (!turn || !packet) return;
    waiting.delete(turn[0]);
    if (turn[1].length > 0) waiting.set(...turn);
    freeAt += (8 * (packet.bytes + HEADER_BYTES)) / kilobitsPerSecond;
    const wait = freeAt - performance.now();
    travelling.push(packet);
    // Timers that are nearly due together can ring out of order.
    setTimeout(() => travelling.shift()?.deliver(), wait + roundTripMs / 2);
    if (wait > 1) setTimeout(sendNext, wait);
    else queueMicrotask(sendNext);
  }
  return (sender, packet) => {
    waiting.set(sender, [...(waiting.get(sender) ?? []), packet]);
    if (isBusy) return;
    freeAt = performance.now();
    sendNext();
  };
}

/** Relays a loopback port over a slow line, WebSockets included. A new connection costs a round trip. */
export async function laggingRelay(port: number, line: Line): Promise<number> {
  const [up, down] = [lane(line), lane(line)];
  function relay(from: Socket, to: Socket, send: typeof up): void {
    from.on('data', (bytes: Buffer) => {
      for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
        const packet = bytes.subarray(start, start + PACKET_BYTES);
        send(from, { bytes: packet.length, deliver: () => to.write(packet) });
      }
    });
    from.on('close', () => send(from, { bytes: 0, deliver: () => to.end() }));
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
    relay(far, near, down);
    setTimeout(() => relay(near, far, up), line.roundTripMs);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}
