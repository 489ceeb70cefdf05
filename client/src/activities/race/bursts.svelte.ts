import type { RaceCue } from '@gridhall/shared/activities/race/types';
import { playSound } from '../../ui/sounds';

/** A pop or a shake. Its id makes each one play once. */
export interface Burst extends RaceCue {
  readonly id: number;
}

const BURST_MS = 700;
const SOUNDS = {
  item: 'item',
  trap: 'trap',
  slip: 'trap',
  shielded: 'caught',
  drop: 'drop',
  gift: 'gift',
} as const;

/** The bursts that are playing just now. */
export class Bursts {
  playing = $state.raw<readonly Burst[]>([]);
  #lastId = 0;

  add(cue: RaceCue, isOwn: boolean): void {
    const burst = { ...cue, id: ++this.#lastId };
    this.playing = [...this.playing, burst];
    setTimeout(() => (this.playing = this.playing.filter((other) => other !== burst)), BURST_MS);
    if (isOwn || cue.type === 'item') playSound(isOwn ? SOUNDS[cue.type] : 'rival');
  }
}
