import { rowsOf, type Cell } from '@gridhall/shared/grid/cell';
import { lastCell } from '@gridhall/shared/grid/direction';
import { shownLetter } from '@gridhall/shared/letters/letters';
import type { Puzzle } from '@gridhall/shared/wordsearch/puzzle';
import type { LeftOut } from './draft';

/** Scripts depend on this shape. Add to it, but change nothing. */
export function writeJson(puzzle: Puzzle, unplaced: readonly LeftOut[], seed: string): string {
  const cells = puzzle.cells.map((letter) => letter && shownLetter(letter, puzzle));
  const placed = puzzle.words.map(({ label, clue, bonus, letters, placement, number }) => ({
    word: label,
    number,
    ...(clue === '' ? {} : { clue }),
    ...(bonus ? { bonus } : {}),
    start: fromOne(placement),
    end: fromOne(lastCell(placement, letters.length)),
    direction: placement.direction,
  }));
  const { title, language, size } = puzzle;
  return `${JSON.stringify({ grid: rowsOf(size, cells), placed, unplaced, title, language, seed })}\n`;
}

function fromOne({ row, col }: Cell): Cell {
  return { row: row + 1, col: col + 1 };
}
