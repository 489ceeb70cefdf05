import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import { cropped } from '@gridhall/shared/crosswords/puzzle';
import { MAX_COPIES, type PrintRefusal } from '@gridhall/shared/formats/sheet/options';
import { DIRECTIONS } from '@gridhall/shared/grid/direction';
import { arrange } from '@gridhall/shared/wordsearch/arrange/arrange';
import { indexesOf, isPlaced, type Draft } from '@gridhall/shared/wordsearch/draft';
import { toPuzzle, type Puzzle } from '@gridhall/shared/wordsearch/puzzle';

// A search that fails has spent its whole budget, so few are allowed. One that repeats a layout was quick.
const MAX_FAILURES = 4;
const MAX_REPEATS = 100;
const COPY_EFFORT = 0.03;

/** The draft's own puzzle, then others with the same words, size and shape, no two laid out alike. */
export function classSet(draft: Draft, copies: number, seed: string): Result<Puzzle[], PrintRefusal> {
  if (!Number.isInteger(copies) || copies < 1 || copies > MAX_COPIES) {
    return refuse({ code: 'bad-copy-count', max: MAX_COPIES });
  }
  const original = toPuzzle(draft);
  const loosened = loosen(draft, original);
  const byLayout = new Map([[layoutOf(draft), original]]);
  // A crossword is cut to its words, so each copy has a size of its own.
  const sizing = draft.isCrossword ? 'auto' : 'fixed';
  let [failures, repeats] = [0, 0];
  for (let attempt = 0; byLayout.size < copies; attempt++) {
    const made = byLayout.size;
    if (failures === MAX_FAILURES) return refuse({ code: 'too-tight-to-vary', made, copies });
    if (repeats === MAX_REPEATS) return refuse({ code: 'too-few-arrangements', made, copies });
    // A full search would find the same few best crosswords again and again.
    const effort = (COPY_EFFORT * 3 ** failures) / (1 + repeats);
    const arranged = arrange(loosened, { seed: `${seed}:copy:${attempt}`, sizing, effort });
    if (!arranged.ok || arranged.value.unplaced.length > 0) failures++;
    else if (byLayout.has(layoutOf(arranged.value.draft))) repeats++;
    else byLayout.set(layoutOf(arranged.value.draft), toPuzzle(arranged.value.draft));
  }
  return accept([...byLayout.values()]);
}

/** Without pins or loose letters, which would be the same on a neighbour's copy. */
function loosen(draft: Draft, original: Puzzle): Draft {
  // Words placed by hand may read in ways that the settings don't allow, and may need to.
  const used = original.words.map((word) => word.placement.direction);
  return {
    ...draft,
    directions: DIRECTIONS.filter((way) => draft.directions.includes(way) || used.includes(way)),
    message: original.message?.text ?? '',
    loose: [],
    ...(draft.isCrossword && { holes: [] }),
    words: original.words.map((word) => ({ ...word, pinned: false, placement: null })),
  };
}

/** By cells and not by direction, so that a palindrome read from its other end is no new layout. */
function layoutOf(draft: Draft): string {
  const { size, words, isCrossword } = draft;
  // Moved within its grid, a crossword is still the same one.
  if (isCrossword) return cropped(toPuzzle(draft)).cells.join();
  const lines = words.filter(isPlaced).map((word) => indexesOf(size, word).sort((one, other) => one - other));
  return lines.join(';');
}
