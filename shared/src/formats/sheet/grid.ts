import { range } from '../../core/lists';
import { cellAt, type Cell, type Size } from '../../grid/cell';
import { lastCell } from '../../grid/direction';
import { shownLetter } from '../../letters/letters';
import { indexesOf } from '../../wordsearch/draft';
import type { Puzzle } from '../../wordsearch/puzzle';
import { CROSSWORD_RIM, drawCrossword } from './crossword-grid';
import {
  coordinates,
  INK,
  linePath,
  MUTED,
  pathMark,
  rounded,
  textMark,
  type Font,
  type Mark,
  type Page,
  type Point,
} from './marks';
import { OUTLINE_REACH, outlinePath } from './outline';

/** Below this, letters fill more of their cells, to stay legible. */
const SMALL_CELL_POINTS = 16;

// Lengths here are in cells.
const RIM = OUTLINE_REACH - 0.4;
const RULER = 0.7;
// Diagonals lie closer together than rows do.
const CAPSULE_RADIUS = { straight: 0.41, diagonal: 0.345 };
const LETTER_SIZE = { ordinary: 0.6, large: 0.72, key: 0.5, ruler: 0.36 };

interface GridStyle {
  readonly cellSize: number;
  readonly showKey: boolean;
  readonly largePrint: boolean;
}

/** The room that a grid takes, in cells, with its outline and, on a key, its row and column numbers. */
export function gridExtent({ size, isCrossword }: Puzzle, showKey: boolean): Size {
  const border = isCrossword ? 2 * CROSSWORD_RIM : 2 * RIM + (showKey ? RULER : 0);
  return { rows: size.rows + border, cols: size.cols + border };
}

export function drawGrid(puzzle: Puzzle, { cellSize, showKey, largePrint }: GridStyle): Page {
  if (puzzle.isCrossword) return drawCrossword(puzzle, cellSize, showKey);
  const first = RIM + 0.5 + (showKey ? RULER : 0);
  const centreOf = ({ row, col }: Cell): Point => ({
    x: (first + col) * cellSize,
    y: (first + row) * cellSize,
  });
  const scale = largePrint || cellSize < SMALL_CELL_POINTS ? 'large' : 'ordinary';
  const font = { size: cellSize * LETTER_SIZE[scale], bold: false };
  const contents = showKey
    ? [...rulers(puzzle.size, cellSize, centreOf), ...answers(puzzle, cellSize, centreOf)]
    : letters(puzzle, centreOf, () => ({ font, color: INK }));
  const extent = gridExtent(puzzle, showKey);
  return {
    width: extent.cols * cellSize,
    height: extent.rows * cellSize,
    marks: [pathMark(outlinePath(puzzle, centreOf), cellSize * 0.055), ...contents],
  };
}

function letters(
  puzzle: Puzzle,
  centreOf: (cell: Cell) => Point,
  styleAt: (index: number) => { font: Font; color: string },
): Mark[] {
  // Half the height of a capital, or of a small letter and some of its ascender.
  const drop = puzzle.lowerCase ? 0.3 : 0.365;
  return puzzle.cells.flatMap((letter, index) => {
    if (!letter) return [];
    const { font, color } = styleAt(index);
    const { x, y } = centreOf(cellAt(puzzle.size, index));
    const baseline = { x, y: y + font.size * drop };
    return [textMark(shownLetter(letter, puzzle), baseline, font, { align: 'center', color })];
  });
}

/** Weight and outline mark the answers, because colour and shading are lost in a photocopy. */
function answers(puzzle: Puzzle, cellSize: number, centreOf: (cell: Cell) => Point): Mark[] {
  const inWords = new Set(puzzle.words.flatMap((word) => indexesOf(puzzle.size, word)));
  const inMessage = new Set(puzzle.message?.indexes);
  const capsules = puzzle.words.map(({ placement, letters: { length } }) => {
    const last = lastCell(placement, length);
    const slant = last.row === placement.row || last.col === placement.col ? 'straight' : 'diagonal';
    return capsulePath(centreOf(placement), centreOf(last), cellSize * CAPSULE_RADIUS[slant]);
  });
  const underlines = [...inMessage].map((index) => {
    const { row, col } = cellAt(puzzle.size, index);
    return linePath(centreOf({ row: row + 0.32, col: col - 0.22 }), cellSize * 0.44);
  });
  return [
    ...[...capsules, ...underlines].map((path) => pathMark(path, cellSize * 0.04)),
    ...letters(puzzle, centreOf, (index) => ({
      font: { size: cellSize * LETTER_SIZE.key, bold: inWords.has(index) },
      color: inWords.has(index) || inMessage.has(index) ? INK : MUTED,
    })),
  ];
}

function capsulePath(from: Point, to: Point, radius: number): string {
  const scale = radius / Math.hypot(to.x - from.x, to.y - from.y);
  const along = { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale };
  const near = ({ x, y }: Point, forward: number, left: number): string =>
    coordinates({ x: x + along.x * forward + along.y * left, y: y + along.y * forward - along.x * left });
  // Quarter turns, since rounding moves the centre of a half turn visibly.
  const arc = `A${rounded(radius)} ${rounded(radius)} 0 0 1 `;
  const far = `${arc}${near(to, 1, 0)}${arc}${near(to, 0, -1)}`;
  const home = `${arc}${near(from, -1, 0)}${arc}${near(from, 0, 1)}`;
  return `M${near(from, 0, 1)}L${near(to, 0, 1)}${far}L${near(from, 0, -1)}${home}Z`;
}

function rulers(size: Size, cellSize: number, centreOf: (cell: Cell) => Point): Mark[] {
  const font = { size: cellSize * LETTER_SIZE.ruler, bold: false };
  const outside = -(OUTLINE_REACH + 0.2);
  const label = (index: number, at: Cell, align: 'center' | 'right'): Mark =>
    textMark(`${index + 1}`, centreOf(at), font, { align, color: MUTED });
  return [
    ...range(size.cols).map((col) => label(col, { row: outside, col }, 'center')),
    ...range(size.rows).map((row) => label(row, { row: row + 0.13, col: outside }, 'right')),
  ];
}
