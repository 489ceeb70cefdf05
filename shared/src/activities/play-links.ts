import type { Draft } from '../wordsearch/draft';
import type { CrosswordSetup } from './crossword/commands';
import type { HuntSetup } from './hunt/commands';

/** The room that a play link opens. */
export function openingForLink(
  draft: Draft,
  cluesOnly: boolean,
): { activity: 'hunt' | 'crossword'; setup: HuntSetup | CrosswordSetup } {
  return {
    activity: draft.isCrossword ? 'crossword' : 'hunt',
    setup: { source: { kind: 'draft', draft }, cluesOnly },
  };
}
