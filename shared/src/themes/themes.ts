import { CLUES as ar } from './ar';
import { CLUES as de } from './de';
import { CLUES as en } from './en';
import { CLUES as es } from './es';
import { CLUES as fr } from './fr';
import { CLUES as it } from './it';
import { CLUES as pl } from './pl';
import { CLUES as pt } from './pt';
import { CLUES as uk } from './uk';
import { CLUES as zh } from './zh';
import type { ThemeLanguage } from './ids';
import { metKey, type WordsMet } from './met';
import { themesFrom, type Theme } from './theme';

/** Every list at once, for the server. A page fetches one language's when it needs them. */
export const THEMES: Record<ThemeLanguage, readonly Theme[]> = {
  en: themesFrom(en, 'en'),
  es: themesFrom(es, 'es'),
  ar: themesFrom(ar, 'ar'),
  de: themesFrom(de, 'de'),
  fr: themesFrom(fr, 'fr'),
  it: themesFrom(it, 'it'),
  pl: themesFrom(pl, 'pl'),
  pt: themesFrom(pt, 'pt'),
  uk: themesFrom(uk, 'uk'),
  zh: themesFrom(zh, 'zh'),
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
