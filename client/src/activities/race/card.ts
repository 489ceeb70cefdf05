import { raceRoundKind } from '@gridhall/shared/activities/race/round-kind';
import { isUnderWay } from '@gridhall/shared/activities/race/walking/under-way';
import { common, lessonText } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const race: Card<'race'> = {
  order: 3,
  picture: 'gem',
  colour: 'var(--orange)',
  text: () => common.activities.race,
  screen: () => import('./Race.svelte'),
  setup: () => ({ defaults: { tricks: true } }),
  cup: () => import('./cup-card'),
  stake(table) {
    if (!isUnderWay(table)) return null;
    return table.phase === 'racing' ? 'round' : 'series';
  },
  lesson: {
    order: 3,
    kind: raceRoundKind,
    name: () => lessonText.activities.race,
    roundName: ({ source, mode }) =>
      `${source === 'swap' ? lessonText.swapRace : lessonText.activities.race}: ${lessonText.raceModes[mode]}`,
    fields: () => import('./lesson/RoundFields.svelte'),
    scene: () => import('./lesson/PlanParade.svelte'),
  },
};
