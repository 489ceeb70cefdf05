import * as v from 'valibot';
import { CATALOGUES } from '../../generated/reportFiles';
import { bareDraft, DIFFICULTIES } from '../../wordsearch/draft';
import { shareOf, type GameRules, type Given } from '../lesson-rules';
import { ranked } from '../standings';
import { allMarks, wordsMarked } from '../summary';
import { MODES } from './choices';
import type { SourceChoice } from './commands';
import { huntRoundKind } from './round-kind';
import { summaryOf } from './summary';
import type { HuntTypes } from './types';

export const huntInLesson: GameRules<HuntTypes> = {
  ...huntRoundKind,
  nameIn: (language) => CATALOGUES[language].games.hunt,
  fields: {
    source: v.picklist(['words', 'swap']),
    mode: v.picklist(MODES),
    list: v.picklist(['words', 'clues']),
    difficulty: v.picklist(DIFFICULTIES),
  },
  seating: ({ mode }, { isAlone }) => (mode === 'own' || isAlone ? 'own-copy' : 'group'),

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
  measure: ({ mode }) => (mode === 'grab' ? 'share' : 'words'),

  outcomes(state) {
    const { mode } = state.settings;
    const summary = summaryOf(state);
    const { players, words } = summary;
    const foundByTable = wordsMarked(summary, allMarks(summary));
    // In Grab each word goes to only one of the table.
    const claimants = mode === 'grab' ? players.length : 1;
    return ranked(players, (one, other) => other.score - one.score).map(
      ({ member, score, hints, marks, place }) => {
        const found = mode === 'together' ? foundByTable : wordsMarked(summary, marks);
        // A word that a rival took first was neither found nor missed by this player.
        const met = [...words.entries()].filter(
          ([word]) => mode !== 'grab' || found.has(word) || !foundByTable.has(word),
        );
        return {
          member,
          score,
          outOf: words.length,
          share: shareOf(score * claimants, words.length),
          place,
          hasActed: marks.length > 0,
          hints,
          words: {
            labels: met.map(([, label]) => label),
            found: met.flatMap(([word], index) => (found.has(word) ? index : [])),
          },
        };
      },
    );
  },
};

function sourceFor({ product, lesson: { title, language, words }, seed }: Given): SourceChoice {
  if (product?.kind === 'draft') return { kind: 'draft', draft: bareDraft(product.draft) };
  if (words.length === 0) return { kind: 'theme', language: language === 'es' ? 'es' : 'en', seed };
  return { kind: 'list', title, language, entries: [...words], seed };
}
