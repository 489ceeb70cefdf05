import type { Replay } from '@gridhall/shared/activities/race/results/replay';
import type { RoundRecord } from '@gridhall/shared/activities/race/types';
import type { Component } from 'svelte';
import type { Cast } from '../../../room/cast';

export interface ReplayMoment {
  record: RoundRecord;
  moment: number;
  cast: Cast;
}

/** A mode's part in the replay. */
export interface ReplayScreen extends Replay {
  /** On the board. */
  readonly Marks?: Component<ReplayMoment>;
  /** A line that tells what has just happened. */
  caption?(at: ReplayMoment): string;
}
