import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import type { Malformed } from '@gridhall/shared/core/schema';
import type { NumberedCommand } from '@gridhall/shared/protocol/messages';
import { opened, Unpacker, type Packed } from '@gridhall/shared/protocol/packing';

/** More than the longest shape has holes for. */
const MOST_DIGITS = 4096;

/** Reads the packed commands of one connection. */
export class PackedCommands {
  readonly #stream: string | undefined;
  readonly #unpacker = new Unpacker();

  constructor(stream: string | undefined) {
    this.#stream = stream;
  }

  read(input: unknown): Result<NumberedCommand, Malformed> {
    const [stream, body] = [this.#stream, this.#unpack(input as Packed)];
    const [number, command = null] = Array.isArray(body) ? (body as unknown[]) : [];
    const isNumbered = typeof number === 'number' && Number.isSafeInteger(number) && number >= 1;
    return stream !== undefined && isNumbered
      ? accept({ stream, number, command })
      : refuse({ code: 'malformed', field: 'c' });
  }

  /** Null if it is not packed after all. */
  #unpack(packed: Packed): unknown {
    try {
      const digits = typeof packed === 'string' ? packed : packed[0];
      return digits.length > MOST_DIGITS ? null : this.#unpacker.unpack(opened(packed), 1)[0]?.[1];
    } catch {
      return null;
    }
  }
}
