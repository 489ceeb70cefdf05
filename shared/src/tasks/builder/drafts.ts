import { range } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { areaOf, indexOf, isInside, type Size } from '../../grid/cell';
import { cellsAlong, type Placement } from '../../grid/direction';
import type { Letters } from '../../wordsearch/draft';
import { anyCell } from '../cases';
import type { Case } from '../task';
import { WORDS } from '../words';

export const BLANK = '_';

const WORKED_WORDS = [
  ['HEAP', 1, 1, 'S'],
  ['PROGRAM', 4, 1, 'E'],
  ['INT', 3, 7, 'E'],
  ['VOID', 8, 5, 'E'],
  ['STACK', 10, 1, 'E'],
  ['MAIN', 6, 7, 'S'],
  ['DOUBLE', 3, 3, 'S'],
] as const;

function blankGrid(size: Size): Case {
  return { size, cells: range(areaOf(size)).map(() => BLANK), args: [] };
}

/** The builder's worked example, with its first so many words. */
export function workedExample(ownLine = '', words: number = WORKED_WORDS.length): Case {
  let one = blankGrid({ rows: 10, cols: 10 });
  for (const [word, row, col, direction] of WORKED_WORDS.slice(0, words))
    one = { ...one, cells: written(one, word, { row: row - 1, col: col - 1, direction }) };
  return { ...one, args: ownLine.split(' ').filter(Boolean) };
}

export function keyOf({ cells }: Case): Letters {
  return cells.map((cell) => (cell === BLANK ? '' : cell));
}

/** The cells with as much of a word as is on the grid written over them. */
export function written({ size, cells }: Case, word: string, placement: Placement): string[] {
  const result = [...cells];
  cellsAlong(placement, word.length).forEach((cell, step) => {
    if (isInside(size, cell)) result[indexOf(size, cell)] = word.charAt(step);
  });
  return result;
}

export function drawWord(random: Random): string {
  return pick(WORDS, random).toUpperCase();
}

/** A grid with a few words on it, some of them cut short by an edge. */
export function drawDraft(size: Size, random: Random): Case {
  let one = blankGrid(size);
  for (let words = 1 + random.below(size.rows); words > 0; words--) {
    const placement = { ...anyCell(size, random), direction: pick(['E', 'S'] as const, random) };
    one = { ...one, cells: written(one, drawWord(random), placement) };
  }
  return one;
}
