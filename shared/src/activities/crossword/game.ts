import { cropped } from '../../crosswords/puzzle';
import { toPuzzle } from '../../wordsearch/puzzle';
import { botsOf } from '../word-games/bots';
import { draftToArrange, leftOutOf, scoresOf } from '../word-games/finding';
import { standingsOf } from '../word-games/ranking';
import type { WordGame } from '../word-games/types';
import { evolveCrossword } from './evolve';
import { lastVerdicts } from './judging';
import type { CrosswordEvent, CrosswordState } from './types';

export const CROSSWORD_GAME: WordGame<CrosswordState, CrosswordEvent> = {
  toArrange: (state, seed) => draftToArrange(state, seed, true),

  courseFrom(state, draft, timing) {
    const puzzle = cropped(toPuzzle(draft));
    const listed = puzzle.words.length;
    // Nobody chose a theme's words, so nobody misses those that wouldn't cross.
    const leftOut = state.source.kind === 'theme' ? [] : leftOutOf(state, draft);
    return listed > 0 ? { puzzle, listed, leftOut, ...timing } : null;
  },

  bots: botsOf,
  end(before, course, now) {
    const verdicts = lastVerdicts(before, course, before.players, now);
    const state = verdicts.reduce(evolveCrossword, before);
    return [...verdicts, { type: 'ended', standings: standingsOf(state.settings, scoresOf(state, course)) }];
  },
};
