import type { MemberId } from '../activity';
import type { Stroke } from './commands';
import type { Sheet, Written } from './types';

export const BLANK_SHEET: Sheet = { letters: {}, tried: {} };

export function isSettled(written: Written | undefined): boolean {
  return written?.verdict === 'right' || written?.verdict === 'revealed';
}

export function withStrokes(
  before: Sheet['letters'],
  strokes: readonly Stroke[],
  by: MemberId,
): Sheet['letters'] {
  const letters = new Map(Object.entries(before));
  for (const { cell, letter } of strokes) {
    if (letter === '') letters.delete(`${cell}`);
    else letters.set(`${cell}`, { letter, by });
  }
  return Object.fromEntries(letters);
}
