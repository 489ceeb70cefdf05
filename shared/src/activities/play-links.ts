import type { Draft } from '../wordsearch/draft';
import type { HuntSetup } from './hunt/commands';

/** The room that a play link opens. */
export function openingForLink(draft: Draft, cluesOnly: boolean): { activity: 'hunt'; setup: HuntSetup } {
  return { activity: 'hunt', setup: { source: { kind: 'draft', draft }, cluesOnly } };
}
