import { cellAt, indexOf } from '../../grid/cell';
import { shownLetter } from '../../letters/letters';
import { readsLeftwards } from '../../wordsearch/presets';
import type { Puzzle } from '../../wordsearch/puzzle';
import { coordinates, pathMark, rounded, textMark, type Mark, type Page } from './marks';

// Lengths here are in cells.
export const CROSSWORD_RIM = 0.05;
const NUMBER_SIZE = 0.3;
const LETTER_SIZE = 0.56;

/** Unused cells are left white, which spares a photocopier's toner. */
export function drawCrossword(puzzle: Puzzle, cellSize: number, showKey: boolean): Page {
  const { size, cells, words } = puzzle;
  const at = (index: number, x: number, y: number): { x: number; y: number } => {
    const { row, col } = cellAt(size, index);
    return { x: (CROSSWORD_RIM + col + x) * cellSize, y: (CROSSWORD_RIM + row + y) * cellSize };
  };
  const side = rounded(cellSize);
  const squares = cells.map((letter, index) =>
    letter ? `M${coordinates(at(index, 0, 0))}h${side}v${side}h${-side}Z` : '',
  );
  const isLeftwards = readsLeftwards(puzzle);
  const numbers = [...new Map(words.map(({ placement, number }) => [indexOf(size, placement), number]))].map(
    ([index, number]) =>
      textMark(
        `${number}`,
        at(index, isLeftwards ? 0.93 : 0.07, 0.3),
        { size: cellSize * NUMBER_SIZE, bold: false },
        { align: isLeftwards ? 'right' : 'left' },
      ),
  );
  const letters = cells.flatMap((letter, index): Mark[] =>
    showKey && letter
      ? [
          textMark(
            shownLetter(letter, puzzle),
            at(index, 0.5, 0.8),
            { size: cellSize * LETTER_SIZE, bold: true },
            { align: 'center' },
          ),
        ]
      : [],
  );
  return {
    width: (size.cols + 2 * CROSSWORD_RIM) * cellSize,
    height: (size.rows + 2 * CROSSWORD_RIM) * cellSize,
    marks: [pathMark(squares.join(''), cellSize * 0.035), ...numbers, ...letters],
  };
}
