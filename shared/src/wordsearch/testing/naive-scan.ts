import { toLetters } from '../../letters/letters';
import type { Draft } from '../draft';
import { lettersOf } from '../shown-letters';

const COMPASS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
} as const;

export interface Breach {
  readonly kind: 'repeat' | 'rude' | 'covered' | 'misplaced';
  readonly label: string;
  /** Ascending. */
  readonly indexes: number[];
}

/** Every broken promise, found the slow and obvious way, with none of the product's scanning code. */
export function naiveScan(draft: Draft, rudeWords: readonly string[]): Breach[] {
  const { rows, cols } = draft.size;
  const grid = lettersOf(draft);

  const read = (letters: readonly string[], row: number, col: number, [down, across]: readonly number[]) => {
    const indexes: number[] = [];
    for (const letter of letters) {
      if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row * cols + col] !== letter) return null;
      indexes.push(row * cols + col);
      row += down!;
      col += across!;
    }
    return indexes.sort((a, b) => a - b);
  };

  const occurrences = (letters: readonly string[]) => {
    const found = new Map<string, number[]>();
    grid.forEach((letter, index) => {
      if (letter !== letters[0]) return;
      for (const way of Object.values(COMPASS)) {
        const indexes = read(letters, Math.floor(index / cols), index % cols, way);
        if (indexes) found.set(indexes.join(), indexes);
      }
    });
    return [...found.values()];
  };

  const breaches: Breach[] = [];
  const homes = draft.words.flatMap(({ label, letters, placement }) => {
    if (!placement) return [];
    const indexes = read(letters, placement.row, placement.col, COMPASS[placement.direction]);
    if (!indexes || indexes.some((index) => draft.holes.includes(index))) {
      breaches.push({ kind: 'misplaced', label, indexes: [] });
    }
    return indexes ? [{ label, letters, indexes }] : [];
  });
  const holders = (indexes: number[]) =>
    homes.filter((home) => indexes.every((at) => home.indexes.includes(at)));

  for (const { label, letters, indexes } of homes) {
    if (holders(indexes).length > 1) breaches.push({ kind: 'covered', label, indexes });
    for (const other of occurrences(letters)) {
      if (holders(other).length === 0) breaches.push({ kind: 'repeat', label, indexes: other });
    }
  }
  for (const label of rudeWords) {
    const letters = toLetters(label, draft);
    if (letters.length < 3) continue;
    for (const indexes of occurrences(letters)) {
      if (holders(indexes).length === 0) breaches.push({ kind: 'rude', label, indexes });
    }
  }
  return breaches;
}
