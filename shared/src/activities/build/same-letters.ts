import { dequal } from 'dequal/lite';
import type { Draft } from '../../wordsearch/draft';
import { findFlaws, type Flaw } from '../../wordsearch/flaws';

/** Whether two drafts agree in all that filler and flaws depend on. A title, a clue or a pin is no part of it. */
export function hasSameLetters(one: Draft, other: Draft): boolean {
  return dequal(lettersIn(one), lettersIn(other));
}

function lettersIn({
  isCrossword,
  size,
  holes,
  loose,
  filler,
  message,
  language,
  keepAccents,
  difficulty,
  words,
}: Draft): unknown {
  const spelt = words.map(({ label, letters, placement }) => [label, letters, placement]);
  return [isCrossword, size, holes, loose, filler, message, language, keepAccents, difficulty, spelt];
}

/** By filler, which an edit that changes no letter hands on as it is. */
const lastScans = new WeakMap<Draft['filler'], { readonly draft: Draft; readonly flaws: readonly Flaw[] }>();

/** Scans the grid only if its letters have changed since the last time. */
export function flawsOf(draft: Draft): readonly Flaw[] {
  const last = lastScans.get(draft.filler);
  if (last && hasSameLetters(last.draft, draft)) return last.flaws;
  const flaws = findFlaws(draft);
  lastScans.set(draft.filler, { draft, flaws });
  return flaws;
}
