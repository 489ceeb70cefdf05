import { PLAN } from '@gridhall/shared/activities/race/modes/plan/traits';
import { raceText } from '../../../../i18n/generated/race';
import { USUAL, type ModeScreen } from '../mode';
import Picture from './Picture.svelte';
import { PlanPlay } from './play';

export const plan: ModeScreen = {
  ...USUAL,
  ...PLAN,
  order: 3,
  Picture,
  Play: PlanPlay,
  revealsAtEnd: true,
  // Each key pressed is a command, so a count of them would mean nothing.
  describeLate: (commands) => (commands.every(({ type }) => type === 'plan') ? raceText.plan.tooLate : null),
};
