// By its own file, since the package's index loads a limiter for every kind of database.
import RateLimiterMemory from 'rate-limiter-flexible/lib/RateLimiterMemory.js';
import type { Limits } from '../limits';
import type { Meter } from '../meter';

const WINDOW_SECONDS = { requests: 60, 'new-rooms': 3600, 'wrong-codes': 60 };

type QuotaName = keyof typeof WINDOW_SECONDS;

/** How often one address may do something. */
export class Quota {
  readonly max: number;
  readonly #name: QuotaName;
  readonly #meter: Meter;
  readonly #counts: RateLimiterMemory;

  constructor(name: QuotaName, limits: Limits, meter: Meter) {
    this.max = limits[name];
    this.#name = name;
    this.#meter = meter;
    this.#counts = new RateLimiterMemory({ points: this.max, duration: WINDOW_SECONDS[name] });
  }

  /** Counts some more, and says whether that was still within the quota. */
  async spend(address: string, count = 1): Promise<boolean> {
    const { consumedPoints } = await this.#counts.penalty(address, count);
    if (consumedPoints > this.max) this.#meter.limitHit(this.#name);
    return consumedPoints <= this.max;
  }

  async isSpent(address: string): Promise<boolean> {
    return (await this.#counts.get(address))?.remainingPoints === 0;
  }
}
