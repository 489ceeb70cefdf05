import { bareDraft } from '../../wordsearch/draft';
import { shareOf, type Given, type Measure, type Outcome, type Seating } from '../lesson-rules';
import { ranked } from '../standings';
import { allMarks, wordsMarked } from '../summary';
import type { PuzzleRound } from './finding';
import type { Mode } from './modes';
import type { SourceChoice } from './schemas';
import { summaryOf } from './summary';

export function seatingFor({ mode }: { mode: Mode }, { isAlone }: Pick<Given, 'isAlone'>): Seating {
  return mode === 'own' || isAlone ? 'own-copy' : 'group';
}

export function measureFor({ mode }: { mode: Mode }): Measure {
  return mode === 'grab' ? 'share' : 'words';
}

export function outcomesOf(state: PuzzleRound): Outcome[] {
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
}

export function sourceFor({ product, lesson: { title, language, words }, seed }: Given): SourceChoice {
  if (product?.kind === 'draft') return { kind: 'draft', draft: bareDraft(product.draft) };
  // A seed gives the theme that it always has, so no language is added here.
  if (words.length === 0) return { kind: 'theme', language: language === 'es' ? 'es' : 'en', seed };
  return { kind: 'list', title, language, entries: [...words], seed };
}
