import { AMBUSH } from '@gridhall/shared/activities/race/modes/ambush/traits';
import { raceText } from '../../../../i18n/generated/race';
import { USUAL, type ModeScreen } from '../mode';

export const ambush: ModeScreen = {
  ...USUAL,
  ...AMBUSH,
  order: 2,
  picture: 'banana',
  scene: { gems: [0, 4, 5], bananas: [8], route: [2, 1, 0, 5], rival: [7, 8] },
  track: () => import('./AmbushTrack.svelte'),
  revealsAtEnd: true,
  describeLate: (commands) => (commands.every(({ type }) => type === 'plan') ? raceText.plan.tooLate : null),
};
