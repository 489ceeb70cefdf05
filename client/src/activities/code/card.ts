import { codeRoundKind } from '@gridhall/shared/activities/code/round-kind';
import { common, lessonText } from '../../i18n/generated/frame';
import type { Card } from '../card';

export const code: Card<'code'> = {
  order: 6,
  picture: 'theme-programming',
  colour: 'var(--slate)',
  text: () => common.activities.code,
  screen: () => import('./Code.svelte'),
  isLarge: true,
  setup: () => ({}),
  lesson: {
    order: 5,
    kind: codeRoundKind,
    name: () => common.activities.code.short,
    roundName: ({ isContest, tasks }) =>
      isContest ? lessonText.contest : lessonText.tasks({ tasks: tasks.length }),
    endsWithShow: ({ isContest }) => isContest,
    fields: () => import('./lesson/RoundFields.svelte'),
    miniature: () => import('./lesson/Miniature.svelte'),
    overview: () => import('./lesson/Overview.svelte'),
    pupil: () => import('./lesson/PupilCode.svelte'),
    scene: () => import('./lesson/Contest.svelte'),
  },
};
