import * as v from 'valibot';
import { CATALOGUES } from '../../generated/reportFiles';
import { DIFFICULTIES } from '../../wordsearch/draft';
import type { GameRules } from '../lesson-rules';
import { measureFor, outcomesOf, seatingFor, sourceFor } from '../word-games/lesson';
import { MODES } from '../word-games/modes';
import { LISTS } from './choices';
import { huntRoundKind } from './round-kind';
import type { HuntTypes } from './types';

export const huntInLesson: GameRules<HuntTypes> = {
  ...huntRoundKind,
  nameIn: (language) => CATALOGUES[language].games.hunt,
  fields: {
    source: v.picklist(['words', 'swap']),
    mode: v.picklist(MODES),
    list: v.picklist(LISTS),
    difficulty: v.picklist(DIFFICULTIES),
  },
  seating: seatingFor,

  setup: ({ mode, list, difficulty }, given) => ({
    source: sourceFor(given),
    settings: {
      mode: given.isAlone ? 'own' : mode,
      list,
      difficulty: given.isEasier ? 'easy' : difficulty,
      timeLimit: given.seconds,
      liveStandings: false,
    },
    begin: true,
  }),

  suitsHomework: () => true,
  measure: measureFor,
  isOver: ({ phase }) => phase === 'over',
  outcomes: outcomesOf,
};
