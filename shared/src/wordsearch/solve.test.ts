import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readGrid } from '../formats/grid/read-grid';
import { cellAt, indexOf, isInside } from '../grid/cell';
import { cellsAlong, DIRECTIONS, type Direction } from '../grid/direction';
import { SOLVER_EXAMPLES } from './examples';
import {
  MAX_SOLVER_WORDS,
  solveGrid,
  solveList,
  spanOf,
  type LetterGrid,
  type Solution,
  type SolveOptions,
} from './solve';

function gridOf(text: string): LetterGrid {
  const grid = readGrid(text.replaceAll('/', '\n'));
  if (!grid.ok) throw new Error(grid.refusal.code);
  return grid.value;
}

function solved(grid: LetterGrid, words: readonly string[], options?: SolveOptions): Solution {
  const solution = solveGrid(grid, words, options);
  if (!solution.ok) throw new Error(solution.refusal.code);
  return solution.value;
}

/** For each word, "row,col direction" for each match, and a "~" if accents were ignored. */
function finds(grid: string, words: readonly string[], options?: SolveOptions): string[] {
  return solved(gridOf(grid), words, options).words.map(
    ({ matches, accentsIgnored }) =>
      matches.map(({ row, col, direction }) => `${row},${col} ${direction}`).join('; ') +
      (accentsIgnored ? '~' : ''),
  );
}

describe('the examples', () => {
  it('finds the words in the grid of letters', () => {
    const { grid, words } = SOLVER_EXAMPLES.letters;
    expect(finds(grid, words)).toEqual(['3,0 E', '2,6 E', '7,4 E', '9,0 E', '0,0 S', '2,2 S', '5,6 S']);
  });

  it('finds the words in the grid of codes, and gives their spans in grid order', () => {
    const { grid, words } = SOLVER_EXAMPLES.codes;
    expect(finds(grid, words)).toEqual(['1,6 E', '4,12 W', '6,0 E', '7,3 N', '1,7 S']);
    const spans = solved(gridOf(grid), words).words.map(({ matches }) =>
      spanOf(matches[0]!)
        .flatMap(({ row, col }) => [row, col])
        .join(),
    );
    expect(spans).toEqual(['1,6,1,13', '4,8,4,12', '6,0,6,7', '0,3,7,3', '1,7,8,7']);
  });
});

describe('letters', () => {
  it.each<[string, string, string[], string[]]>([
    ['case, spaces and hyphens', 'tReX', ['T-Rex'], ['0,0 E']],
    ['accents first', 'PAPÁXPAPA', ['papá', 'papa'], ['0,0 E', '0,5 E']],
    ['accents off the word', 'VACIO', ['vacío'], ['0,0 E~']],
    ['accents off the grid', 'AÑO', ['ano'], ['0,0 E~']],
    ['ß in either', 'STRAßEXMASSE', ['Strasse', 'Maße'], ['0,0 E', '0,7 E']],
    ['half of a ß', 'AßE', ['as', 'se'], ['', '']],
    ['graphemes', 'नीपाक्षति', ['क्षति', 'पानी'], ['0,2 E', '0,1 W']],
    ['a blank', 'C_AT', ['cat'], ['']],
    ['an edge', 'XCA/TXX', ['cat'], ['']],
    ['no letters', 'A', ['', '?', 'a'], ['', '', '0,0 E']],
  ])('%s', (_, grid, words, expected) => expect(finds(grid, words)).toEqual(expected));

  it('tells the two kinds of I apart in Turkish', () => {
    expect(finds('KIRXKİR', ['kır', 'kir'], { language: 'tr' })).toEqual(['0,0 E', '0,4 E']);
  });
});

it('reports a palindrome once, in a direction that was asked for', () => {
  expect(finds('KAYAK', ['kayak'])).toEqual(['0,0 E']);
  expect(finds('KAYAK', ['kayak'], { directions: ['W'] })).toEqual(['0,4 W']);
});

it('finds what trying every word at every cell finds', () => {
  const size = fc.record({ rows: fc.integer({ min: 1, max: 6 }), cols: fc.integer({ min: 1, max: 6 }) });
  const grids = size.chain((size) => {
    const length = size.rows * size.cols;
    const cell = fc.constantFrom('A', 'A', 'B', 'B', 'C', '');
    return fc.array(cell, { minLength: length, maxLength: length }).map((cells) => ({ size, cells }));
  });
  const words = fc.array(fc.stringMatching(/^[ABC]{1,5}$/), { maxLength: 20, size: 'max' });

  fc.assert(
    fc.property(grids, words, fc.subarray([...DIRECTIONS]), (grid, labels, directions) => {
      const indexesAlong = (from: number, direction: Direction, length: number) =>
        cellsAlong({ ...cellAt(grid.size, from), direction }, length).map((cell) =>
          isInside(grid.size, cell) ? indexOf(grid.size, cell) : -1,
        );
      const spell = (indexes: number[]) => indexes.map((index) => grid.cells[index] || '?').join('');
      const place = (indexes: number[]) => indexes.toSorted((one, other) => one - other).join();
      const solution = solved(grid, labels, { directions });
      const used = new Set<number>();

      labels.forEach((label, at) => {
        const naive = grid.cells
          .flatMap((_, from) => directions.map((direction) => indexesAlong(from, direction, label.length)))
          .filter((indexes) => spell(indexes) === label);
        const found = solution.words[at]!.matches.map((match) => {
          expect(directions).toContain(match.direction);
          return indexesAlong(indexOf(grid.size, match), match.direction, match.length);
        });
        expect(found.filter((indexes) => spell(indexes) !== label)).toEqual([]);
        expect(found.map(place).sort()).toEqual([...new Set(naive.map(place))].sort());
        for (const index of naive.flat()) used.add(index);
      });
      expect(solution.leftover).toEqual(
        grid.cells.flatMap((cell, index) => (cell && !used.has(index) ? index : [])),
      );
    }),
    { numRuns: 500 },
  );
});

it('finds words that overlap, in an alphabet of thousands', () => {
  const letters = Array.from({ length: 5000 }, (_, index) => String.fromCodePoint(0x4e00 + index));
  const grid = { size: { rows: 5, cols: 1000 }, cells: letters };
  const words = letters.slice(0, 990).map((_, col) => letters.slice(col, col + 5 - (col % 3)).join(''));
  expect(solved(grid, words).words.map(({ matches }) => matches)).toEqual(
    words.map(({ length }, col) => [{ row: 0, col, direction: 'E', length }]),
  );
});

describe('limits', () => {
  it('gives up on a grid of one letter', () => {
    const grid = { size: { rows: 1000, cols: 1000 }, cells: Array<string>(1_000_000).fill('A') };
    const words = Array.from({ length: 200 }, (_, length) => 'A'.repeat(length + 2));
    expect(solveGrid(grid, words)).toMatchObject({ refusal: { code: 'too-many-matches' } });
  });

  it('takes the most words allowed, and no more', () => {
    const words = Array<string>(MAX_SOLVER_WORDS).fill('a');
    expect(solveGrid(gridOf('A'), words).ok).toBe(true);
    expect(solveGrid(gridOf('A'), [...words, 'b'])).toMatchObject({ refusal: { code: 'too-many-words' } });
  });
});

it('finds an annotated word by its whole label, or else by its own letters', () => {
  const entries = [
    { label: 'colo(u)r', gridText: 'color' },
    { label: 'barn (n.)', gridText: 'barn' },
  ];
  const solution = solveList(gridOf('COLOUR/XBARNX'), entries);
  expect(solution.ok && solution.value.words.map(({ matches }) => matches[0]?.length)).toEqual([6, 4]);
});
