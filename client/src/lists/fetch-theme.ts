import { FIRST_WORDS, type ThemeId, type ThemeLanguage } from '@gridhall/shared/themes/ids';
import { leastMetFirst, metKey } from '@gridhall/shared/themes/met';
import { themesFrom, type Theme } from '@gridhall/shared/themes/theme';
import type { Entry } from '@gridhall/shared/wordsearch/word';
import { metWords } from '../device/met-words';
import { noteMetWords } from '../device/note-met-words';
import { common } from '../i18n/generated/frame';
import { messages } from '../ui/messages.svelte';

const LISTS = {
  en: () => import('@gridhall/shared/themes/en'),
  es: () => import('@gridhall/shared/themes/es'),
  ar: () => import('@gridhall/shared/themes/ar'),
  de: () => import('@gridhall/shared/themes/de'),
  fr: () => import('@gridhall/shared/themes/fr'),
  it: () => import('@gridhall/shared/themes/it'),
  pl: () => import('@gridhall/shared/themes/pl'),
  pt: () => import('@gridhall/shared/themes/pt'),
  uk: () => import('@gridhall/shared/themes/uk'),
  zh: () => import('@gridhall/shared/themes/zh'),
};

export interface FetchedTheme {
  readonly language: ThemeLanguage;
  /** A list's worth of the words that this device has met least. They then count as met. */
  take(): Theme;
  /** A list's worth that is the same every time. */
  readonly firstEntries: Entry[];
  /** Whether some entries are none, or a list from one of this language's themes as it was given, and so nobody's own work. */
  areAllOffered(entries: readonly Entry[]): boolean;
}

/** Null if it can't be fetched, which has then been said. */
export async function fetchTheme(language: ThemeLanguage, id: ThemeId): Promise<FetchedTheme | null> {
  const lists = await LISTS[language]().catch(() =>
    messages.warn(`${common.notLoaded.title}. ${common.notLoaded.advice}`),
  );
  if (!lists) return null;
  const theme = themesFrom(lists.CLUES, language).find((one) => one.id === id);
  if (!theme) throw new Error(`There is no theme ${id} in ${language}.`);
  const placeOf = (entry: Entry): number => theme.entries.indexOf(entry);
  return {
    language,
    firstEntries: theme.entries.slice(0, FIRST_WORDS),
    take() {
      const entries = leastMetFirst(theme.entries, metWords()[metKey(language, id)], placeOf).slice(
        0,
        FIRST_WORDS,
      );
      noteMetWords({ key: metKey(language, id), places: entries.map(placeOf) });
      return { ...theme, entries };
    },
    areAllOffered: (entries) =>
      entries.length % FIRST_WORDS === 0 &&
      Object.values(lists.CLUES).some((clues) =>
        entries.every(({ label, clue }) => clue && clues[label] === clue),
      ),
  };
}
