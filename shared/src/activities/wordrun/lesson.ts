import * as v from 'valibot';
import { itemAt, range } from '../../core/lists';
import { CATALOGUES } from '../../generated/reportFiles';
import { shareOf, type GameRules, type Outcome } from '../lesson-rules';
import { ranked } from '../standings';
import { sourceFor } from '../word-games/lesson';
import { recalledBy } from './game';
import { wordRunRoundKind } from './round-kind';
import { SIDES } from './sides';
import type { WordRunState, WordRunTypes } from './types';
import type { ClassGems } from './view-types';

/** What a class that knows its words, and takes some care over its moves, collects. */
const GEMS_A_WORD = 1;

export const wordRunInLesson: GameRules<WordRunTypes> = {
  ...wordRunRoundKind,
  nameIn: (language) => CATALOGUES[language].games.wordrun,
  fields: { asks: v.picklist(SIDES) },
  seating: () => 'own-copy',
  takesReview: true,
  setup: ({ asks }, given) => ({
    source: sourceFor(given),
    settings: { asks, timeLimit: given.seconds, liveStandings: false },
    review: given.review ?? [],
    begin: true,
  }),
  suitsHomework: () => true,
  measure: () => 'words',
  isOver: ({ phase }) => phase === 'over',
  outcomes: outcomesOf,

  liveScene(states): ClassGems {
    const shares = states.flatMap(({ course, players }) =>
      players.map(({ gems, withdrawn }) => ({ gems, words: withdrawn ? 0 : (course?.words.length ?? 0) })),
    );
    return {
      gems: shares.reduce((sum, { gems }) => sum + gems, 0),
      goal: shares.reduce((sum, { words }) => sum + GEMS_A_WORD * words, 0),
    };
  },
};

function outcomesOf({ course, players }: WordRunState): Outcome[] {
  if (!course) return [];
  const { words, listed } = course;
  const outcomes = players
    .filter(({ withdrawn }) => !withdrawn)
    .map((runner) => {
      const found = recalledBy(course, runner);
      const asked = range(listed).filter((id) => runner.firsts[id]);
      // Unscrambling a word isn't recalling it, and nor is typing another that means the same.
      const askings = words.flatMap((word, id) => {
        const first = runner.firsts[id];
        return first && first !== 'shared' && word.entry.clue
          ? { ...word, isRecalled: first === 'typed' }
          : [];
      });
      return {
        member: runner.member,
        score: found.length,
        outOf: listed,
        share: shareOf(found.length, listed),
        hasActed: Object.keys(runner.firsts).length > 0,
        // A word that never came up costs its share of the mark, but wasn't missed.
        words: {
          labels: asked.map((id) => itemAt(words, id).entry.label),
          found: found.map((id) => asked.indexOf(id)),
        },
        askings,
      };
    });
  return ranked(outcomes, (one, other) => other.score - one.score);
}
