import { seededRandom } from '../../../core/seeded';
import type { Direction } from '../../../grid/direction';
import type { MemberId, Notice, Product } from '../../activity';
import type { HuntCommand, HuntSetup } from '../commands';
import { hunt } from '../hunt';
import type { Line } from '../line';
import { COUNTDOWN_MS } from '../../waits';
import type { HuntEvent, HuntState, HuntTypes } from '../types';
import { sampleDraft } from './sample';

export function line(row: number, col: number, direction: Direction, length: number): Line {
  return { row, col, direction, length };
}

/** The listed words of the sample. */
export const LINES = {
  platinum: line(0, 0, 'E', 8),
  tin: line(2, 9, 'S', 3),
  level: line(2, 0, 'SE', 5),
  stop: line(8, 0, 'E', 4),
  pots: line(9, 5, 'E', 4),
};
export const BONUS = line(2, 7, 'S', 6);
export const WRONG = line(0, 0, 'E', 2);

/** A hunt with no room round it. Member 0 directs. By default it is the sample, just after the countdown. */
export class Table {
  state: HuntState;
  now = 0;
  /** What the last command or notice came to. */
  events: HuntEvent[] = [];
  players: MemberId[];
  readonly #random;
  readonly #products: Product[];

  constructor(
    setup: HuntSetup = {},
    {
      players = [0, 1, 2],
      products = [] as Product[],
      previous = null as HuntState | null,
      dice = 'dice',
    } = {},
  ) {
    this.players = players;
    this.#products = products;
    this.#random = seededRandom(dice);
    const full: HuntSetup = { source: { kind: 'draft', draft: sampleDraft() }, begin: true, ...setup };
    const started = hunt.start(full, { ...this.#context(0), previous });
    if (!started.ok) throw new Error(started.refusal.code);
    this.state = started.value;
    this.now = COUNTDOWN_MS;
  }

  get view() {
    return hunt.tableView(this.state);
  }

  seat(id: MemberId) {
    return hunt.seatView(this.state, { id, directs: id === 0 });
  }

  /** The refusal's code, or else the first event's type. */
  send(member: MemberId, command: HuntCommand) {
    const decision = hunt.decide(this.state, command, this.#context(member));
    this.#record(decision.ok ? decision.value : []);
    return decision.ok ? decision.value[0]?.type : decision.refusal.code;
  }

  mark(member: MemberId, line: Line) {
    return this.send(member, { type: 'mark', line });
  }

  markAll(member: MemberId) {
    for (const line of Object.values(LINES)) this.mark(member, line);
  }

  notify(notice: Notice<HuntTypes['jobResult']>) {
    this.#record(hunt.react(this.state, notice, this.#context(0)));
  }

  wait(milliseconds: number) {
    this.now += milliseconds;
    if (this.now >= (hunt.deadline!(this.state) ?? Infinity)) this.notify({ type: 'deadline' });
  }

  work() {
    const { id, input } = hunt.jobs!(this.state)[0]!;
    this.notify({ type: 'job-done', id, result: hunt.work!(input, () => undefined) });
    return this;
  }

  #record(events: HuntEvent[]) {
    this.events = events;
    this.state = events.reduce(hunt.evolve, this.state);
  }

  #context(id: MemberId) {
    const actor = { id, directs: id === 0 };
    return {
      now: this.now,
      random: this.#random,
      players: () => this.players,
      products: () => this.#products,
      actor,
    };
  }
}
