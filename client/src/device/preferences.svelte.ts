import { bestLanguage, INTERFACE_LANGUAGES, type InterfaceLanguage } from '@gridhall/shared/core/languages';
import type { DailyLanguage } from '@gridhall/shared/solo/puzzles';
import { deviceStorage } from './storage';

interface Preferences {
  language: InterfaceLanguage;
  /** Of Today's word puzzles, for a reader whose own language has none. Null until it is chosen. */
  dailyLanguage: DailyLanguage | null;
  theme: 'auto' | 'light' | 'dark';
  /** Null until it is chosen: then it is on among friends, and off in a class. */
  sound: boolean | null;
  /** Whether a word run says its words aloud. */
  speech: boolean;
  /** Shows a trap board as 0, 1 and -1. */
  numbers: boolean;
}

function chosen(): Partial<Preferences> {
  return deviceStorage.get<Partial<Preferences>>('preferences') ?? {};
}

export const preferences = $state<Preferences>({
  language: bestLanguage(INTERFACE_LANGUAGES, navigator.languages),
  dailyLanguage: null,
  theme: 'auto',
  sound: null,
  speech: true,
  numbers: false,
  ...chosen(),
});

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  deviceStorage.set('preferences', { ...chosen(), ...changes });
}

/** What a preference that hasn't been chosen goes by. */
export const surroundings = { isClass: false };
