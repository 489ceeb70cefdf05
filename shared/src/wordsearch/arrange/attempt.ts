import { itemAt } from '../../core/lists';
import { seededRandom } from '../../core/seeded';
import { accept, refuse, type Result } from '../../core/result';
import { toLetters } from '../../letters/letters';
import type { Draft, Word } from '../draft';
import { drawFiller } from '../filler';
import { Board } from './board';
import { clearMessage, reserveBlanks } from './message';
import type { Arranged, ArrangeRefusal } from './outcome';
import { Packer } from './packer';
import { Placer } from './placer';
import { directionsOf, loadOf } from './sizes';
import { spread } from './spread';
import { triage } from './triage';

export type Attempt<AnyWord extends Word> = Result<Omit<Arranged<AnyWord>, 'workingSize'>, ArrangeRefusal>;

export interface Effort {
  readonly seed: string;
  readonly stepLimit: number;
  readonly onProgress: (fraction: number) => void;
}

/** Up to this load the words start out spread. Packing then moves only as many as it must. */
const ROOMY_LOAD = 0.85;

/** Arranges a draft at the size it has. */
export function attempt<AnyWord extends Word>(draft: Draft<AnyWord>, effort: Effort): Attempt<AnyWord> {
  const random = seededRandom(effort.seed);
  const message = toLetters(draft.message, draft);
  const { fixed, scanner, movable, hopeless } = triage(draft);
  const movableWords = movable.map((index) => itemAt(fixed.words, index));
  const board = new Board(fixed, scanner, movableWords);
  const placer = new Placer(board, directionsOf(draft), random);
  const packer = new Packer(placer);

  const fitting = fixed.words.filter((_, index) => !hopeless.has(index));
  if (loadOf({ ...draft, words: fitting }) <= ROOMY_LOAD) spread(placer);
  packer.layGreedily();
  // No packing helps a message that is longer than the grid.
  const reserve = message.length <= board.openPositions.length ? message.length : 0;
  packer.pack(reserve, effort.stepLimit, effort.onProgress);

  // A list that fits is never cut short for the message. One that doesn't fit anyway makes room for it.
  const { blanks } = board;
  if (board.waiting().length > 0) reserveBlanks(board, message.length);
  if (board.blanks < message.length)
    return refuse({ code: 'message-too-long', letters: message.length, blanks });
  const stray = clearMessage(placer, message);
  if (stray) {
    const { word, letters } = stray.watched;
    return refuse({ code: 'message-spells-word', word: word?.label ?? letters.join('') });
  }

  const spots = new Map(movable.map((index, order) => [index, itemAt(board.pieces, order).spot]));
  const words = fixed.words.map((word, index) => {
    const spot = spots.get(index);
    return spot ? { ...word, placement: board.frame.placementOf(spot, spot.backwards) } : word;
  });
  const laid = { ...draft, words };
  return accept({
    draft: { ...laid, filler: drawFiller(laid, random) },
    unplaced: words.flatMap((word, index) =>
      word.placement ? [] : [{ word, reason: hopeless.get(index) ?? 'no-room' }],
    ),
  });
}
