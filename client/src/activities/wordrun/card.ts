import { wordRunRoundKind } from '@gridhall/shared/activities/wordrun/round-kind';
import { freshTheme } from '../../device/met-words';
import { common } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const wordrun: Card<'wordrun'> = {
  order: 2.2,
  picture: 'boots',
  colour: 'var(--orange)',
  text: () => common.activities.wordrun,
  screen: () => import('./WordRun.svelte'),
  setup: () => ({ source: freshTheme() }),
  stake: ({ phase }) => (phase === 'playing' ? 'round' : null),
  lesson: {
    order: 1.1,
    kind: wordRunRoundKind,
    name: () => common.activities.wordrun.name,
    fields: () => import('./RoundFields.svelte'),
    liveScene: () => import('./ClassGems.svelte'),
  },
};
