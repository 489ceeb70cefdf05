import { huntRoundKind } from '@gridhall/shared/activities/hunt/round-kind';
import { freshTheme } from '../../device/met-words';
import { common, lessonText } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const hunt: Card<'hunt'> = {
  order: 2,
  picture: 'glass',
  colour: 'var(--green)',
  text: () => common.activities.hunt,
  screen: () => import('./Hunt.svelte'),
  section: 'hunt',
  setup: () => ({ source: freshTheme() }),
  stake: ({ phase }) => (phase === 'hunting' ? 'round' : null),
  cup: () => import('./cup-card'),
  lesson: {
    order: 1,
    kind: huntRoundKind,
    name: () => lessonText.activities.hunt,
    roundName({ source, list }) {
      if (source === 'swap') return lessonText.swapHunt;
      return list !== 'words' ? lessonText.clueHunt : lessonText.activities.hunt;
    },
    fields: () => import('./RoundFields.svelte'),
  },
};
