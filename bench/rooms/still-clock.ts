import type { Clock } from '../../shared/src/sync/ports';

/** No commit waits longer. */
const LONGEST_BEAT_MS = 40;

/** Time passes only when told to, and the wait for a commit takes none. */
export class StillClock implements Clock {
  #now = Date.now();
  readonly #timers = new Set<{ readonly at: number; action(): void }>();

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, action: () => void): () => void {
    if (milliseconds <= LONGEST_BEAT_MS) {
      const immediate = setImmediate(action);
      return () => clearImmediate(immediate);
    }
    const timer = { at: this.#now + milliseconds, action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  pass(milliseconds: number): void {
    this.#now += milliseconds;
    for (const timer of [...this.#timers])
      if (timer.at <= this.#now && this.#timers.delete(timer)) timer.action();
  }
}
