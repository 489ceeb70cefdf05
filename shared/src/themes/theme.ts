import type { InterfaceLanguage } from '../core/languages';
import type { Entry } from '../wordsearch/word';
import type { ThemeClues, ThemeId } from './ids';
import { THEME_TITLES } from './titles';

/** A starter list. Each language has the same ids, but words of its own. */
export interface Theme {
  readonly id: ThemeId;
  readonly title: string;
  readonly entries: Entry[];
}

export function themeFrom(clues: ThemeClues, language: InterfaceLanguage, id: ThemeId): Theme {
  const entries = Object.entries(clues[id]).map(([label, clue]) => ({ label, clue }));
  return { id, title: THEME_TITLES[language][id], entries };
}
