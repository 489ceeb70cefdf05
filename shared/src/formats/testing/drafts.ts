import { seededRandom } from '../../core/seeded';
import type { Direction } from '../../grid/direction';
import { toLetters } from '../../letters/letters';
import { emptyDraft, type Draft, type Word } from '../../wordsearch/draft';
import { drawFiller } from '../../wordsearch/filler';

/** Text that means something in HTML, XML, PDF, JSON or a spreadsheet. */
export const AWKWARD_TEXT = '<b>& )\\ =1+1 "&amp;" ]]>';

export function wordAt(
  label: string,
  at: [number, number, Direction] | null,
  more: Partial<Word> = {},
): Word {
  return {
    label,
    letters: toLetters(label, { language: 'es', keepAccents: false }),
    clue: '',
    bonus: false,
    pinned: false,
    placement: at && { row: at[0], col: at[1], direction: at[2] },
    ...more,
  };
}

/** A 10×10 draft with its filler drawn, unless the changes say otherwise. */
export function draftWith(changes: Partial<Draft>): Draft {
  const draft = { ...emptyDraft('es'), ...changes };
  return { ...draft, filler: changes.filler ?? drawFiller(draft, seededRandom('filler')) };
}

/** One of each kind of word: with a clue, without, bonus, and not placed. */
export function sampleDraft(changes: Partial<Draft> = {}): Draft {
  return draftWith({
    title: 'Animals',
    message: 'Well done',
    words: [
      wordAt('polar bear', [2, 0, 'E'], { clue: 'White and fierce', pinned: true }),
      wordAt('ñandú', [9, 4, 'NW']),
      wordAt('zebra', [4, 9, 'S'], { bonus: true, clue: 'Striped' }),
      wordAt('giraffe', null, { clue: 'Tall' }),
    ],
    ...changes,
  });
}

/** Five hundred words that fill a 50×50 grid. Each label and clue is different, and says its number. */
export function fullestDraft(clueOf: (number: number) => string): Draft {
  const words = Array.from({ length: 500 }, (_, index) =>
    wordAt(`w${1000 + index}`, [Math.floor(index / 10), (index % 10) * 5, 'E'], { clue: clueOf(index + 1) }),
  );
  return draftWith({ size: { rows: 50, cols: 50 }, words, filler: Array<string>(2500).fill('X') });
}
