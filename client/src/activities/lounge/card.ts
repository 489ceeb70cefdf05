import { common } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const lounge: Card<'lounge'> = {
  order: 0,
  picture: 'trophy',
  colour: 'var(--violet)',
  text: () => common.activities.lounge,
  screen: () => import('./Lounge.svelte'),
  setup: () => ({}),
};
