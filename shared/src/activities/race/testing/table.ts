import { dequal } from 'dequal/lite';
import type { Random } from '../../../core/random';
import { seededRandom } from '../../../core/seeded';
import type { Move } from '../../../traps/board';
import type { Context, MemberId, Notice, Sight } from '../../activity';
import type { RaceCommand, RaceSetup } from '../commands';
import type { RaceJobResult } from '../starting/work';
import { race } from '../race';
import type { RaceEvent, RaceState, RaceTypes } from '../types';

/** A race with a clock that is wound by hand, and a worker that answers when it is asked to. Member 0 directs. */
export class RaceTable {
  state!: RaceState;
  now = 0;
  readonly random: Random;
  present: MemberId[];
  products: Context['products'] = () => [];
  events: RaceEvent[] = [];

  constructor(setup: RaceSetup, players = 1, seed = 'race') {
    this.random = seededRandom(seed);
    this.present = Array.from({ length: players }, (_, member) => member);
    this.start(setup);
  }

  /** A race whose countdown has just ended. */
  static running(setup: RaceSetup, players = 1, seed = 'race') {
    return new RaceTable({ ...setup, begin: true }, players, seed).go();
  }

  get record() {
    return this.state.records.at(-1)!;
  }

  /** Gives the refusal's code, if there is one. */
  start(setup: RaceSetup) {
    const started = race.start(setup, {
      ...this.#context(),
      actor: { id: 0, directs: true },
      previous: this.state ?? null,
    });
    if (!started.ok) return started.refusal.code;
    this.state = started.value;
  }

  go() {
    if (this.state.phase === 'preparing') this.work();
    return this.wait(this.state.course!.startsAt - this.now);
  }

  /** Gives the refusal's code, if there is one. */
  send(id: MemberId, command: RaceCommand) {
    const decision = race.decide(this.state, command, {
      ...this.#context(),
      actor: { id, directs: id === 0 },
    });
    if (!decision.ok) return decision.refusal.code;
    this.#apply(decision.value);
  }

  /** Stops at the first refusal, and gives its code. */
  walk(member: MemberId, route: string) {
    for (const move of route) {
      const refusal = this.send(member, { type: 'step', from: this.racer(member).at, move: move as Move });
      if (refusal) return refusal;
    }
  }

  notify(notice: Notice<RaceJobResult>) {
    if (notice.type === 'woke') this.present = [];
    if ('member' in notice) this.present = this.present.filter((member) => member !== notice.member);
    if (notice.type === 'arrived') this.present.push(notice.member);
    this.#apply(race.react(this.state, notice, this.#context()));
  }

  work() {
    for (const { id, input } of race.jobs!(this.state))
      this.notify({ type: 'job-done', id, result: race.work!(input, () => {}) });
    return this;
  }

  wait(milliseconds: number) {
    const until = this.now + milliseconds;
    for (let at = race.deadline!(this.state); at !== null && at <= until; at = race.deadline!(this.state)) {
      const before = this.state;
      this.now = Math.max(this.now, at);
      this.notify({ type: 'deadline' });
      if (this.state === before)
        throw new Error('A deadline that changes nothing would stop the server’s timer.');
    }
    if (until !== Infinity) this.now = until;
    return this;
  }

  racer(member: MemberId) {
    return this.state.racers.find((racer) => racer.member === member)!;
  }

  sight(id: MemberId): Sight<RaceTypes> {
    return { table: race.tableView(this.state), seat: race.seatView(this.state, { id, directs: false }) };
  }

  #context(): Context {
    return { now: this.now, random: this.random, players: () => [...this.present], products: this.products };
  }

  #apply(events: RaceEvent[]) {
    this.events.push(...events);
    const before = this.state;
    this.state = events.reduce(race.evolve, before);
    const touched = events.flatMap<MemberId | 'table'>((event) => race.touches(event, this.state));
    for (const id of touched.includes('table') ? [] : this.present) {
      if (
        !touched.includes(id) &&
        !dequal(
          race.seatView(this.state, { id, directs: false }),
          race.seatView(before, { id, directs: false }),
        )
      )
        throw new Error(`Seat ${id} changed, but isn't touched by ${events.map(({ type }) => type).join()}.`);
    }
  }
}
