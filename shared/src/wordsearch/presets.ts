import { DIRECTIONS, type Direction } from '../grid/direction';
import { areMostRightToLeft } from '../letters/right-to-left';
import type { Difficulty, Draft, Word } from './draft';

type Presets = Readonly<Record<Difficulty, readonly Direction[]>>;
type Worded = Pick<Draft, 'language'> & { readonly words: readonly Pick<Word, 'letters'>[] };

/** Easy words read across and down, medium adds the forward diagonals, and hard reads backwards too. */
export const PRESET_DIRECTIONS: Presets = {
  easy: ['E', 'S'],
  medium: ['NE', 'E', 'SE', 'S'],
  hard: DIRECTIONS,
};
const LEFTWARD_PRESETS: Presets = { easy: ['S', 'W'], medium: ['S', 'SW', 'W', 'NW'], hard: DIRECTIONS };

/** Whether "across" is leftwards, as it is for Hebrew and Arabic. */
export function readsLeftwards({ words, language }: Worded): boolean {
  if (words.length === 0) return language === 'he' || language === 'ar';
  return areMostRightToLeft(words.map(({ letters }) => letters.join('')));
}

export function presetFor(draft: Worded, difficulty: Difficulty): readonly Direction[] {
  return (readsLeftwards(draft) ? LEFTWARD_PRESETS : PRESET_DIRECTIONS)[difficulty];
}
