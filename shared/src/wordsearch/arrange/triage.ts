import type { Placement } from '../../grid/direction';
import { isPlaced, type Draft, type Word } from '../draft';
import { lexiconOf, scannerOf, type Scanner } from '../strays/scanner';
import { isTooShort, spellingOf } from '../word';
import type { UnplacedReason } from './outcome';
import { isAnchored, longestLine } from './sizes';

/** A draft's words, sorted by what is known before any search. Words are named by their place in the list. */
export interface Triage<AnyWord extends Word> {
  /** Only the words that stay are placed, and there is no message or filler. */
  readonly fixed: Draft<AnyWord>;
  /** That draft's grid, watched for every word that may be placed. */
  readonly scanner: Scanner;
  readonly movable: readonly number[];
  readonly hopeless: ReadonlyMap<number, UnplacedReason>;
}

export function triage<AnyWord extends Word>(draft: Draft<AnyWord>): Triage<AnyWord> {
  const words = draft.words.map((word) => ({ ...word, placement: isAnchored(word) ? word.placement : null }));
  const fixed = { ...draft, words, message: '', filler: [] };
  const hopeless = new Map<number, UnplacedReason>();
  const seen = new Set(words.filter(isPlaced).map(spellingOf));
  words.forEach((word, index) => {
    if (!word.placement && seen.has(spellingOf(word))) hopeless.set(index, 'duplicate');
    if (isTooShort(word)) hopeless.set(index, 'too-short');
    seen.add(spellingOf(word));
  });
  const watched = words.filter((_, index) => !hopeless.has(index));
  const scanner = scannerOf(fixed, lexiconOf(draft, watched));
  const spelled = scanner.strays();
  const reach = longestLine(draft);
  const movable: number[] = [];

  /** A word that the fixed letters already spell must go just there, whichever way it reads. */
  const onlyPlace = (word: Word): Placement | 'anywhere' | 'nowhere' => {
    const [stray, another] = spelled.filter(
      ({ watched, span }) =>
        watched.word === word && !scanner.isInsideClaim(span.first, span.step, span.length),
    );
    if (!stray) return 'anywhere';
    if (another || scanner.nestsWithClaim(stray.span)) return 'nowhere';
    scanner.claim(stray.span);
    return scanner.frame.placementOf(stray.span, stray.backwards);
  };

  // Longest first, so that a TIN inside PLATINUM is not taken for the word's own place.
  for (const [index, word] of [...words.entries()].sort(
    ([, a], [, b]) => b.letters.length - a.letters.length,
  )) {
    if (word.placement || hopeless.has(index)) continue;
    const place = onlyPlace(word);
    if (place === 'nowhere') hopeless.set(index, 'would-repeat');
    else if (place !== 'anywhere') word.placement = place;
    else if (word.letters.length > reach) hopeless.set(index, 'too-long');
    else movable.push(index);
  }
  return { fixed, scanner, movable, hopeless };
}
