import type { Size } from '../../grid/cell';
import type { Lettering } from '../../letters/letters';
import type { SeatFinds, TableFinds } from '../word-games/find-views';
import type { Phase } from '../word-games/types';
import type { EntrantView, LobbyView } from '../word-games/views';
import type { CrosswordSettings } from './commands';
import type { Sheet } from './types';

export interface ClueView {
  readonly number: number;
  readonly isDown: boolean;
  /** Cell indexes, from its first letter. */
  readonly cells: readonly number[];
  readonly text: string;
  /** The word has no clue, so `text` is its letters out of order. */
  readonly isJumble: boolean;
  /** Such as "3,5". */
  readonly lengths: string;
}

export interface CourseView extends Lettering {
  readonly size: Size;
  readonly lowerCase: boolean;
  /** By word id: across, and then down. */
  readonly list: readonly ClueView[];
  /** Those that a keyboard may lack. */
  readonly extraLetters: readonly string[];
  /** Its script is typed through an input method, whose letters count only once they are chosen. */
  readonly isComposed: boolean;
  /** Empty without a word bank. */
  readonly bank: readonly string[];
  readonly leftOutCount: number;
  readonly startsAt: number;
}

export interface SheetView {
  readonly letters: Sheet['letters'];
  /** By cell index, the letters of the words that have been found. */
  readonly solved: Readonly<Record<number, string>>;
  readonly tried: Sheet['tried'];
}

export interface CrosswordTableView extends LobbyView<CrosswordSettings>, TableFinds {
  readonly phase: Phase;
  readonly course: CourseView | null;
  /** In Grab it has only what is solved, and in Own copy nothing. Once the round is over, all is solved. */
  readonly sheet: SheetView;
}

export interface CrosswordSeatView extends EntrantView, SeatFinds {
  /** What only this player may see. */
  readonly sheet: SheetView;
  readonly isHeld: boolean;
}
