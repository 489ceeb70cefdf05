import { PLAN } from '@gridhall/shared/activities/race/modes/plan/traits';
import { raceText } from '../../../../i18n/generated/race';
import { USUAL, type ModeScreen } from '../mode';

export const plan: ModeScreen = {
  ...USUAL,
  ...PLAN,
  order: 4,
  picture: 'clipboard',
  scene: { gems: [7, 9], fires: [2], route: [0, 5, 6, 7, 8, 9], texts: { 3: 'D', 4: '4R' } },
  track: () => import('./PlanTrack.svelte'),
  revealsAtEnd: true,
  // Each key pressed is a command, so a count of them would mean nothing.
  describeLate: (commands) => (commands.every(({ type }) => type === 'plan') ? raceText.plan.tooLate : null),
};
