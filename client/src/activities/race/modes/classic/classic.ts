import { CLASSIC } from '@gridhall/shared/activities/race/modes/classic/traits';
import { USUAL, type ModeScreen } from '../mode';

export const classic: ModeScreen = {
  ...USUAL,
  ...CLASSIC,
  order: 3,
  picture: 'footprints',
  scene: { gems: [2, 9], fires: [3, 6], route: [0, 1, 2, 7, 8, 9] },
  track: () => import('../../track/Track.svelte'),
};
