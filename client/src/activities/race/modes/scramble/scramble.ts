import { SCRAMBLE_GOAL } from '@gridhall/shared/activities/race/modes/scramble/pace';
import { BY_THE_CLOCK } from '@gridhall/shared/activities/race/modes/scramble/replay';
import { SCRAMBLE } from '@gridhall/shared/activities/race/modes/scramble/traits';
import { byScore } from '@gridhall/shared/activities/race/results/ranking';
import { USUAL, type ModeScreen } from '../mode';
import Picture from './Picture.svelte';
import { ScramblePlay } from './play';

export const scramble: ModeScreen = {
  ...USUAL,
  ...SCRAMBLE,
  order: 1,
  Picture,
  Play: ScramblePlay,
  replay: BY_THE_CLOCK,
  compare: byScore,
  goal: SCRAMBLE_GOAL,
};
