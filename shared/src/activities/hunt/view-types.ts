import type { Cell } from '../../grid/cell';
import type { Direction } from '../../grid/direction';
import type { Language } from '../../letters/language';
import type { ThemeId } from '../../themes/ids';
import type { Puzzle } from '../../wordsearch/puzzle';
import type { Entry } from '../../wordsearch/word';
import type { MemberId } from '../activity';
import type { HuntSettings, SourceKind } from './commands';
import type { LetterGrid, Line } from './line';
import type { Phase, Score, Standing } from './types';

export interface SourceView {
  readonly kind: SourceKind;
  readonly title: string;
  readonly theme: ThemeId | null;
  readonly language: Language;
  readonly hasClues: boolean;
  /** Set when the list can't be switched to words. */
  readonly cluesOnly?: true;
}

export interface CourseView extends LetterGrid {
  readonly language: Language;
  readonly lowerCase: boolean;
  /** By word id. */
  readonly list: readonly { readonly text: string; readonly isClue: boolean }[];
  /** By word id, its letters in the grid; null where the list shows a clue. */
  readonly spellings: readonly (string | null)[];
  readonly bonusCount: number;
  readonly leftOutCount: number;
  readonly hasMessage: boolean;
  readonly startsAt: number;
}

export interface FindView {
  /** An id past the end of the list is a bonus word's. */
  readonly word: number;
  readonly label: string;
  readonly line: Line;
  /** The first to find it comes first. Empty where others' progress is private. */
  readonly by: readonly MemberId[];
}

export interface HintView {
  readonly word: number;
  readonly start: Cell;
  /** Null until the second step. */
  readonly direction: Direction | null;
}

export interface KeyView {
  /** Every word, where it was placed. */
  readonly words: readonly FindView[];
  readonly message: Puzzle['message'];
  readonly leftOut: readonly string[];
}

export interface HuntTableView {
  readonly phase: Phase;
  readonly settings: HuntSettings;
  readonly source: SourceView;
  /** What `again` can bring back. */
  readonly shelved: readonly Pick<SourceView, 'kind' | 'title'>[];
  readonly hasDraft: boolean;
  readonly hasFailed: boolean;
  /** For the lobby, which so needs none of the themes' words. */
  readonly themes: Readonly<Record<'en' | 'es', readonly { id: ThemeId; title: string }[]>> | null;
  readonly course: CourseView | null;
  /** The one list's finds. None in Own copy. */
  readonly finds: readonly FindView[];
  /** Together's hints, which the table shares. */
  readonly hints: readonly HintView[];
  /** In the order of joining, so that a find changes one entry. None without live standings. */
  readonly scores: readonly Score[];
  readonly standings: readonly Standing[];
  /** Null until the round is over. */
  readonly key: KeyView | null;
}

export interface ListView {
  readonly title: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
}

export interface HuntSeatView {
  readonly finds: readonly FindView[];
  readonly hints: readonly HintView[];
  readonly endsAt: number | null;
  readonly isFinished: boolean;
  readonly standing: Standing | null;
  /** In the lobby, the table's list, for whoever gave it. To anyone else it would give away the clues' answers. */
  readonly ownList: ListView | null;
  /** Lines that the server has yet to judge. Only prediction fills it. */
  readonly pending: readonly Line[];
}
