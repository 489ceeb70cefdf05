import { designRoundKind } from '@gridhall/shared/activities/design/round-kind';
import { common, lessonText } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const design: Card<'design'> = {
  order: 4,
  picture: 'palette',
  colour: 'var(--violet)',
  text: () => common.activities.design,
  screen: () => import('./Designer.svelte'),
  setup: () => ({}),
  lesson: {
    order: 4,
    kind: designRoundKind,
    name: () => lessonText.activities.design,
  },
};
