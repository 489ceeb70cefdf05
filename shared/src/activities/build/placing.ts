import { accept, refuse, type Result } from '../../core/result';
import { isAcrossOrDown, whyNotPlace } from '../../crosswords/fit';
import type { Placement } from '../../grid/direction';
import { indexesOf, isPlaced, keyOf } from '../../wordsearch/draft';
import { clashingCells, misfitOf, wordsAt, type Misfit } from '../../wordsearch/fit';
import { MIN_WORD_LETTERS } from '../../wordsearch/limits';
import { isTooShort, type WordRefusal } from '../../wordsearch/word';
import type { OnMisfit } from './commands';
import type { Setback, SharedDraft, SharedWord } from './types';

export function withoutWord(draft: SharedDraft, id: string | null): SharedDraft {
  return { ...draft, words: draft.words.filter((word) => word.id !== id) };
}

export function withWord(draft: SharedDraft, word: SharedWord): SharedDraft {
  const isListed = draft.words.some(({ id }) => id === word.id);
  const words = isListed
    ? draft.words.map((old) => (old.id === word.id ? word : old))
    : [...draft.words, word];
  return { ...draft, words };
}

function lifted(word: SharedWord, setback: Setback | null): SharedWord {
  return { ...word, placement: null, pinned: false, setback };
}

/** Puts a new or listed word on the grid by hand, or with a null placement takes it off. */
export function placeWord(
  draft: SharedDraft,
  word: SharedWord,
  placement: Placement | null,
  onMisfit: OnMisfit,
): Result<SharedDraft, Misfit | WordRefusal> {
  if (!placement) return accept(withWord(draft, lifted(word, null)));
  if (isTooShort(word)) return refuse({ code: 'word-too-short', label: word.label, min: MIN_WORD_LETTERS });
  const others = withoutWord(draft, word.id);
  const placed = { ...word, placement, pinned: true, setback: null };
  const misfit = whyNotPlace(others, word.letters, placement);
  if (!misfit) return accept(withWord(draft, placed));
  if (onMisfit === 'keep') return accept(withWord(draft, lifted(word, misfit)));
  if (onMisfit === 'refuse' || misfit.code !== 'clash') return refuse(misfit);

  const broken = new Set<SharedWord>(
    clashingCells(others, word.letters, placement).flatMap((cell) => wordsAt(others, cell)),
  );
  const setback: Setback = { code: 'overwritten', label: word.label };
  const words = draft.words.map((other) => (broken.has(other) ? lifted(other, setback) : other));
  const still = whyNotPlace(withoutWord({ ...draft, words }, word.id), word.letters, placement);
  return still ? refuse(still) : accept(withWord({ ...draft, words }, placed));
}

/**
 * Sends every word that no longer fits to "not placed", with the reason. Where two clash, the one that
 * `yields` gives way; otherwise the later one does.
 */
export function settled(
  draft: SharedDraft,
  yields: (word: SharedWord) => boolean = () => false,
  judge: typeof misfitOf = misfitOf,
): SharedDraft {
  const laid: SharedWord[] = [];
  const key = [...keyOf({ ...draft, words: laid })];
  const misfits = new Map<SharedWord, Misfit>();
  const placed = draft.words.filter(isPlaced);
  for (const word of [...placed.filter((one) => !yields(one)), ...placed.filter(yields)]) {
    // Words that only touch are left to the flaws, since the one that joins them may be still to come.
    const isAskew = draft.isCrossword && !isAcrossOrDown(word.letters, word.placement);
    const misfit = (isAskew ? whyNotPlace : judge)(
      { ...draft, words: laid },
      word.letters,
      word.placement,
      key,
    );
    if (misfit) {
      misfits.set(word, misfit);
      continue;
    }
    laid.push(word);
    indexesOf(draft.size, word).forEach((index, step) => (key[index] = word.letters[step] ?? ''));
  }
  const words = draft.words.map((word) =>
    misfits.has(word) ? lifted(word, misfits.get(word) ?? null) : word,
  );
  return { ...draft, words };
}
