import { FOG } from '@gridhall/shared/activities/race/modes/fog/traits';
import { USUAL, type ModeScreen } from '../mode';

export const fog: ModeScreen = {
  ...USUAL,
  ...FOG,
  order: 5,
  picture: 'fog',
  scene: { gems: [4, 8], mist: [1, 2, 3, 4, 9], route: [5, 6, 7, 8], texts: { 0: '1', 1: '?', 5: '1' } },
  track: () => import('./FogTrack.svelte'),
};
