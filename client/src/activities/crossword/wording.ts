import type { ClueView } from '@gridhall/shared/activities/crossword/view-types';
import { crosswordText as t } from '../../i18n/generated/crossword';

export function clueName({ number, isDown }: ClueView): string {
  return (isDown ? t.downAt : t.acrossAt)({ number });
}

export function clueText({ text, isJumble }: ClueView): string {
  return isJumble ? t.unscramble({ letters: text }) : text;
}
