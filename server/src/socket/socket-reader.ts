import { parseWith } from '@gridhall/shared/core/schema';
import type { Hello, Trouble } from '@gridhall/shared/protocol/messages';
import { numberedCommandSchema, presenceSchema } from '@gridhall/shared/protocol/schemas';
import type { Socket } from 'socket.io';
import type { Visit, World } from '../rooms/ports';
import type { Allowance } from './allowances';
import { PackedCommands } from './packed-commands';
import type { SocketWriter } from './socket-writer';
import { afterEarlierPackets, onEveryPacket } from './under-socket-io';

// What is charged to a seat's allowance, in plain commands.
const CONNECTION_COST = 5;
const COST_PER_CHARACTER = 1 / 8192;
const COST_PER_MS = 0.5;

type Parts = Pick<World, 'limits' | 'log' | 'meter'>;

/** The way in from one socket. It checks each message, charges it to the seat, and passes it to the room. */
export class SocketReader {
  readonly #socket: Socket;
  readonly #writer: SocketWriter;
  readonly #allowance: Allowance;
  readonly #parts: Parts;
  readonly #packed: PackedCommands;
  #entering: Promise<unknown> = Promise.resolve();
  #visit: Visit | null = null;
  /** Set as a packet overspends. No later one is passed on. */
  #isCutOff = false;
  /** Set once the packets before that one have been passed on. */
  #hasPassedAllPaid = false;

  constructor(socket: Socket, writer: SocketWriter, allowance: Allowance, hello: Hello, parts: Parts) {
    this.#socket = socket;
    this.#writer = writer;
    this.#allowance = allowance;
    this.#parts = parts;
    this.#packed = new PackedCommands(hello.streams[0]);
  }

  open(enter: () => Promise<Visit | null>): void {
    if (!this.#allowance.trySpend(CONNECTION_COST, performance.now())) return this.#hangUpNow();
    this.#entering = enter().then(
      (visit) => (this.#visit = visit),
      (error: unknown) => this.#fail(error),
    );
    // Every packet is charged for, even one that Socket.IO makes no event of.
    onEveryPacket(this.#socket, (packet) => this.#onPacket(packet));
    this.#socket.onAny((name: unknown, input: unknown) => {
      if (!this.#hasPassedAllPaid) this.#withVisit((visit) => this.#pass(visit, name, input));
    });
    this.#socket.on('disconnect', () => this.#withVisit((visit) => visit.leave()));
  }

  /** For the processor time that the seat's messages take. */
  chargeForTime(milliseconds: number): void {
    this.#allowance.spend(milliseconds * COST_PER_MS);
    if (this.#allowance.isOverdrawn) this.#hangUpNow();
  }

  #pass(visit: Visit, name: unknown, input: unknown): void {
    if (!this.#writer.isOpen) return;
    if (name === 'c' || name === 'command') {
      const command = name === 'c' ? this.#packed.read(input) : parseWith(numberedCommandSchema, input);
      this.#parts.meter.command();
      if (command.ok) visit.command(command.value);
      else this.#writer.send('unreadable', command.refusal);
    } else if (name === 'presence') {
      const [started, presence] = [performance.now(), parseWith(presenceSchema, input)];
      if (presence.ok) visit.presence(presence.value);
      else this.#writer.send('unreadable', presence.refusal);
      this.chargeForTime(performance.now() - started);
    }
  }

  /** A client may speak while its room is still loading. */
  #withVisit(use: (visit: Visit) => void): void {
    const useSafely = (): void => {
      try {
        if (this.#visit) use(this.#visit);
      } catch (error) {
        this.#fail(error);
      }
    };
    if (this.#visit) useSafely();
    else void this.#entering.then(useSafely);
  }

  #onPacket(packet: string | Buffer): void {
    if (!this.#socket.connected) return void this.#socket.conn.close();
    if (!this.#isCutOff) this.#payFor(packet.length);
  }

  /** Past the allowance it hangs up, since skipping a command would leave a gap. The client waits, and resends. */
  #payFor(length: number): void {
    this.#allowance.spend(length * COST_PER_CHARACTER);
    if (this.#allowance.trySpend(1, performance.now())) return;
    this.#isCutOff = true;
    // The packets before this one are paid for, and are decided first.
    afterEarlierPackets(() => {
      this.#hasPassedAllPaid = true;
      this.#withVisit((visit) => visit.hangUp(this.#tooFast()));
    });
  }

  #hangUpNow(): void {
    if (!this.#writer.isOpen) return;
    this.#writer.send('trouble', this.#tooFast());
    this.#writer.close();
  }

  #tooFast(): Trouble {
    this.#parts.meter.limitHit('commands');
    return { code: 'too-fast', max: this.#parts.limits.commands };
  }

  #fail(error: unknown): void {
    this.#parts.log.error({ err: error }, 'Dropped a connection');
    this.#writer.close();
  }
}
