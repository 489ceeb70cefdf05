import { range } from '../../core/lists';
import { areaOf, cellAt, indexOf } from '../../grid/cell';
import { SOLVER_EXAMPLES } from '../../wordsearch/examples';
import { printGrid } from '../answers';
import { caseOf, flipped } from '../cases';
import type { Case, Task } from '../task';

const [CAPITAL_A, SMALL_A, LETTERS] = [65, 97, 26];

function lettersOf({ cells }: Case, shift = 0): string[] {
  return cells.map((code) => String.fromCharCode(Number(code) + shift));
}

export const decode: Task = {
  cells: 'codes',
  args: [],
  form: 'grid',
  origin: 0,
  example: caseOf(SOLVER_EXAMPLES.codes.grid),
  draw: (size, random) => ({
    size,
    cells: range(areaOf(size)).map(() =>
      String((random.below(5) > 0 ? SMALL_A : CAPITAL_A) + random.below(LETTERS)),
    ),
    args: [],
  }),
  answer: (one) => printGrid(one.size, lettersOf(one)),
  edges: [],
  slips: {
    swapped(one) {
      const [letters, turned] = [lettersOf(one), { rows: one.size.cols, cols: one.size.rows }];
      return printGrid(
        one.size,
        letters.map((_, index) => letters[indexOf(one.size, flipped(cellAt(turned, index)))] ?? ''),
      );
    },
    'one-case': (one) => printGrid(one.size, lettersOf(one)).toLowerCase(),
    'next-letter': (one) => printGrid(one.size, lettersOf(one, 1)),
  },
  sketch: () => ({}),
};
