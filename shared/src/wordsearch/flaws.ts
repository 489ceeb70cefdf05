import { crosswordFlaws } from '../crosswords/flaws';
import { indexesOf, isPlaced, type Draft } from './draft';
import { MAX_FLAWS } from './limits';
import { scannerOf, Scanner, type Stray } from './strays/scanner';

/** A broken promise. Its cells are given from the word's first letter to its last. */
export type Flaw =
  /** A placed word can be read somewhere else too. */
  | { readonly kind: 'repeat'; readonly label: string; readonly indexes: number[] }
  | { readonly kind: 'rude'; readonly indexes: number[] }
  /** A word lies wholly on another, and so has no place of its own. */
  | { readonly kind: 'covered'; readonly label: string; readonly indexes: number[] }
  /** In a crossword: a word that isn't joined to the rest, and a run of letters that is no word. */
  | { readonly kind: 'apart'; readonly label: string; readonly indexes: number[] }
  | { readonly kind: 'stray'; readonly indexes: number[] };

/**
 * The flaws in the grid as a player would see it, up to a limit, with rude words first so that they are never
 * the ones left out. Words that are not placed are not looked for.
 */
export function findFlaws(draft: Draft): Flaw[] {
  if (draft.isCrossword) return crosswordFlaws(draft).slice(0, MAX_FLAWS);
  const scanner = scannerOf(draft);
  const strays = scanner.strays(MAX_FLAWS).map((stray) => strayFlaw(scanner, stray));
  strays.sort((a, b) => Number(b.kind === 'rude') - Number(a.kind === 'rude'));
  return [...strays, ...coveredFlaws(draft, scanner)].slice(0, MAX_FLAWS);
}

function strayFlaw({ frame }: Scanner, { span, watched, backwards }: Stray): Flaw {
  const indexes = frame.indexesOf(span);
  if (backwards) indexes.reverse();
  return watched.word ? { kind: 'repeat', label: watched.word.label, indexes } : { kind: 'rude', indexes };
}

/** Longer words claim their cells first. Of two on the very same cells, the later in the list is covered. */
function coveredFlaws(draft: Draft, { frame, lexicon }: Scanner): Flaw[] {
  const claimed = new Scanner(draft.size, lexicon);
  const flaws: Flaw[] = [];
  for (const word of draft.words.filter(isPlaced).sort((a, b) => b.letters.length - a.letters.length)) {
    const span = frame.spanOf(word.placement, word.letters.length);
    if (claimed.isInsideClaim(span.first, span.step, span.length)) {
      flaws.push({ kind: 'covered', label: word.label, indexes: indexesOf(draft.size, word) });
    }
    claimed.claim(span);
  }
  return flaws;
}
