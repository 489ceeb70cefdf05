import type { Mode } from '@gridhall/shared/activities/race/settings';
import type { ModeScreen } from './mode';
import * as registry from './registry';

/** Typed so that a mode with rules and no screen doesn't compile. */
const SCREENS: Readonly<Record<Mode, ModeScreen>> = registry;

export const MODES = (Object.keys(SCREENS) as Mode[]).sort(
  (one, other) => SCREENS[one].order - SCREENS[other].order,
);

export function modeOf({ mode }: { readonly mode: Mode }): ModeScreen {
  return SCREENS[mode];
}
