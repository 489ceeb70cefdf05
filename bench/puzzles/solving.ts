import { itemAt, range } from '../../shared/src/core/lists';
import { pick } from '../../shared/src/core/random';
import { seededRandom } from '../../shared/src/core/seeded';
import { indexOf, isInside } from '../../shared/src/grid/cell';
import { cellsAlong, DIRECTIONS, type Placement } from '../../shared/src/grid/direction';
import { solveGrid, type LetterGrid } from '../../shared/src/wordsearch/solve';
import { median, printTable, rounded, timed, type Results } from '../figures';

/** A tenth of the cells and of the words, and then all. */
const SIZES = [
  { side: 316, words: 10_000 },
  { side: 1000, words: 100_000 },
];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const RUNS = 3;

interface Hidden extends Placement {
  readonly label: string;
}

export function solving(): Results {
  const rows = SIZES.map(({ side, words }) => {
    const { grid, hidden } = puzzleOf(side, words);
    const labels = hidden.map(({ label }) => label);
    let Matches = 0;
    const times = range(RUNS).map(() => {
      const { value: solved, ms } = timed(() => solveGrid(grid, labels));
      if (!solved.ok) throw new Error(solved.refusal.code);
      const found = solved.value.words;
      if (!hidden.every((word, index) => itemAt(found, index).matches.some((match) => isAt(match, word))))
        throw new Error('The solver missed a word.');
      Matches = found.reduce((sum, { matches }) => sum + matches.length, 0);
      return ms;
    });
    return { Grid: `${side}×${side}`, Words: words, Matches, 'Median ms': median(times) };
  });
  printTable('The solver', rows);
  const [small = NaN, large = NaN] = rows.map((row) => row['Median ms']);
  return { solverMs: rounded(large), solverGrowth: rounded(large / small) };
}

/** Random letters, and words of 4 to 10 letters read off them, so that each has a known place. */
function puzzleOf(side: number, words: number): { grid: LetterGrid; hidden: Hidden[] } {
  const random = seededRandom(`solver:${side}`);
  const size = { rows: side, cols: side };
  const cells = range(side * side).map(() => pick(ALPHABET, random));
  const hidden = new Map<string, Hidden>();
  while (hidden.size < words) {
    const placement = {
      row: random.below(side),
      col: random.below(side),
      direction: pick(DIRECTIONS, random),
    };
    const line = cellsAlong(placement, 4 + random.below(7));
    if (!line.every((cell) => isInside(size, cell))) continue;
    const letters = line.map((cell) => cells[indexOf(size, cell)]);
    const label = letters.join('');
    // A palindrome may be reported from its other end.
    if (label !== letters.reverse().join('')) hidden.set(label, { label, ...placement });
  }
  return { grid: { size, cells }, hidden: [...hidden.values()] };
}

function isAt(one: Placement, other: Placement): boolean {
  return one.row === other.row && one.col === other.col && one.direction === other.direction;
}
