import type { ModeTraits } from '@gridhall/shared/activities/race/modes/traits';
import { byScoreThenMoves } from '@gridhall/shared/activities/race/results/ranking';
import { MOVE_BY_MOVE, type Replay } from '@gridhall/shared/activities/race/results/replay';
import type { RaceCommand } from '@gridhall/shared/activities/race/commands';
import type { Tally } from '@gridhall/shared/activities/race/types';
import type { Component } from 'svelte';
import { Play } from './play';

/** A mode's part in the race's screens. */
export interface ModeScreen extends ModeTraits {
  /** Among the lobby's cards. */
  readonly order: number;
  readonly Picture: Component;
  /** Steers one round, and says what the track shows of it. */
  readonly Play: typeof Play;
  readonly replay: Replay;
  /** Orders the live standings, as the rules order the final ones. */
  readonly compare: (one: Tally, other: Tally) => number;
  /** Whether scores are unknown until the round ends. The results then open by playing every route. */
  readonly revealsAtEnd: boolean;
  /** The score that wins an untimed round, in a mode where nobody finishes. */
  readonly goal: number | null;
  /** What to say of commands that came too late, if a count of them would mislead. */
  describeLate?(commands: readonly RaceCommand[]): string | null;
}

/** A mode overrides what differs from this. */
export const USUAL: Pick<ModeScreen, 'Play' | 'replay' | 'compare' | 'revealsAtEnd' | 'goal'> = {
  Play,
  replay: MOVE_BY_MOVE,
  compare: byScoreThenMoves,
  revealsAtEnd: false,
  goal: null,
};
