import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import type { Malformed } from '@gridhall/shared/core/schema';
import type { NumberedCommand } from '@gridhall/shared/protocol/messages';
import { opened, Unpacker, type Packed } from '@gridhall/shared/protocol/packing';
import { Decoder, Encoder } from 'socket.io-parser';

/** More than the longest shape has holes for. */
const MOST_DIGITS = 4096;

/** Whether a packet of Socket.IO's protocol is the event `c`. */
export function isPacked(packet: unknown): packet is string {
  return typeof packet === 'string' && packet.startsWith('2["c",');
}

export function packetOf(packed: unknown): string {
  return `2${JSON.stringify(['c', packed])}`;
}

/**
 * For Socket.IO's `parser` option. It leaves packed commands alone, to be read at their room's tick. A command that
 * wakes the process finds the processor's caches cold, so the same work costs several times less when done together.
 */
export const parser = {
  Encoder,
  Decoder: class extends Decoder {
    override add(packet: unknown): void {
      if (!isPacked(packet)) super.add(packet);
    }
  },
};

/** Reads the packed commands of one connection. */
export class PackedCommands {
  readonly #stream: string | undefined;
  readonly #unpacker = new Unpacker();

  constructor(stream: string | undefined) {
    this.#stream = stream;
  }

  /** `packet` is one that `isPacked`. */
  read(packet: string): Result<NumberedCommand, Malformed> {
    const [stream, body] = [this.#stream, this.#unpack(packet)];
    const [number, command = null] = Array.isArray(body) ? (body as unknown[]) : [];
    const isNumbered = typeof number === 'number' && Number.isSafeInteger(number) && number >= 1;
    return stream !== undefined && isNumbered
      ? accept({ stream, number, command })
      : refuse({ code: 'malformed', field: 'c' });
  }

  #unpack(packet: string): unknown {
    try {
      const [, packed] = JSON.parse(packet.slice(1)) as [string, Packed];
      const digits = typeof packed === 'string' ? packed : packed[0];
      return digits.length > MOST_DIGITS ? null : this.#unpacker.unpack(opened(packed), 1)[0]?.[1];
    } catch {
      return null;
    }
  }
}
