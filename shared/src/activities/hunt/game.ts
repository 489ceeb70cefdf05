import { shuffled } from '../../core/random';
import { toPuzzle, type PuzzleWord } from '../../wordsearch/puzzle';
import { botsOf } from '../word-games/bots';
import { draftToArrange, leftOutOf, scoresOf } from '../word-games/finding';
import { standingsOf } from '../word-games/ranking';
import type { WordGame } from '../word-games/types';
import type { HuntSettings } from './commands';
import type { HuntEvent, HuntState } from './types';

export function showsClue({ list }: HuntSettings, word: PuzzleWord): boolean {
  return list !== 'words' && word.clue !== '';
}

export const HUNT_GAME: WordGame<HuntState, HuntEvent> = {
  toArrange: (state, seed) => draftToArrange(state, seed, false),

  courseFrom(state, draft, timing, { random }) {
    const puzzle = toPuzzle(draft);
    if (puzzle.words.length === 0) return null;
    const textOf = (word: PuzzleWord): string => (showsClue(state.settings, word) ? word.clue : word.label);
    // Sorted by what is shown, so that the order tells nothing of a word's place or of a hidden spelling.
    const listed = shuffled(puzzle.words, random)
      .filter((word) => !word.bonus)
      .sort((one, other) => textOf(one).localeCompare(textOf(other), puzzle.language));
    const bonus = shuffled(puzzle.words, random).filter((word) => word.bonus);
    return {
      puzzle: { ...puzzle, words: [...listed, ...bonus] },
      listed: listed.length,
      leftOut: leftOutOf(state, draft),
      ...timing,
    };
  },

  bots: botsOf,
  end: (state, course) => [
    { type: 'ended', standings: standingsOf(state.settings, scoresOf(state, course)) },
  ],
};
