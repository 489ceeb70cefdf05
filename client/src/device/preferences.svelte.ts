import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '@gridhall/shared/core/languages';
import { deviceStorage } from './storage';

interface Preferences {
  language: InterfaceLanguage;
  theme: 'auto' | 'light' | 'dark';
  sound: boolean;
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
  sound: false,
  numbers: false,
  ...chosen(),
});

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  deviceStorage.set('preferences', { ...chosen(), ...changes });
}
