import { isPlaced, keyOf } from '../../wordsearch/draft';
import { EMPTY_SUMMARY, type PlayerSummary, type Summary } from '../summary';
import type { BuildCommand, BuildPresence } from './commands';
import type { BuildState } from './types';

export function summaryOf({ draft }: BuildState): Summary {
  const placed = draft.words.filter(isPlaced);
  const players = [...new Set(placed.map(({ author }) => author))].map((member): PlayerSummary => {
    const marks = placed.flatMap(({ author, placement, letters }, word) =>
      author === member ? [{ ...placement, length: letters.length, word }] : [],
    );
    return { member, score: marks.length, hints: 0, isFinished: false, progressAt: null, marks, walk: null };
  });
  return {
    ...EMPTY_SUMMARY,
    hasBegun: true,
    picture: { kind: 'letters', size: draft.size, cells: keyOf(draft) },
    words: placed.map(({ label }) => label),
    players,
  };
}

export function textsIn(input: BuildCommand | BuildPresence): string[] {
  if ('ghost' in input) return [input.ghost?.label ?? ''];
  switch (input.type) {
    case 'add':
      return [input.label];
    case 'change':
      return [input.label ?? '', input.clue ?? '', input.gridText ?? ''];
    case 'add-list':
    case 'revise-list':
      return [
        input.title ?? '',
        ...input.entries.flatMap(({ label, clue = '', gridText = '' }) => [label, clue, gridText]),
      ];
    case 'configure':
      return [input.settings.title ?? '', input.settings.message ?? ''];
    default:
      return [];
  }
}
