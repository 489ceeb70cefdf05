const SLICE_MS = 3;

/** Runs one socket's work in order, and lets every other socket in after each slice of it. It starts held. */
export class Turns {
  readonly #onWorked: (milliseconds: number) => void;
  readonly #waiting: (() => void)[] = [];
  /** Also while it works: a command makes its room catch up, which may bring in this socket's later ones. */
  #isHeld = true;
  #workedMs = 0;

  constructor(onWorked: (milliseconds: number) => void) {
    this.#onWorked = onWorked;
  }

  /** `work` must not throw. */
  take(work: () => void): void {
    this.#waiting.push(work);
    if (!this.#isHeld) this.#drain();
  }

  resume(): void {
    this.#workedMs = 0;
    this.#drain();
  }

  #drain(): void {
    this.#isHeld = true;
    for (let work = this.#waiting.shift(); work; work = this.#waiting.shift()) {
      const started = performance.now();
      work();
      const milliseconds = performance.now() - started;
      this.#workedMs += milliseconds;
      this.#onWorked(milliseconds);
      if (this.#workedMs >= SLICE_MS) return void setImmediate(() => this.resume());
    }
    this.#isHeld = false;
  }
}
