import { CLASSIC } from '@gridhall/shared/activities/race/modes/classic/traits';
import { USUAL, type ModeScreen } from '../mode';
import Picture from './Picture.svelte';

export const classic: ModeScreen = {
  ...USUAL,
  ...CLASSIC,
  order: 2,
  Picture,
};
