import { buildRoundKind } from '@gridhall/shared/activities/build/round-kind';
import { ownThemeLanguage } from '../../device/met-words';
import { common, lessonText } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const build: Card<'build'> = {
  order: 1,
  picture: 'pencil',
  colour: 'var(--blue)',
  text: () => common.activities.build,
  screen: () => import('./Builder.svelte'),
  setup: () => ({ language: ownThemeLanguage() }),
  lesson: {
    order: 2,
    kind: buildRoundKind,
    name: () => lessonText.activities.build,
    roundName: ({ isCrossword }) => (isCrossword ? lessonText.buildCrossword : lessonText.activities.build),
    fields: () => import('./RoundFields.svelte'),
  },
};
