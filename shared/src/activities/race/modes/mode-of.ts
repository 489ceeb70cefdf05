import type { Mode, RaceSettings } from '../settings';
import type { RaceMode } from './mode';
import * as registry from './registry';

export const MODES = Object.keys(registry) as Mode[];

/** A mode with its own types hidden. The race only hands each one's values back to it. */
export function modeOf({ mode }: { readonly mode: Mode }): RaceMode {
  return registry[mode] as RaceMode;
}

/** A series that had its mode's usual length takes the new mode's. */
export function withChanges(settings: RaceSettings, changes: Partial<RaceSettings>): RaceSettings {
  const wasUsual = settings.rounds === modeOf(settings).traits.usualRounds;
  const changed = { ...settings, ...changes };
  return wasUsual && changes.rounds === undefined
    ? { ...changed, rounds: modeOf(changed).traits.usualRounds }
    : changed;
}
