import type { Mode } from '../settings';
import type { RaceMode } from './mode';
import * as registry from './registry';

export const MODES = Object.keys(registry) as Mode[];

/** A mode with its own types hidden. The race only hands each one's values back to it. */
export function modeOf({ mode }: { readonly mode: Mode }): RaceMode {
  return registry[mode] as RaceMode;
}
