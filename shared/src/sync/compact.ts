import type { Frame, NumberedCommand } from '../protocol/messages';
import { emptyParcel, opened, packedJson, Packer, Unpacker, type Packed } from '../protocol/packing';
import type { Transport } from './ports';

/** The same messages in far fewer bytes. A server that doesn't know how is spoken to as before. */
export function compactly(transport: Transport): Transport {
  return (hello, listeners) => {
    const unpacker = new Unpacker();
    let packer: Packer | null = null;
    let now = 0;
    const [ownStream] = hello.streams;
    const link = transport(
      { ...hello, compact: true },
      {
        ...listeners,
        welcome(welcome) {
          ({ now } = welcome);
          if (welcome.compact) packer = new Packer();
          listeners.welcome(welcome);
        },
        f(packed) {
          const message = opened(packed);
          now += message.numbers.pop() ?? 0;
          const lists: Record<string, unknown[]> = { patch: [] };
          for (const [name, value] of unpacker.unpack(message)) {
            if (name === 'ack') (lists.acks ??= []).push({ stream: ownStream, number: value });
            else (lists[name] ??= []).push(value);
          }
          listeners.frame({ now, ...lists } as Frame);
        },
      },
    );
    return {
      send(name, message) {
        const { stream, number, command } = message as NumberedCommand;
        if (!packer || name !== 'command' || stream !== ownStream) return link.send(name, message);
        const parcel = emptyParcel();
        packer.pack(name, [number, command], parcel);
        link.send('c', JSON.parse(packedJson(parcel.digits, parcel.literals)) as Packed);
      },
      close: () => link.close(),
    };
  };
}
