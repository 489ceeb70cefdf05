import type { Cell } from '../../grid/cell';
import type { Direction } from '../../grid/direction';
import type { Language } from '../../letters/language';
import type { SeatFinds, TableFinds } from '../word-games/find-views';
import type { EntrantView, LobbyView } from '../word-games/views';
import type { HuntSettings } from './commands';
import type { LetterGrid, Line } from './line';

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

export interface HintView {
  readonly word: number;
  readonly start: Cell;
  /** Null until the second step. */
  readonly direction: Direction | null;
}

export interface HuntTableView extends LobbyView<HuntSettings>, TableFinds {
  readonly phase: 'lobby' | 'arranging' | 'hunting' | 'over';
  readonly course: CourseView | null;
  /** Together's hints, which the table shares. */
  readonly hints: readonly HintView[];
}

export interface HuntSeatView extends EntrantView, SeatFinds {
  readonly hints: readonly HintView[];
  /** Lines that the server has yet to judge. Only prediction fills it. */
  readonly pending: readonly Line[];
}
