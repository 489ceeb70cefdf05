import { accept, refuse, type Result } from '../core/result';
import { checkDraft, type DraftRefusal } from './check-draft';
import { isPlaced, type Draft } from './draft';

type Drafted = Result<Draft, DraftRefusal | { readonly code: 'no-words' }>;

/** A draft from outside, if it can be played. */
export function playableDraft(draft: Draft): Drafted {
  const checked = checkDraft(draft);
  return checked.ok ? withSomethingToFind(draft) : checked;
}

export function withSomethingToFind(draft: Draft): Drafted {
  return draft.words.some((word) => isPlaced(word) && !word.bonus)
    ? accept(draft)
    : refuse({ code: 'no-words' });
}
