/** How many times longer than last time something may take. */
const LEEWAY = 4;

interface Bounds {
  readonly shortest: number;
  readonly longest: number;
  /** What the wait is multiplied by each time it runs out. */
  readonly growth: number;
  /** Before anything has been timed. The longest, unless it is given. */
  readonly first?: number;
}

/** How long to wait for an answer: briefly on a quick network, yet long enough in the end for a slow one. */
export class Patience {
  milliseconds: number;
  readonly #bounds: Bounds;

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
    this.milliseconds = bounds.first ?? bounds.longest;
  }

  /** The answer came after this long. */
  took(milliseconds: number): void {
    this.#set(milliseconds * LEEWAY);
  }

  ranOut(): void {
    this.#set(this.milliseconds * this.#bounds.growth);
  }

  #set(milliseconds: number): void {
    this.milliseconds = Math.min(Math.max(milliseconds, this.#bounds.shortest), this.#bounds.longest);
  }
}
