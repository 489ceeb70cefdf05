import type { Entry } from '../wordsearch/word';
import { THEME_IDS, type ThemeClues, type ThemeLanguage } from './ids';
import { titlesIn, type ThemeTitle } from './titles';

/** A starter list. Languages share its id, but each has words of its own. */
export interface Theme extends ThemeTitle {
  readonly entries: Entry[];
}

export function themesFrom(clues: ThemeClues, language: ThemeLanguage): Theme[] {
  return titlesIn(language, THEME_IDS).map(({ id, title }) => {
    const entries = Object.entries(clues[id] ?? {}).map(([label, clue]) => ({ label, clue }));
    return { id, title, entries };
  });
}
