import { itemAt } from '../core/lists';
import { seededRandom } from '../core/seeded';
import type { Size } from '../grid/cell';
import type { Placement } from '../grid/direction';
import type { Arranged, ArrangeOptions, UnplacedReason } from '../wordsearch/arrange/outcome';
import { isAnchored } from '../wordsearch/arrange/sizes';
import type { Draft, Word } from '../wordsearch/draft';
import { drawFiller } from '../wordsearch/filler';
import { MAX_SIDE, MIN_SIDE } from '../wordsearch/limits';
import { isTooShort } from '../wordsearch/word';
import { acrossFor } from './fit';
import { Lattice, type Spot } from './lattice';
import { searchLayout } from './search';

const LARGEST: Size = { rows: MAX_SIDE, cols: MAX_SIDE };

/** Joins a draft's words to each other and to those that are pinned. The same draft and seed give the same crossword. */
export function arrangeCrossword<AnyWord extends Word>(
  draft: Draft<AnyWord>,
  options: ArrangeOptions,
): Arranged<AnyWord> {
  const isFixed = options.sizing === 'fixed' || draft.holes.length > 0;
  const arranged = layOut(draft, isFixed, options);
  const roomy =
    isFixed && arranged.unplaced.length > 0
      ? layOut({ ...draft, holes: [] }, false, { seed: options.seed })
      : null;
  options.onProgress?.(1);
  if (!roomy || roomy.unplaced.length >= arranged.unplaced.length) return arranged;
  const unplaced = arranged.unplaced.map(({ word, reason }) => ({
    word,
    reason: reason === 'not-joined' ? ('no-room' as const) : reason,
  }));
  return { ...arranged, unplaced, workingSize: draft.holes.length > 0 ? null : roomy.draft.size };
}

function layOut<AnyWord extends Word>(
  draft: Draft<AnyWord>,
  isFixed: boolean,
  { seed, effort = 1, onProgress }: Omit<ArrangeOptions, 'sizing'>,
): Arranged<AnyWord> {
  const random = seededRandom(seed);
  const limit = isFixed ? draft.size : LARGEST;
  const whyNever = (word: Word): UnplacedReason | null =>
    isTooShort(word)
      ? 'too-short'
      : word.letters.length > Math.max(limit.rows, limit.cols)
        ? 'too-long'
        : null;
  const words = draft.words.filter((word) => !whyNever(word));
  const alphabet = new Map(
    [...new Set(words.flatMap(({ letters }) => letters))].map((letter, index) => [letter, index + 1]),
  );
  const strands = words.map(({ letters }) => ({
    letters: Uint16Array.from(letters, (letter) => alphabet.get(letter) ?? 0),
    across: acrossFor(letters) === 'W' ? -1 : 1,
  }));

  // With nothing to hold it in place, it grows in any direction on a wide canvas, and is moved afterwards.
  const floats = draft.holes.length === 0 && !words.some(isAnchored);
  const canvas = floats ? { rows: 3 * limit.rows, cols: 3 * limit.cols } : limit;
  const lattice = new Lattice(strands, canvas, draft.holes);
  const pinned = words.flatMap((one, word): Spot[] => {
    if (!isAnchored(one)) return [];
    const { row, col, direction } = one.placement;
    return [
      {
        word,
        first: lattice.cellAt(row, col),
        step: direction === 'S' ? lattice.width : direction === 'W' ? -1 : 1,
      },
    ];
  });
  const start = (): number =>
    floats
      ? lattice.cellAt(canvas.rows >> 1, canvas.cols >> 1)
      : lattice.cellAt(random.below(canvas.rows), random.below(canvas.cols));
  const spots = searchLayout({
    lattice,
    strands,
    pinned,
    limit,
    start,
    random,
    effort,
    onProgress: (done) => onProgress?.(done),
  });

  lattice.clear();
  for (const spot of spots) lattice.lay(spot);
  const { top, left } = lattice;
  const box = { rows: lattice.rows, cols: lattice.cols };
  const used = floats || spots.length === 0 ? box : { rows: top + box.rows, cols: left + box.cols };
  const size = isFixed ? limit : { rows: Math.max(MIN_SIDE, used.rows), cols: Math.max(MIN_SIDE, used.cols) };
  const shift = floats
    ? { row: ((size.rows - used.rows) >> 1) - top, col: ((size.cols - used.cols) >> 1) - left }
    : { row: 0, col: 0 };
  const places = new Map(
    spots.map(({ word, first, step }): [Word, Placement] => [
      itemAt(words, word),
      {
        row: lattice.rowOf(first) + shift.row,
        col: lattice.colOf(first) + shift.col,
        direction: step === lattice.width ? 'S' : step === 1 ? 'E' : 'W',
      },
    ]),
  );
  const laid = {
    ...draft,
    size,
    loose: [],
    words: draft.words.map((word) => ({ ...word, placement: places.get(word) ?? null })),
  };
  return {
    // A crossword shows no filler, but keeps some for when it is made a word search again.
    draft: { ...laid, filler: drawFiller({ ...laid, message: '' }, random) },
    unplaced: laid.words.flatMap((word) =>
      word.placement ? [] : { word, reason: whyNever(word) ?? 'not-joined' },
    ),
    workingSize: null,
  };
}
