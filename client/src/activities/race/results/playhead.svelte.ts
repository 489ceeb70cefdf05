import { LONGEST_REPLAY_MS, MOVE_MS } from '@gridhall/shared/activities/race/results/replay';
import type { RoundRecord } from '@gridhall/shared/activities/race/types';
import { modeOf } from '../modes/mode-of';
import { replayOf } from './replay-of';

/** The replay of a shared board runs at double speed. */
const BY_CLOCK = { tickMs: 50, stride: 100 };

/** Where a replay has got to. It rests at the end, where every route shows whole. */
export class Playhead {
  readonly length: number;
  /** How far one tick, or one press of an arrow key, takes it. */
  readonly stride: number;
  moment: number;
  isPlaying = $state(false);

  readonly #tickMs: number;
  #timer: number | undefined;

  constructor(record: RoundRecord) {
    const length = replayOf(record).lengthOf(record);
    const { tickMs, stride } = modeOf(record).sharesBoard
      ? BY_CLOCK
      : { tickMs: Math.min(MOVE_MS, LONGEST_REPLAY_MS / length), stride: 1 };
    this.#tickMs = tickMs;
    this.stride = stride;
    this.length = Math.ceil(length / stride) * stride;
    this.moment = $state(this.length);
  }

  play(): void {
    this.seek(this.moment < this.length ? this.moment : 0);
    this.isPlaying = true;
    this.#timer = window.setInterval(() => {
      if (this.moment < this.length) this.moment += this.stride;
      else this.pause();
    }, this.#tickMs);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.isPlaying = false;
  }

  seek(moment: number): void {
    this.pause();
    this.moment = Math.min(moment, this.length);
  }
}
