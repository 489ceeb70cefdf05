import type { RaceCommand } from '@gridhall/shared/activities/race/commands';
import type { ModeTraits } from '@gridhall/shared/activities/race/modes/traits';
import { byScoreThenMoves } from '@gridhall/shared/activities/race/results/ranking';
import type { Tally } from '@gridhall/shared/activities/race/types';
import type { CourseView } from '@gridhall/shared/activities/race/view-types';
import type { PictureName } from '../../../ui/generated/pictures';
import type { Load } from '../../../ui/lazy';
import type { Runner } from '../runner.svelte';

/** Two rows of five cells, numbered from 0, caught at the moment that sums a mode up. */
export interface Scene {
  readonly gems: readonly number[];
  readonly fires?: readonly number[];
  readonly bananas?: readonly number[];
  readonly mist?: readonly number[];
  /** The cells that one walks through, and that a rival does. */
  readonly route: readonly number[];
  readonly rival?: readonly number[];
  readonly texts?: Readonly<Record<number, string>>;
}

export interface TrackProps {
  runner: Runner;
  course: CourseView;
}

/** A mode's part in the race's screens. Every race loads it, so what only its own rounds need is behind `track`. */
export interface ModeScreen extends ModeTraits {
  /** Among the lobby's cards. */
  readonly order: number;
  readonly picture: PictureName;
  readonly scene: Scene;
  /** The track, with the mode's own `Play`. */
  readonly track: Load<TrackProps>;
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
export const USUAL: Pick<ModeScreen, 'compare' | 'revealsAtEnd' | 'goal'> = {
  compare: byScoreThenMoves,
  revealsAtEnd: false,
  goal: null,
};
