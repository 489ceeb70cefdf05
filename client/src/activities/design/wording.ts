import type { BoardTextRefusal } from '@gridhall/shared/formats/board';
import type { BoardRefusal, ItemWarning } from '@gridhall/shared/traps/check';
import { MAX_BOARD_SIDE, MAX_STARTS, MIN_BOARD_SIDE } from '@gridhall/shared/traps/limits';
import { sayCell } from '../../i18n/formats';
import { designProblems } from '../../i18n/generated/design';
import { explain } from '../../i18n/refusals';

const MOST_NAMED = 3;
const LONGEST_QUOTE = 20;

export function sayBoardRefusal(refusal: BoardRefusal | BoardTextRefusal): string {
  const t = designProblems.refusals;
  switch (refusal.code) {
    case 'too-many-starts':
      return t[refusal.code]({ ...refusal, max: MAX_STARTS });
    case 'bad-size':
      return t[refusal.code]({ ...refusal, min: MIN_BOARD_SIDE, max: MAX_BOARD_SIDE });
    case 'unknown-cell': {
      const { value } = refusal;
      return t[refusal.code]({
        ...refusal,
        value: value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
      });
    }
    default:
      return explain(t, refusal);
  }
}

export function sayItemWarning({ code, cells }: ItemWarning): string {
  const named = cells.slice(0, MOST_NAMED).map(sayCell).join('; ') + (cells.length > MOST_NAMED ? '…' : '.');
  return designProblems.items[code]({ gems: cells.length, cells: named });
}
