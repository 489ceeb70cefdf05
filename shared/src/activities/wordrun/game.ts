import { range } from '../../core/lists';
import { shuffled } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { entryOf } from '../../wordsearch/word';
import { ranked } from '../standings';
import { drawFromTheme } from '../word-games/fresh-words';
import type { WordGame } from '../word-games/types';
import { drawBoard } from './board';
import type { Course, Runner, Score, WordRunEvent, WordRunState } from './types';
import { isRecall } from './verdicts';

const THEME_WORDS = 12;

export const WORD_RUN_GAME: WordGame<WordRunState, WordRunEvent> = {
  toArrange: () => null,

  courseFrom({ source, review }, { words: all, language }, timing, { random }) {
    const drawn =
      source.kind === 'theme'
        ? drawFromTheme(source, THEME_WORDS, source.seed ? seededRandom(source.seed) : random)
        : [...all.filter(({ bonus }) => !bonus), ...(source.tooShort ?? [])];
    const listed = drawn.map((word) => ({ entry: entryOf(word), language }));
    const words = [
      ...listed,
      ...review.filter(({ entry }) => !drawn.some(({ label }) => label === entry.label)),
    ];
    if (listed.length === 0) return null;
    return {
      words,
      listed: listed.length,
      order: shuffled(range(words.length), random),
      board: drawBoard(random),
      ...timing,
    };
  },

  bots: () => [],
  end: (state, course) => [
    {
      type: 'ended',
      standings: ranked(
        scoresOf(state, course),
        (one, other) => other.gems - one.gems || other.recalled - one.recalled,
      ),
    },
  ],
};

export function labelsOf({ words, listed }: Course): string[] {
  return words.slice(0, listed).map(({ entry }) => entry.label);
}

/** The ids of the list's words that were typed right at first asking. */
export function recalledBy({ listed }: Course, { firsts }: Runner): number[] {
  return range(listed).filter((word) => isRecall(firsts[word]));
}

export function scoresOf({ players }: WordRunState, course: Course): Score[] {
  return players
    .filter(({ withdrawn, isWatching, turn }) => !withdrawn && (!isWatching || turn > 0))
    .map((runner) => ({
      member: runner.member,
      gems: runner.gems,
      recalled: recalledBy(course, runner).length,
    }));
}
