import { MOST_LAG_MS } from '@gridhall/shared/activities/race/walking/lag';

const SAMPLES = 8;

/** How long the server takes to answer a step, judged by the quickest of the last few. */
export class RoundTrip {
  #sentAt: number[] = [];
  #samples: number[] = [];

  get milliseconds(): number {
    return this.#samples.length === 0 ? 0 : Math.min(MOST_LAG_MS, ...this.#samples);
  }

  noteSent(now: number): void {
    this.#sentAt.push(now);
  }

  /** Answers come in order, so all but the last few steps have had theirs. */
  notePending(pending: number, now: number): void {
    const answered = this.#sentAt.splice(0, this.#sentAt.length - pending);
    this.#samples = [...this.#samples, ...answered.map((sentAt) => now - sentAt)].slice(-SAMPLES);
  }
}
