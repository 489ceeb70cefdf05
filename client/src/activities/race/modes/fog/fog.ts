import { FOG } from '@gridhall/shared/activities/race/modes/fog/traits';
import { USUAL, type ModeScreen } from '../mode';
import Picture from './Picture.svelte';
import { FogPlay } from './play.svelte';

export const fog: ModeScreen = {
  ...USUAL,
  ...FOG,
  order: 4,
  Picture,
  Play: FogPlay,
};
