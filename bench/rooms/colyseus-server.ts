// The peer: the same two races, as someone would write them for Colyseus. It keeps the default patch rate,
// checks each step against the rules, and saves nothing. It shares only constants with Gridhall.
import type { AddressInfo } from 'node:net';
import { Room, Server, type Client } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import {
  NOTICE_MS,
  PHOTO_FINISH_MS,
  STEP_MS,
  STEP_SLACK,
} from '../../shared/src/activities/race/modes/scramble/pace';
import { ITEM_POINTS, TRAP_POINTS } from '../../shared/src/traps/board';
import { MAX_MOVES } from '../../shared/src/traps/limits';
import { ClassState, Pupil, Racer, ScrambleState } from './colyseus-state';
import { BOARD, type Step } from './race';

const { tiles, starts } = BOARD;
const { rows, cols } = BOARD.size;
const CELLS = [...tiles.keys()];
const ITEMS = CELLS.filter((cell) => tiles[cell] === 'item');
const OPEN = CELLS.filter((cell) => tiles[cell] === 'empty');

type NumberedStep = Omit<Step, 'type'> & { readonly id: number };

function destination(at: number, { from, move }: NumberedStep): number | null {
  const row = Math.floor(at / cols) + (move === 'D' ? 1 : move === 'U' ? -1 : 0);
  const col = (at % cols) + (move === 'R' ? 1 : move === 'L' ? -1 : 0);
  const to = row * cols + col;
  const isInside = row >= 0 && row < rows && col >= 0 && col < cols;
  return from === at && to !== at && isInside && tiles[to] !== 'wall' ? to : null;
}

function distance(one: number, other: number): number {
  return (
    Math.abs(Math.floor(one / cols) - Math.floor(other / cols)) + Math.abs((one % cols) - (other % cols))
  );
}

class ScrambleRoom extends Room {
  override state = new ScrambleState();
  private readonly seats = new Map<Client, { racer: Racer; dueAt: number }>();
  private readonly photoFinishes = new Map<number, { until: number; scored: Racer[] }>();

  override onCreate(): void {
    this.state.items.push(...ITEMS);
    this.onMessage('step', (client, step: NumberedStep) => this.step(client, step));
  }

  override onJoin(client: Client): void {
    const racer = new Racer({ at: starts[this.seats.size % starts.length] ?? 0, score: 0, moves: 0 });
    this.seats.set(client, { racer, dueAt: 0 });
    this.state.racers.push(racer);
  }

  private step(client: Client, step: NumberedStep): void {
    const seat = this.seats.get(client);
    if (!seat) return;
    const { racer } = seat;
    const now = Date.now();
    const to = destination(racer.at, step);
    if (to === null || seat.dueAt - now > STEP_SLACK * STEP_MS)
      return client.send('refused', { id: step.id, at: racer.at });
    seat.dueAt = Math.max(seat.dueAt, now) + STEP_MS;
    racer.at = to;
    racer.moves++;
    const finish = this.photoFinishes.get(to);
    if (this.state.items.includes(to)) {
      this.state.items.splice(this.state.items.indexOf(to), 1);
      this.take(to, [racer]);
    } else if (finish && finish.until >= now && !finish.scored.includes(racer)) {
      finish.scored.push(racer);
      racer.score += ITEM_POINTS;
    } else if (tiles[to] === 'trap') racer.score += TRAP_POINTS;
  }

  private take(cell: number, takers: Racer[]): void {
    for (const racer of takers) racer.score += ITEM_POINTS;
    this.photoFinishes.set(cell, { until: Date.now() + PHOTO_FINISH_MS, scored: takers });
    const taken = [...this.state.items, ...this.state.coming];
    const tokens = this.state.racers.map(({ at }) => at);
    const free = OPEN.filter(
      (open) => !taken.includes(open) && tokens.every((at) => distance(at, open) >= 2),
    );
    this.state.coming.push(free[Math.floor(Math.random() * free.length)] ?? cell);
    this.clock.setTimeout(() => this.reveal(), NOTICE_MS);
  }

  private reveal(): void {
    const cell = this.state.coming.shift();
    if (cell === undefined) return;
    const takers = [...this.state.racers].filter(({ at }) => at === cell);
    if (takers.length > 0) this.take(cell, takers);
    else this.state.items.push(cell);
  }
}

/** Every pupil is sent the whole class. Hiding the others with `StateView`, as Gridhall hides them, costs it more. */
class ClassRoom extends Room {
  override state = new ClassState();
  private readonly pupils = new Map<Client, Pupil>();

  override onCreate(): void {
    this.onMessage('step', (client, step: NumberedStep) => this.step(client, step));
  }

  override onJoin(client: Client, { teaches = false }: { teaches?: boolean }): void {
    if (teaches) return;
    const pupil = new Pupil({ at: starts[0] ?? 0, score: 0, moves: 0, items: 2 ** ITEMS.length - 1 });
    this.pupils.set(client, pupil);
    this.state.racers.push(pupil);
  }

  private step(client: Client, step: NumberedStep): void {
    const pupil = this.pupils.get(client);
    if (!pupil) return;
    const to = destination(pupil.at, step);
    if (to === null || pupil.moves >= MAX_MOVES) return client.send('refused', { id: step.id, at: pupil.at });
    pupil.at = to;
    pupil.moves++;
    const item = tiles[to] === 'item' ? 1 << ITEMS.indexOf(to) : 0;
    if (pupil.items & item) {
      pupil.items ^= item;
      pupil.score += ITEM_POINTS;
    } else if (tiles[to] === 'trap') pupil.score += TRAP_POINTS;
  }
}

// A class of 200 outgrows the default, and Colyseus asks for this when that happens.
Encoder.BUFFER_SIZE = 32 * 1024;

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('scramble', ScrambleRoom);
server.define('class', ClassRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://localhost:${(transport.server?.address() as AddressInfo).port}`);
