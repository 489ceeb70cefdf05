import { parseWith } from '@gridhall/shared/core/schema';
import { numberedCommandSchema, presenceSchema } from '@gridhall/shared/protocol/schemas';
import type { Socket } from 'socket.io';
import type { Visit, World } from '../rooms/ports';
import type { Allowance } from './allowances';
import type { Outlet } from './outlet';
import { looksLikeCommand, readEvent } from './packets';
import { Turns } from './turns';

// What is charged to a seat's allowance, in plain commands.
const CONNECTION_COST = 5;
const COST_PER_CHARACTER = 1 / 8192;
const COST_PER_MS = 0.5;

type Parts = Pick<World, 'limits' | 'log' | 'meter'>;

/** The way in from one socket: it checks, charges and passes on each message. Nothing can throw past it. */
export class Inlet {
  readonly #socket: Socket;
  readonly #outlet: Outlet;
  readonly #allowance: Allowance;
  readonly #parts: Parts;
  /** Held while the room is loading. */
  readonly #turns = new Turns((milliseconds) => this.#chargeForTime(milliseconds));
  #visit: Visit | null = null;
  #isOverspent = false;

  constructor(socket: Socket, outlet: Outlet, allowance: Allowance, parts: Parts) {
    this.#socket = socket;
    this.#outlet = outlet;
    this.#allowance = allowance;
    this.#parts = parts;
  }

  open(enter: () => Promise<Visit | null>): void {
    if (!this.#charge(CONNECTION_COST)) return this.#turns.resume();
    const { conn } = this.#socket;
    const decoders = conn.listeners('data') as ((packet: string | Buffer) => void)[];
    conn.removeAllListeners('data').on('data', (packet: string | Buffer) => {
      if (!this.#socket.connected) return void conn.close();
      this.#allowance.spend(packet.length * COST_PER_CHARACTER);
      if (!this.#charge(1)) return;
      if (looksLikeCommand(packet)) return this.#inOrder(() => this.#readCommand(packet));
      const event = readEvent(packet);
      if (event) this.#pass(event[0], event[1]);
      else for (const decode of decoders) decode(packet);
    });
    // Such as an event with binary data in it, which Socket.IO puts together.
    this.#socket.onAny((name: unknown, input: unknown) => this.#pass(name, input));
    this.#socket.on('disconnect', () => this.#inOrder(() => this.#visit?.leave()));
    void enter()
      .catch((error: unknown) => this.#fail(error))
      .then((visit) => {
        this.#visit = visit;
        this.#turns.resume();
      });
  }

  #readCommand(packet: string): void {
    const event = readEvent(packet);
    // As Socket.IO does with a packet that it can't read.
    if (event) this.#receive(event[0], event[1]);
    else this.#outlet.close();
  }

  #pass(name: unknown, input: unknown): void {
    const receive = (): void => this.#receive(name, input);
    if (name === 'command') this.#inOrder(receive);
    else this.#inTurn(receive);
  }

  #receive(name: unknown, input: unknown): void {
    if (!this.#outlet.isOpen) return;
    if (name === 'command') {
      const command = parseWith(numberedCommandSchema, input);
      this.#parts.meter.command();
      if (command.ok) this.#visit?.command(command.value);
      else this.#outlet.send('unreadable', command.refusal);
    } else if (name === 'presence') {
      const presence = parseWith(presenceSchema, input);
      if (presence.ok) this.#visit?.presence(presence.value);
      else this.#outlet.send('unreadable', presence.refusal);
    }
  }

  /** For commands, and for whatever must not overtake them. */
  #inOrder(act: () => void): void {
    if (this.#visit) this.#visit.beforeCommit(() => this.#inTurn(act));
    else this.#inTurn(act);
  }

  #inTurn(act: () => void): void {
    this.#turns.take(() => {
      try {
        act();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  /** Past the allowance it hangs up, since skipping a command would leave a gap. The client waits, and resends. */
  #charge(cost: number): boolean {
    if (this.#isOverspent) return false;
    this.#isOverspent = !this.#allowance.trySpend(cost, performance.now());
    // After what has been paid for, so that a long backlog gets further with each connection.
    if (this.#isOverspent) this.#inOrder(() => this.#hangUp());
    return !this.#isOverspent;
  }

  #chargeForTime(milliseconds: number): void {
    this.#allowance.spend(milliseconds * COST_PER_MS);
    if (this.#allowance.isOverdrawn) this.#hangUp();
  }

  #hangUp(): void {
    if (!this.#outlet.isOpen) return;
    this.#parts.meter.limitHit('commands');
    this.#outlet.send('trouble', { code: 'too-fast', max: this.#parts.limits.commands });
    this.#outlet.close();
  }

  #fail(error: unknown): null {
    this.#parts.log.error({ err: error }, 'Dropped a connection');
    this.#outlet.close();
    return null;
  }
}
