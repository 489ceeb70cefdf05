import { tapRoundKind } from '@gridhall/shared/activities/tap/round-kind';
import { tapText } from '../../i18n/generated/tap';
import type { Card } from '../card';

export const tap: Card<'tap'> = {
  order: 5,
  picture: 'stopwatch',
  colour: 'var(--teal)',
  text: () => ({ name: tapText.name, short: tapText.short, blurb: tapText.blurb }),
  screen: () => import('./Tap.svelte'),
  setup: () => ({}),
  lesson: {
    order: 5,
    kind: tapRoundKind,
    name: () => tapText.name,
    miniature: () => import('./Miniature.svelte'),
  },
};
