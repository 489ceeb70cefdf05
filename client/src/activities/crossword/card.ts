import { crosswordRoundKind } from '@gridhall/shared/activities/crossword/round-kind';
import { freshTheme } from '../../device/met-words';
import { common, lessonText } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const crossword: Card<'crossword'> = {
  order: 2.1,
  picture: 'puzzle',
  colour: 'var(--teal)',
  text: () => common.activities.crossword,
  screen: () => import('./Crossword.svelte'),
  section: 'hunt',
  setup: () => ({ source: freshTheme() }),
  stake: ({ phase }) => (phase === 'playing' ? 'round' : null),
  cup: () => import('./cup-card'),
  lesson: {
    isFilledIn: true,
    order: 1.2,
    kind: crosswordRoundKind,
    name: () => common.activities.crossword.short,
    roundName: ({ source }) =>
      source === 'swap' ? lessonText.swapCrossword : common.activities.crossword.short,
    fields: () => import('./RoundFields.svelte'),
  },
};
