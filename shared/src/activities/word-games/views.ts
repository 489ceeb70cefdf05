import type { Language } from '../../letters/language';
import type { ThemeId } from '../../themes/ids';
import { THEMES, type Theme } from '../../themes/themes';
import { entryOf, type Entry } from '../../wordsearch/word';
import type { MemberId } from '../activity';
import { deadlineOf, playerOf } from './players';
import type { SourceKind } from './schemas';
import { ownSource } from './shelf';
import type { WordRound } from './types';

export interface SourceView {
  readonly kind: SourceKind;
  readonly title: string;
  readonly theme: ThemeId | null;
  readonly language: Language;
  readonly hasClues: boolean;
  /** Set when a hunt's list can't be switched to words. */
  readonly cluesOnly?: true;
}

export interface LobbyView<Settings> {
  readonly settings: Settings;
  readonly source: SourceView;
  /** What `again` can bring back. */
  readonly shelved: readonly Pick<SourceView, 'kind' | 'title'>[];
  readonly hasDraft: boolean;
  readonly hasFailed: boolean;
  /** For the lobby, which so needs none of the themes' words. */
  readonly themes: Readonly<Record<'en' | 'es', readonly { id: ThemeId; title: string }[]>> | null;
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

const titleOf = ({ id, title }: Theme): Pick<Theme, 'id' | 'title'> => ({ id, title });
const THEME_TITLES = { en: THEMES.en.map(titleOf), es: THEMES.es.map(titleOf) };

export function lobbyView<State extends WordRound>(state: State): LobbyView<State['settings']> {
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
    },
    shelved: shelved.map(({ kind, draft }) => ({ kind, title: draft.title })),
    hasDraft,
    hasFailed,
    themes: course ? null : THEME_TITLES,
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
