import { indexOf, isInside, type Cell } from '../../grid/cell';
import { cellsAlong, lastCell, type Placement } from '../../grid/direction';
import { misfitOf } from '../../wordsearch/fit';
import { printGrid } from '../answers';
import { flipped, lastArg, namedCell, shifted, valueAt } from '../cases';
import type { Case, Misprint, Task } from '../task';
import { BLANK, drawDraft, drawWord, keyOf, workedExample, written } from './drafts';

type Way = 'E' | 'S';

function placementOf(one: Case, direction: Way): Placement {
  return { ...namedCell(one, 1), direction };
}

function cellsOf(one: Case, placement: Placement): Cell[] {
  return cellsAlong(placement, lastArg(one).length);
}

function isOnGrid(one: Case, placement: Placement): boolean {
  return cellsOf(one, placement).every((cell) => isInside(one.size, cell));
}

/** How many cells the word runs past the edge; 0 if it ends right at it. */
function overhang(one: Case, direction: Way): number {
  const { row, col } = lastCell(placementOf(one, direction), lastArg(one).length);
  return 1 + (direction === 'E' ? col - one.size.cols : row - one.size.rows);
}

/** What the three tasks that are given a word and its place have in common. */
function placing(direction: Way): Pick<Task, 'cells' | 'args' | 'origin' | 'draw' | 'edges' | 'sketch'> {
  return {
    cells: 'letters',
    args: ['row', 'col', 'word'],
    origin: 1,
    draw(size, random) {
      const word = drawWord(random);
      // Mostly far enough from the edge, or few words would fit.
      const along = (length: number): number => 1 + random.below(Math.max(1, length - word.length + 2));
      const row = direction === 'S' ? along(size.rows) : 1 + random.below(size.rows);
      const col = direction === 'E' ? along(size.cols) : 1 + random.below(size.cols);
      const draft = { ...drawDraft(size, random), args: [String(row), String(col), word] };
      if (random.below(3) > 0) return draft;
      // Now and then it crosses one of its own letters.
      const step = random.below(word.length);
      const crossing = lastCell(placementOf(draft, direction), step + 1);
      return { ...draft, cells: written(draft, word.charAt(step), { ...crossing, direction }) };
    },
    edges: [
      (one) => overhang(one, direction) === 1,
      (one) =>
        overhang(one, direction) === 0 &&
        indexOf(one.size, lastCell(placementOf(one, direction), lastArg(one).length)) ===
          one.cells.length - 1,
    ],
    sketch: (one) => ({ path: cellsOf(one, placementOf(one, direction)) }),
  };
}

const yesOrNo = (isSo: boolean): string => (isSo ? 'yes' : 'no');

function fitsAt(one: Case, placement = placementOf(one, 'E')): boolean {
  return !misfitOf({ size: one.size, holes: [], words: [] }, [...lastArg(one)], placement, keyOf(one));
}

function fitsFrom(move: (cell: Cell) => Cell): Misprint {
  return (one) => {
    const placement = { ...move(namedCell(one, 1)), direction: 'E' } as const;
    return placement.row < one.size.rows ? yesOrNo(fitsAt(one, placement)) : null;
  };
}

const lettersUnder = (one: Case): (string | null)[] =>
  cellsOf(one, placementOf(one, 'E')).map((cell) => valueAt(one, cell));

export const fit: Task = {
  ...placing('E'),
  form: 'yes-no',
  example: workedExample('6 5 MEMORY'),
  answer: (one) => yesOrNo(fitsAt(one)),
  slips: {
    'from-zero': fitsFrom((cell) => shifted(cell, 1)),
    swapped: fitsFrom(flipped),
    'same-letter': (one) => yesOrNo(lettersUnder(one).every((letter) => letter === BLANK)),
    'no-clash': (one) => yesOrNo(overhang(one, 'E') <= 0),
    'exact-fit': (one) => yesOrNo(fitsAt(one) && overhang(one, 'E') < 0),
    'first-letter': (one) =>
      yesOrNo(overhang(one, 'E') <= 0 && [BLANK, lastArg(one)[0]].includes(lettersUnder(one)[0] ?? '')),
  },
};

function adding(direction: Way, example: Case): Task {
  const after = (one: Case, placement = placementOf(one, direction)): readonly string[] =>
    isOnGrid(one, placement) ? written(one, lastArg(one), placement) : one.cells;
  const printing = (cellsAfter: (one: Case) => readonly string[] | null): Misprint => {
    return (one) => {
      const cells = cellsAfter(one);
      return cells && printGrid(one.size, cells);
    };
  };
  const from = (move: (cell: Cell) => Cell): Misprint =>
    printing((one) => {
      const start = move(namedCell(one, 1));
      return isInside(one.size, start) ? after(one, { ...start, direction }) : null;
    });
  return {
    ...placing(direction),
    form: 'grid',
    example,
    answer: (one) => printGrid(one.size, after(one)),
    slips: {
      unchanged: printing(({ cells }) => cells),
      'from-zero': from((cell) => shifted(cell, 1)),
      swapped: from(flipped),
      'wrong-way': printing((one) => after(one, placementOf(one, direction === 'E' ? 'S' : 'E'))),
      'keeps-letters': printing((one) =>
        after(one).map((letter, index) => (one.cells[index] === BLANK ? letter : (one.cells[index] ?? ''))),
      ),
      'cut-short': printing((one) => written(one, lastArg(one), placementOf(one, direction))),
      'exact-fit': printing((one) => (overhang(one, direction) < 0 ? after(one) : one.cells)),
    },
  };
}

export const across = adding('E', workedExample('3 1 ENUM', 1));
export const down = adding('S', workedExample('3 3 DOUBLE', 6));
