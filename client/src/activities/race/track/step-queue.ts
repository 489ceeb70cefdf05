import type { Move } from '@gridhall/shared/traps/board';

const MOST_WAITING = 3;

/** Holds the presses that come quicker than steps may be made. */
export class StepQueue {
  readonly #step: (move: Move) => number;
  #waiting: Move[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `step` makes a move, and gives the milliseconds until the next may be made. */
  constructor(step: (move: Move) => number) {
    this.#step = step;
  }

  /** A held key repeats faster than anyone can step, so its repeats never wait. */
  add(move: Move, isRepeat = false): void {
    if (this.#timer === undefined) this.#make(move);
    else if (!isRepeat && this.#waiting.length < MOST_WAITING) this.#waiting.push(move);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #make(move: Move | undefined): void {
    this.#timer = undefined;
    if (!move) return;
    const pause = this.#step(move);
    const next = (): void => this.#make(this.#waiting.shift());
    if (pause > 0) this.#timer = setTimeout(next, pause);
    else next();
  }
}
