import type { Clock } from '@gridhall/shared/sync/ports';

/** The longest that one timer runs. A deadline further off is approached in stages. */
const LONGEST_WAIT_MS = 60_000;
/** A deadline that is still due after it has rung, as when its rule threw, rings again only after this long. */
const RETRY_MS = 1000;

/** Rings at a room's next deadline. Deadlines derive from the room's state, so the timer is never stored. */
export class DeadlineTimer {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #timer: { readonly at: number; cancel(): void } | null = null;
  #unmetAt: number | null = null;

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  /** Null stops it. */
  set(at: number | null): void {
    if (at === (this.#timer?.at ?? null)) return;
    this.#timer?.cancel();
    this.#timer = null;
    if (at === null) return;
    const wait = Math.max(at === this.#unmetAt ? RETRY_MS : 0, at - this.#clock.now());
    const cancel = this.#clock.after(Math.min(wait, LONGEST_WAIT_MS), () => {
      this.#timer = null;
      this.#ring();
    });
    this.#timer = { at, cancel };
  }

  /** Notes a deadline that was due and changed nothing; or null. */
  noteUnmet(at: number | null): void {
    this.#unmetAt = at;
  }
}
