import * as v from 'valibot';
import { CATALOGUES } from '../../generated/reportFiles';
import type { GameRules } from '../lesson-rules';
import { measureFor, outcomesOf, seatingFor, sourceFor } from '../word-games/lesson';
import { MODES } from '../word-games/modes';
import { playerOf } from '../word-games/players';
import { sheetOf } from './reading';
import { crosswordRoundKind } from './round-kind';
import type { CrosswordTypes } from './types';

export const crosswordInLesson: GameRules<CrosswordTypes> = {
  ...crosswordRoundKind,
  nameIn: (language) => CATALOGUES[language].games.crossword,
  fields: { source: v.picklist(['words', 'swap']), mode: v.picklist(MODES), wordBank: v.boolean() },
  seating: seatingFor,

  setup: ({ mode, wordBank }, given) => ({
    source: sourceFor(given),
    settings: {
      mode: given.isAlone ? 'own' : mode,
      wordBank: wordBank || given.isEasier === true,
      timeLimit: given.seconds,
      liveStandings: false,
    },
    begin: true,
  }),

  suitsHomework: () => true,
  measure: measureFor,
  isOver: ({ phase }) => phase === 'over',
  // Someone who typed and found nothing has still had a go.
  outcomes: (state) =>
    outcomesOf(state).map((outcome) => {
      const solver = playerOf(state, outcome.member);
      const written = solver ? Object.values(sheetOf(state, solver).letters) : [];
      const hasWritten = written.some(({ by }) => by === outcome.member);
      return { ...outcome, hasActed: outcome.hasActed || hasWritten };
    }),
};
