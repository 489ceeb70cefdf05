import { seededRandom } from '@gridhall/shared/core/seeded';
import { advance, DIRECTIONS } from '@gridhall/shared/grid/direction';
import { expect, test } from 'vitest';
import { lineBetween, snapLine } from './snap';

const grid = { size: { rows: 11, cols: 11 }, cells: Array<string | null>(121).fill('A') };
const middle = { row: 5, col: 5 };

test('a finger anywhere near the middle of a cell gets that cell, whichever way it was heading', () => {
  const random = seededRandom('wobble');
  const wobble = () => 0.5 + (random.fraction() - 0.5) * 0.5;
  for (const direction of DIRECTIONS)
    for (let length = 2; length <= 6; length++)
      for (const heading of [null, ...DIRECTIONS]) {
        const { row, col } = advance(middle, direction, length - 1);
        const finger = { row: row + wobble(), col: col + wobble() };
        expect(snapLine(grid, middle, finger, heading)).toEqual({ ...middle, direction, length });
      }
});

test('a finger that drifts a whole row stays on its line', () => {
  expect(snapLine(grid, middle, { row: 6.5, col: 9.5 }, 'E')).toMatchObject({ direction: 'E', length: 5 });
});

test('between two directions, the line keeps the one that it has', () => {
  const finger = { row: 6.5, col: 7.5 };
  expect(snapLine(grid, middle, finger, 'E')?.direction).toBe('E');
  expect(snapLine(grid, middle, finger, 'SE')?.direction).toBe('SE');
});

test('a line stops at the edge and at a hole, and is given up back at its start', () => {
  expect(snapLine(grid, middle, { row: 5.5, col: 14 }, 'E')).toMatchObject({ direction: 'E', length: 6 });
  const holed = { ...grid, cells: grid.cells.with(5 * 11 + 9, null) };
  expect(snapLine(holed, middle, { row: 5.5, col: 10.5 }, 'E')).toMatchObject({ direction: 'E', length: 4 });
  expect(snapLine(grid, middle, { row: 5.6, col: 5.6 }, 'E')).toBeNull();
});

test('two cells make a line only if they are in one', () => {
  expect(lineBetween(grid, middle, { row: 2, col: 8 })).toEqual({ ...middle, direction: 'NE', length: 4 });
  expect(lineBetween(grid, middle, { row: 3, col: 8 })).toBeNull();
});
