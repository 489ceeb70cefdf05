import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '@gridhall/shared/core/languages';
import { deviceStorage } from './storage';

interface Preferences {
  language: InterfaceLanguage;
  theme: 'auto' | 'light' | 'dark';
  /** Null until it is chosen: then it is on among friends, and off in a class. */
  sound: boolean | null;
  /** Whether a word run says its words aloud. */
  speech: boolean;
  /** Shows a trap board as 0, 1 and -1. */
  numbers: boolean;
}

function browserLanguage(): InterfaceLanguage {
  const known = navigator.languages.flatMap((tag) =>
    INTERFACE_LANGUAGES.filter((code) => code === tag.toLowerCase().split('-')[0]),
  );
  return known[0] ?? 'en';
}

function chosen(): Partial<Preferences> {
  return deviceStorage.get<Partial<Preferences>>('preferences') ?? {};
}

export const preferences = $state<Preferences>({
  language: browserLanguage(),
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
