import type { World } from './ports';

const LONGEST_NAP_MS = 8;
/** It naps only while messages come at least this often, on average over the last few. */
const CROWDED_GAP_MS = 2;
const GAPS_AVERAGED = 32;

/**
 * Being woken for a message costs more than deciding it. So a crowded server sleeps for a few milliseconds after
 * reading, and finds several waiting. Whatever else it has to do, such as a page to serve, waits as long.
 */
export class Napper {
  readonly #world: Pick<World, 'clock' | 'nap'>;
  readonly #spareMs: () => number;
  #heardAt = 0;
  #usualGap = LONGEST_NAP_MS;
  #isDrowsy = false;

  /** `spareMs` says how long it is until the thread is next needed. */
  constructor(world: Pick<World, 'clock' | 'nap'>, spareMs: () => number) {
    this.#world = world;
    this.#spareMs = spareMs;
  }

  heardMessage(now: number): void {
    const gap = Math.min(Math.abs(now - this.#heardAt), GAPS_AVERAGED * CROWDED_GAP_MS);
    this.#heardAt = now;
    this.#usualGap += (gap - this.#usualGap) / GAPS_AVERAGED;
    if (this.#isDrowsy || this.#usualGap > CROWDED_GAP_MS) return;
    this.#isDrowsy = true;
    this.#world.clock.after(0, () => {
      this.#isDrowsy = false;
      const milliseconds = Math.min(LONGEST_NAP_MS, this.#spareMs());
      if (milliseconds > 0) this.#world.nap(milliseconds);
    });
  }
}
