import { predictCrossword } from '@gridhall/shared/activities/crossword/predict';
import { isSettled } from '@gridhall/shared/activities/crossword/sheet';
import type {
  CrosswordSeatView,
  CrosswordTableView,
  SheetView,
} from '@gridhall/shared/activities/crossword/view-types';
import { common } from '../../i18n/generated/frame';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { FindingGame, findOf } from '../word-games/game.svelte';

/** The crossword as this member sees it. */
export class CrosswordGame extends FindingGame<CrosswordTableView, CrosswordSeatView> {
  readonly sheet: SheetView;

  constructor(room: RoomState) {
    super(room, followActivity(room, 'crossword', predictCrossword), () => common.activities.crossword.short);
    this.sheet = $derived.by(() => {
      const [shared, own] = [this.table.sheet, this.seat.sheet];
      return this.table.settings.mode === 'together'
        ? shared
        : { ...own, solved: { ...shared.solved, ...own.solved } };
    });
  }

  letterAt(cell: number): string {
    return this.sheet.solved[cell] ?? this.sheet.letters[cell]?.letter ?? '';
  }

  isFixed(cell: number): boolean {
    return cell in this.sheet.solved || isSettled(this.sheet.letters[cell]);
  }

  isSolved(word: number): boolean {
    return findOf(this.finds, word) !== undefined;
  }

  /** Whether it is filled in, and the server has said that it is wrong. */
  isWrong(word: number): boolean {
    const spelling = this.table.course?.list[word]?.cells.map((cell) => this.letterAt(cell)).join('');
    return !this.isSolved(word) && spelling === this.sheet.tried[word];
  }
}
