import type { InterfaceLanguage } from '../core/languages';
import { CLUES as ENGLISH } from './en';
import { CLUES as SPANISH } from './es';
import { THEME_IDS } from './ids';
import { metKey, type WordsMet } from './met';
import { themeFrom, type Theme } from './theme';

/** Every list at once, for the server. A page fetches one language's when it needs them. */
export const THEMES: Record<InterfaceLanguage, readonly Theme[]> = {
  en: THEME_IDS.map((id) => themeFrom(ENGLISH, 'en', id)),
  es: THEME_IDS.map((id) => themeFrom(SPANISH, 'es', id)),
};

/** Null unless one theme has all of these words. */
export function placesInTheme(labels: readonly string[]): WordsMet | null {
  for (const [language, themes] of Object.entries(THEMES)) {
    for (const { id, entries } of themes) {
      const places = labels.map((label) => entries.findIndex((entry) => entry.label === label));
      if (places.length > 0 && !places.includes(-1)) return { key: metKey(language, id), places };
    }
  }
  return null;
}
