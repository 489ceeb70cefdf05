import type { Card } from '../activities/card';
import { common } from '../i18n/generated/frame';

export const hall: Card<'class'> = {
  order: Infinity,
  picture: 'cap',
  colour: 'var(--magenta)',
  text: () => common.activities.class,
  screen: () => import('./Hall.svelte'),
};
