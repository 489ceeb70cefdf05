import { cellAt, indexOf, rowsOf } from '../grid/cell';
import type { Puzzle, PuzzleWord } from '../wordsearch/puzzle';
import { numbersOf } from './numbers';
import { keyOf, type Draft } from '../wordsearch/draft';

export function isDown({ placement }: Pick<PuzzleWord, 'placement'>): boolean {
  return placement.direction === 'S';
}

/** Across by number, and then down. Every word is listed, since a run with no clue couldn't be solved. */
export function asCrossword(draft: Draft, puzzle: Puzzle): Puzzle {
  const numbers = numbersOf(draft);
  const words = puzzle.words
    .map((word) => ({ ...word, bonus: false, number: numbers.get(indexOf(draft.size, word.placement)) ?? 0 }))
    .sort((one, other) => Number(isDown(one)) - Number(isDown(other)) || one.number - other.number);
  return { ...puzzle, isCrossword: true, cells: keyOf(draft).map((letter) => letter || null), words };
}

/** A crossword without the unused rows and columns round it. */
export function cropped(puzzle: Puzzle): Puzzle {
  const used = puzzle.cells.flatMap((letter, index) => (letter ? cellAt(puzzle.size, index) : []));
  if (!puzzle.isCrossword || used.length === 0) return puzzle;
  const [rows, cols] = [used.map(({ row }) => row), used.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const size = { rows: Math.max(...rows) - top + 1, cols: Math.max(...cols) - left + 1 };
  return {
    ...puzzle,
    size,
    cells: rowsOf(puzzle.size, puzzle.cells)
      .slice(top, top + size.rows)
      .flatMap((row) => row.slice(left, left + size.cols)),
    words: puzzle.words.map(({ placement, ...word }) => ({
      ...word,
      placement: { ...placement, row: placement.row - top, col: placement.col - left },
    })),
  };
}
