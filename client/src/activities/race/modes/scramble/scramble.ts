import { SCRAMBLE_GOAL } from '@gridhall/shared/activities/race/modes/scramble/pace';
import { SCRAMBLE } from '@gridhall/shared/activities/race/modes/scramble/traits';
import { byScore } from '@gridhall/shared/activities/race/results/ranking';
import { USUAL, type ModeScreen } from '../mode';

export const scramble: ModeScreen = {
  ...USUAL,
  ...SCRAMBLE,
  order: 1,
  picture: 'gem',
  scene: { gems: [2, 6], fires: [4, 5], bananas: [8], route: [0, 1, 2], rival: [9, 8] },
  track: () => import('./ScrambleTrack.svelte'),
  compare: byScore,
  goal: SCRAMBLE_GOAL,
};
