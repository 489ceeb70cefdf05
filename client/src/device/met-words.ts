import type { SourceChoice } from '@gridhall/shared/activities/word-games/schemas';
import { bestLanguage } from '@gridhall/shared/core/languages';
import { THEME_LANGUAGES, type ThemeId, type ThemeLanguage } from '@gridhall/shared/themes/ids';
import type { Met } from '@gridhall/shared/themes/met';
import { preferences } from './preferences.svelte';
import { deviceStorage } from './storage';

export function metWords(): Met {
  return deviceStorage.get<Met>('met') ?? {};
}

/** The reader's language, if it has themes. */
export function ownThemeLanguage(): ThemeLanguage {
  return bestLanguage(THEME_LANGUAGES, [preferences.language]);
}

/** Asks for words that this device hasn't met. With no theme, the server picks one. */
export function freshTheme(language = ownThemeLanguage(), theme?: ThemeId): SourceChoice {
  return { kind: 'theme', language, met: metWords(), ...(theme && { theme }) };
}
