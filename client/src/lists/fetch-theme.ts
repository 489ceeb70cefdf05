import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import { FIRST_WORDS, type ThemeId } from '@gridhall/shared/themes/ids';
import { leastMetFirst, metKey } from '@gridhall/shared/themes/met';
import { themeFrom, type Theme } from '@gridhall/shared/themes/theme';
import type { Entry } from '@gridhall/shared/wordsearch/word';
import { metWords } from '../device/met-words';
import { noteMetWords } from '../device/note-met-words';
import { common } from '../i18n/generated/frame';
import { messages } from '../ui/messages.svelte';

const LISTS = {
  en: () => import('@gridhall/shared/themes/en'),
  es: () => import('@gridhall/shared/themes/es'),
};

export interface FetchedTheme {
  /** A list's worth of the words that this device has met least. They then count as met. */
  take(): Theme;
  /** A list's worth that is the same every time. */
  readonly firstEntries: Entry[];
  /** Whether some entries are none, or a list from one of this language's themes as it was given, and so nobody's own work. */
  areAllOffered(entries: readonly Entry[]): boolean;
}

/** Null if it can't be fetched, which has then been said. */
export async function fetchTheme(language: InterfaceLanguage, id: ThemeId): Promise<FetchedTheme | null> {
  const lists = await LISTS[language]().catch(() =>
    messages.warn(`${common.notLoaded.title}. ${common.notLoaded.advice}`),
  );
  if (!lists) return null;
  const theme = themeFrom(lists.CLUES, language, id);
  const placeOf = (entry: Entry): number => theme.entries.indexOf(entry);
  return {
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
