import type { Clock } from '@gridhall/shared/sync/ports';

/**
 * Holds a room's messages until it is about to commit, since nobody hears of them any sooner. Read and decided
 * together, while the code is in the processor's cache, they cost half as much. Each counts from when it arrived.
 */
export class Inbox {
  readonly #clock: Clock;
  readonly #held: { readonly arrivedAt: number; work(arrivedAt: number): void }[] = [];
  /** Of the message that is being worked on. */
  #arrivedAt: number | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `work` must not throw. */
  hold(work: (arrivedAt: number) => void, arrivedAt: number): void {
    this.#held.push({ arrivedAt, work });
  }

  /** Does all that is held, so that whatever is decided next comes after it. Gives the time of that decision. */
  catchUp(): number {
    if (this.#arrivedAt !== null) return this.#arrivedAt;
    try {
      // The work may hold more, as when it hangs up on someone.
      for (let next = this.#held.shift(); next; next = this.#held.shift()) {
        this.#arrivedAt = next.arrivedAt;
        next.work(next.arrivedAt);
      }
    } finally {
      this.#arrivedAt = null;
    }
    return this.#clock.now();
  }
}
