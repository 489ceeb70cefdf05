import { commonest, range } from '../core/lists';
import { accept, refuse, type Result } from '../core/result';
import { rowsOf, type Size } from '../grid/cell';
import { excerpt, normalized } from '../letters/text';
import type { Board } from '../traps/board';
import { isBoardSize, MAX_STARTS } from '../traps/limits';
import { boardOfPaints, PAINTS, SYMBOLS, type Paint } from '../traps/paint';
import type { Table } from './grid/cells';
import { withoutLabels, withoutMargins } from './grid/labels';
import { splitRows, type Row } from './grid/rows';

/** Lines, rows and columns count from 1, as the file's author sees them. */
export type BoardTextRefusal =
  | { readonly code: 'no-board' }
  | { readonly code: 'text-too-long' }
  | { readonly code: 'several-boards'; readonly line: number }
  | { readonly code: 'ragged-row'; readonly row: number; readonly length: number; readonly expected: number }
  | { readonly code: 'unknown-cell'; readonly row: number; readonly col: number; readonly value: string }
  | ({ readonly code: 'bad-size' } & Size)
  | { readonly code: 'too-many-starts'; readonly count: number }
  /** No start is marked, and the top left is not empty. */
  | { readonly code: 'no-start' };

/** Many times the largest board, however it is padded or titled. */
const MAX_LENGTH = 100_000;
const RUN = /^(?:-1|[01#s]){3,}$/i;

/** A board as numbers, a row a line. A start that is only the top left goes without saying. */
export function writeBoard(board: Board): string {
  const marked = board.starts.length === 1 && board.starts[0] === 0 ? [] : board.starts;
  const symbols = board.tiles.map((tile, index) => SYMBOLS[marked.includes(index) ? 'start' : tile]);
  return rowsOf(board.size, symbols)
    .map((row) => `${row.join(' ')}\n`)
    .join('');
}

/** Reads rows of numbers, CSV, a ruled table or an array from a program, with any title or labels. */
export function readBoard(text: string): Result<Board, BoardTextRefusal> {
  if (text.length > MAX_LENGTH) return refuse({ code: 'text-too-long' });
  const plain = normalized(text, 'NFKC').replace(/[‐-–−]\s?(?=1)/g, '-');
  const found = boardRows(withBlanksAsZeros(splitRows(plain).map(withRunSplit)));
  if (!found.ok) return found;
  const table = withoutFrame(found.value);

  const size = { rows: table.length, cols: commonestLength(table) };
  const paints: Paint[] = [];
  for (const [index, fields] of table.entries()) {
    const row = index + 1;
    if (fields.length !== size.cols) {
      return refuse({ code: 'ragged-row', row, length: fields.length, expected: size.cols });
    }
    for (const [col, value] of fields.entries()) {
      const paint = paintOf(value || '0');
      if (!paint) return refuse({ code: 'unknown-cell', row, col: col + 1, value: excerpt(value) });
      paints.push(paint);
    }
  }
  if (!isBoardSize(size)) return refuse({ code: 'bad-size', ...size });

  const board = boardOfPaints(size, paints);
  if (board.starts.length > MAX_STARTS)
    return refuse({ code: 'too-many-starts', count: board.starts.length });
  return board.starts.every((start) => board.tiles[start] === 'empty')
    ? accept(board)
    : refuse({ code: 'no-start' });
}

/** Spreadsheets and numeric libraries write 1 as "+1", "1." or "1.000e+00". */
function paintOf(field: string): Paint | undefined {
  const isNumber = /^[+-]?\d(?:\.\d*)?(?:e[+-]0+)?$/i.test(field);
  const symbol = isNumber ? String(Number(field)) : field.toUpperCase();
  return PAINTS.find((paint) => SYMBOLS[paint] === symbol);
}

/**
 * Someone who leaves every 0 blank may leave a whole row or column so, which is then no margin. Editors
 * also trim the blanks that end a line.
 */
function withBlanksAsZeros(lines: readonly Row[]): readonly Row[] {
  const isDelimited = (row: Row): boolean => /[\t,;|]/.test(row.text);
  const isCells = (row: Row): boolean =>
    row.fields.length > 0 && row.fields.every((field) => field === '' || paintOf(field));
  const rows = lines.filter(isCells);
  const leavesBlanks = rows.some(
    (row) => isDelimited(row) && row.fields.slice(0, row.fields.findLastIndex(Boolean)).includes(''),
  );
  if (!leavesBlanks || rows.some(({ fields }) => fields.some((field) => paintOf(field) === 'empty')))
    return lines;
  const width = Math.max(...rows.map(({ fields }) => fields.length));
  return lines.map((row) =>
    isCells(row) ? { ...row, fields: range(width).map((col) => row.fields[col] || '0') } : row,
  );
}

function withRunSplit(row: Row): Row {
  const [only = '', ...rest] = row.fields;
  return rest.length === 0 && RUN.test(only) ? { ...row, fields: only.match(/-1|./g) ?? [] } : row;
}

/** Blank, or a title, a comment or column names: words, with no more cells than words among them. */
function isProse({ fields }: Row): boolean {
  const filled = fields.filter(Boolean);
  const cells = filled.filter(paintOf).length;
  if (cells === 0 && new Set(filled).size === filled.length && !filled.some((field) => /^\d+$/.test(field))) {
    return true;
  }
  const isComment = filled[0] === '#' && /^\p{L}{2}/u.test(filled[1] ?? '') && cells <= 2;
  return isComment || (cells * 2 <= filled.length && filled.some((field) => /\p{L}{2}/u.test(field)));
}

/** The lines from the first row of cells to the last. */
function boardRows(lines: readonly Row[]): Result<Table, BoardTextRefusal> {
  const isCells = (row: Row): boolean => !isProse(row);
  if (!lines.some((row) => isCells(row) && row.fields.some(paintOf))) return refuse({ code: 'no-board' });
  const body = lines.slice(lines.findIndex(isCells), lines.findLastIndex(isCells) + 1);
  const rows = body.filter(({ fields }) => fields.some(Boolean));
  // A blank line after every row is spacing. One between blocks of rows parts two boards.
  const second = body.find(
    ({ fields }, index) => fields.some(Boolean) && body[index - 1]?.fields.some(Boolean) === false,
  );
  if (second && rows.indexOf(second) > 1) return refuse({ code: 'several-boards', line: second.number });
  return accept(rows.map(({ fields }) => fields));
}

/** Takes off empty margins, a first line that gives the size, and the labels of rows and columns. */
function withoutFrame(rows: Table): Table {
  const table = withoutMargins(rows);
  const [top = [], ...rest] = table;
  const stated = top.filter(Boolean).join(' ');
  const body = withoutMargins(rest);
  const cols = commonestLength(body);
  if (stated === `${body.length} ${cols}` || (stated === `${cols}` && cols === body.length)) return body;
  // 0, 1 is how labels begin, so they are only looked for where the table is no board as it stands.
  if (table.every((row) => row.every(paintOf))) return table;
  const isCount = (fields: readonly string[]): boolean =>
    fields.length > 2 && fields.every((field, index) => Number(field) === Number(fields[0]) + index);
  const columnLabels = isCount(top.filter(Boolean));
  const rowLabels = isCount((columnLabels ? rest : table).map(([first = '']) => first));
  return withoutLabels(table, { columnLabels, rowLabels }).table;
}

/** So that when the first row is the odd one out, it is the one that is named. */
function commonestLength(table: Table): number {
  return commonest(table.map((row) => row.length));
}
