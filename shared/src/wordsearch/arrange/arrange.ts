import { itemAt } from '../../core/lists';
import { accept, type Result } from '../../core/result';
import { arrangeCrossword } from '../../crosswords/arrange';
import type { Size } from '../../grid/cell';
import type { Draft, Word } from '../draft';
import { attempt, type Attempt } from './attempt';
import type { Arranged, ArrangeOptions, ArrangeRefusal } from './outcome';
import { isAnchored, largerSizes, loadOf, longestLine, resized, squareSizes } from './sizes';

/** About a second of one core, spent only on a list that will not fit. */
const FULL_STEPS = 60_000_000;
/** For trying a size when a larger one would do as well. */
const PROBE_STEPS = FULL_STEPS / 8;

const COMFORTABLE_LOAD = 0.55;
const COMFORTABLE_SIDE = 8;
/** Ordinary words pack to this load at once. */
const EASY_PACKING_LOAD = 1;
/** How many attempts there will be isn't known, so each takes this share of what is left of the progress bar. */
const PROGRESS_SHARE = 0.6;

type Run<AnyWord extends Word> = (draft: Draft<AnyWord>, stepLimit: number) => Attempt<AnyWord>;

/**
 * Places a draft's words around those that are pinned, and draws its filler, so that every promise of a
 * finished puzzle holds, except where pinned words and loose letters break one among themselves.
 * The same draft and seed give the same puzzle.
 */
export function arrange<AnyWord extends Word>(
  draft: Draft<AnyWord>,
  options: ArrangeOptions,
): Result<Arranged<AnyWord>, ArrangeRefusal> {
  if (draft.isCrossword) return accept(arrangeCrossword(draft, options));
  const run = runner<AnyWord>(options);
  const ladder = options.sizing === 'fixed' ? [] : ladderOf(draft, squareSizes());
  const result =
    ladder.length === 0
      ? run(resized(draft, draft.size) ?? draft, FULL_STEPS)
      : options.sizing === 'auto'
        ? comfortable(ladder, run)
        : smallest(ladder, run);
  const workingSize = result.ok && ladder.length === 0 ? workingSizeOf(draft, result.value, run) : null;
  options.onProgress?.(1);
  return result.ok ? accept({ ...result.value, workingSize }) : result;
}

function runner<AnyWord extends Word>({ seed, onProgress }: ArrangeOptions): Run<AnyWord> {
  let left = 1;
  return (draft, stepLimit) => {
    const report = (fraction: number): void => onProgress?.(1 - left + left * PROGRESS_SHARE * fraction);
    const result = attempt(draft, { seed, stepLimit, onProgress: report });
    left *= 1 - PROGRESS_SHARE;
    report(0);
    return result;
  };
}

/** The draft at each of some growing sizes, from the first that is long enough for every word that any is. */
function ladderOf<AnyWord extends Word>(draft: Draft<AnyWord>, sizes: readonly Size[]): Draft<AnyWord>[] {
  const rungs = sizes.flatMap((size) => resized(draft, size) ?? []);
  const top = rungs.at(-1);
  if (!top) return [];
  const reach = longestLine(top);
  const lengths = draft.words.filter((word) => !isAnchored(word)).map(({ letters }) => letters.length);
  const needed = Math.max(0, ...lengths.filter((length) => length <= reach));
  // A shape's lines don't always lengthen with the grid, so each rung is measured.
  return rungs.filter((rung) => longestLine(rung) >= needed);
}

function hasRoom(result: Attempt<Word>): boolean {
  return result.ok && result.value.unplaced.every(({ reason }) => reason !== 'no-room');
}

/** Tries rungs in growing strides, from the first that suits, until one has room or the top is reached. */
function climb<AnyWord extends Word>(
  ladder: readonly Draft<AnyWord>[],
  suits: (rung: Draft) => boolean,
  run: Run<AnyWord>,
): { rung: number; result: Attempt<AnyWord> } {
  const top = ladder.length - 1;
  let rung = ladder.findIndex((draft, index) => index === top || suits(draft));
  for (let stride = 1; ; stride *= 2) {
    const result = run(itemAt(ladder, rung), rung === top ? FULL_STEPS : PROBE_STEPS);
    if (rung === top || hasRoom(result)) return { rung, result };
    rung = Math.min(top, rung + stride);
  }
}

function comfortable<AnyWord extends Word>(
  ladder: readonly Draft<AnyWord>[],
  run: Run<AnyWord>,
): Attempt<AnyWord> {
  return climb(ladder, (rung) => rung.size.rows >= COMFORTABLE_SIDE && loadOf(rung) <= COMFORTABLE_LOAD, run)
    .result;
}

function smallest<AnyWord extends Word>(
  ladder: readonly Draft<AnyWord>[],
  run: Run<AnyWord>,
): Attempt<AnyWord> {
  const found = climb(ladder, packsEasily, run);
  let best = found.result;
  for (let rung = found.rung - 1; rung >= 0 && hasRoom(best); rung--) {
    const result = run(itemAt(ladder, rung), FULL_STEPS);
    if (!hasRoom(result)) break;
    best = result;
  }
  return best;
}

function packsEasily(draft: Draft): boolean {
  return loadOf(draft) <= EASY_PACKING_LOAD;
}

function workingSizeOf<AnyWord extends Word>(
  draft: Draft<AnyWord>,
  { unplaced }: Pick<Arranged, 'unplaced'>,
  run: Run<AnyWord>,
): Size | null {
  if (!unplaced.some(({ reason }) => reason === 'no-room' || reason === 'too-long')) return null;
  const ladder = ladderOf(draft, largerSizes(draft.size));
  if (ladder.length === 0) return null;
  const { rung, result } = climb(ladder, packsEasily, run);
  const helps = result.ok && hasRoom(result) && result.value.unplaced.length < unplaced.length;
  return helps ? itemAt(ladder, rung).size : null;
}
