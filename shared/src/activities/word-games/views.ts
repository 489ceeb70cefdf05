import type { Language } from '../../letters/language';
import {
  FIRST_THEME_IDS,
  THEME_IDS,
  THEME_LANGUAGES,
  type ThemeId,
  type ThemeLanguage,
} from '../../themes/ids';
import { titlesIn, type ThemeTitle } from '../../themes/titles';
import { entryOf, type Entry } from '../../wordsearch/word';
import type { MemberId } from '../activity';
import { placesMet } from './fresh-words';
import { deadlineOf, playerOf } from './players';
import type { SourceKind } from './schemas';
import { ownSource } from './shelf';
import type { CourseOf, WordRound } from './types';

export interface SourceView {
  readonly kind: SourceKind;
  readonly title: string;
  readonly theme: ThemeId | null;
  readonly language: Language;
  readonly hasClues: boolean;
  /** Set when a hunt's list can't be switched to words. */
  readonly cluesOnly?: true;
  /** Once a round of fresh words is over: their places in the theme, for a device to remember. */
  readonly met?: readonly number[];
}

type Titles = Readonly<Record<ThemeLanguage, readonly ThemeTitle[]>>;

export interface LobbyView<Settings> {
  readonly settings: Settings;
  readonly source: SourceView;
  /** What `again` can bring back. */
  readonly shelved: readonly Pick<SourceView, 'kind' | 'title'>[];
  readonly hasDraft: boolean;
  readonly hasFailed: boolean;
  /** For the lobby, which so needs none of the themes' words. */
  readonly themes: Titles | null;
  /** Those that follow the first twelve. */
  readonly moreThemes: Titles | null;
}

export interface ListView {
  readonly title: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
}

export interface EntrantView {
  readonly endsAt: number | null;
  readonly isFinished: boolean;
  /** In the lobby, the table's list, for whoever gave it. To anyone else it would give away the clues' answers. */
  readonly ownList: ListView | null;
}

function titlesOf(ids: readonly ThemeId[]): Titles {
  const titles = THEME_LANGUAGES.map((language) => [language, titlesIn(language, ids)]);
  return Object.fromEntries(titles) as Titles;
}

const FIRST_TITLES = titlesOf(FIRST_THEME_IDS);
const MORE_TITLES = titlesOf(THEME_IDS.slice(FIRST_THEME_IDS.length));

export function lobbyView<State extends WordRound>(
  state: State,
  labelsOf: (course: CourseOf<State>) => string[],
): LobbyView<State['settings']> {
  const { settings, source, shelved, hasDraft, hasFailed, course } = state;
  return {
    settings,
    source: {
      kind: source.kind,
      title: source.draft.title,
      theme: source.theme,
      language: source.draft.language,
      hasClues: [...source.draft.words.filter(({ bonus }) => !bonus), ...(source.tooShort ?? [])].some(
        ({ clue }) => clue,
      ),
      ...(source.cluesOnly && { cluesOnly: true }),
      ...(state.phase === 'over' && course && source.met && { met: placesMet(source, labelsOf(course)) }),
    },
    shelved: shelved.map(({ kind, draft }) => ({ kind, title: draft.title })),
    hasDraft,
    hasFailed,
    themes: course ? null : FIRST_TITLES,
    moreThemes: course ? null : MORE_TITLES,
  };
}

export function entrantView(state: WordRound, member: MemberId): EntrantView {
  const { course } = state;
  const player = playerOf(state, member);
  return {
    endsAt: course && deadlineOf(course, player ?? course),
    isFinished: player !== undefined && player.finishedAt !== null,
    ownList: course ? null : listView(state, member),
  };
}

function listView(state: WordRound, member: MemberId): ListView | null {
  const list = ownSource(state, 'list');
  if (list?.by !== member) return null;
  const { title, language, words } = list.draft;
  const entries = [...words, ...(list.tooShort ?? [])].map((word) => ({ clue: '', ...entryOf(word) }));
  return { title, language, entries };
}
