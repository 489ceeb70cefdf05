import { itemAt, range } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { areaOf, cellAt, indexOf, isInside, type Cell, type Size } from '../../grid/cell';
import { advance, cellsAlong, DIRECTIONS, type Direction } from '../../grid/direction';
import { SOLVER_EXAMPLES } from '../../wordsearch/examples';
import { NOT_FOUND } from '../answers';
import { anyCell, caseOf, cellsIn, flipped, lastArg, printCells, shifted } from '../cases';
import type { Case, Misprint, Task } from '../task';
import { WORDS } from '../words';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function wrapped({ rows, cols }: Size, { row, col }: Cell): Cell {
  return { row: (row + rows) % rows, col: (col + cols) % cols };
}

interface Search {
  readonly directions: readonly Direction[];
  /** Whether a word may go off one edge and come back at the other. */
  readonly wraps?: boolean;
  /** How many letters at the word's end go unchecked. */
  readonly unchecked?: number;
}

/** The cells of each place where the case's word is found. */
function occurrences(one: Case, { directions, wraps = false, unchecked = 0 }: Search): Cell[][] {
  const { size, cells } = one;
  const codes = [...lastArg(one)].map((letter) => String(letter.charCodeAt(0)));
  const holds = (cell: Cell, step: number): boolean =>
    (wraps || isInside(size, cell)) &&
    (step >= codes.length - unchecked || cells[indexOf(size, wrapped(size, cell))] === codes[step]);
  const lines: Cell[][] = [];
  for (
    let index = cells.indexOf(itemAt(codes, 0));
    index >= 0;
    index = cells.indexOf(itemAt(codes, 0), index + 1)
  ) {
    const start = cellAt(size, index);
    for (const direction of directions) {
      if (codes.every((_, step) => holds(advance(start, direction, step), step)))
        lines.push(cellsAlong({ ...start, direction }, codes.length));
    }
  }
  return lines;
}

function endsOf(one: Case, search: Search): Cell[] {
  const [line] = occurrences(one, search);
  return line ? [itemAt(line, 0), itemAt(line, line.length - 1)] : [];
}

const printEnds = (ends: Cell[]): string => (ends.length > 0 ? printCells(...ends) : NOT_FOUND);

/** Random letters, with something like the word laid in them, and mostly the word itself. */
function drawGrid(size: Size, random: Random, directions: readonly Direction[]): Case {
  const word = pick(
    WORDS.filter(({ length }) => length <= Math.min(size.rows, size.cols)),
    random,
  );
  const letters = range(areaOf(size)).map(() => pick(ALPHABET + word, random));
  const lay = (text: string, mayWrap: boolean): void => {
    const line = cellsAlong({ ...anyCell(size, random), direction: pick(directions, random) }, text.length);
    if (!mayWrap && !line.every((cell) => isInside(size, cell))) return lay(text, mayWrap);
    line.forEach((cell, step) => (letters[indexOf(size, wrapped(size, cell))] = text.charAt(step)));
  };
  lay(word.slice(0, -1), false);
  lay(word, random.below(3) === 0);
  const one = { size, cells: letters.map((letter) => String(letter.charCodeAt(0))), args: [word] };
  // A word that also lay some other way would leave a student in doubt.
  const anywhere = occurrences(one, { directions: DIRECTIONS }).length;
  const isClear = anywhere <= 1 && anywhere === occurrences(one, { directions }).length;
  return isClear ? one : drawGrid(size, random, directions);
}

function finding(directions: readonly Direction[], word: string, slips: Task['slips']): Task {
  const ends = (one: Case): Cell[] => endsOf(one, { directions });
  const lies = (direction: Direction) => (one: Case) => endsOf(one, { directions: [direction] }).length > 0;
  return {
    cells: 'codes',
    args: ['word'],
    form: 'span',
    origin: 0,
    example: caseOf(SOLVER_EXAMPLES.codes.grid, word),
    draw: (size, random) => drawGrid(size, random, directions),
    answer: (one) => printEnds(ends(one)),
    edges: [
      ...directions.map(lies),
      (one) =>
        ends(one)
          .slice(1)
          .some((cell) => indexOf(one.size, cell) === one.cells.length - 1),
      (one) => ends(one).some((cell) => indexOf(one.size, cell) === 0),
      // Where the word is there too, the order of a search decides whether going round the edge is noticed.
      (one) => ends(one).length === 0 && (!slips.wraps || slips.wraps(one) !== NOT_FOUND),
    ],
    slips: {
      swapped: (one) => printEnds(ends(one).map(flipped)),
      'from-one': (one) => printEnds(ends(one).map((cell) => shifted(cell, 1))),
      'last-letter': (one) => printEnds(endsOf(one, { directions, unchecked: 1 })),
      ...slips,
    },
    sketch: (_, answer) => (answer === NOT_FOUND ? {} : { path: cellsIn(answer) }),
  };
}

const only =
  (...directions: Direction[]): Misprint =>
  (one) =>
    printEnds(endsOf(one, { directions }));

/** In Python an index of -1 is the last, so a search that checks only the far edges goes round the near ones. */
function wrapping(directions: readonly Direction[]): Misprint {
  return (one) => {
    const [line] = occurrences(one, { directions, wraps: true }).filter((cells) =>
      cells.every(({ row, col }) => row < one.size.rows && col < one.size.cols),
    );
    return line ? printCells(itemAt(line, 0), itemAt(line, line.length - 1)) : NOT_FOUND;
  };
}

function inGridOrder(directions: readonly Direction[]): Misprint {
  return (one) =>
    printEnds(endsOf(one, { directions }).sort((a, b) => indexOf(one.size, a) - indexOf(one.size, b)));
}

const STRAIGHT = ['E', 'S', 'W', 'N'] as const;

export const findAcross = finding(['E'], 'alfabeto', {
  'end-past': (one) =>
    printEnds(endsOf(one, { directions: ['E'] }).map(({ row, col }, end) => ({ row, col: col + end }))),
  'exact-fit'(one) {
    const ends = endsOf(one, { directions: ['E'] });
    return printEnds(ends[1]?.col === one.size.cols - 1 ? [] : ends);
  },
});

export const find = finding(STRAIGHT, 'vacio', {
  'forwards-only': only('E', 'S'),
  'across-only': only('E', 'W'),
  'ends-swapped': inGridOrder(STRAIGHT),
  wraps: wrapping(STRAIGHT),
});

export const findEight = finding(DIRECTIONS, 'conjunto', {
  'no-diagonals': only(...STRAIGHT),
  'one-diagonal': only(...STRAIGHT, 'SE', 'NW'),
  'ends-swapped': inGridOrder(DIRECTIONS),
  wraps: wrapping(DIRECTIONS),
});
