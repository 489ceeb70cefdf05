import { commonest } from '../../core/lists';
import { accept, refuse, type Result } from '../../core/result';
import { excerpt } from '../../letters/text';
import { finderIn } from '../../wordsearch/solve';
import { hasTooManyLines, MAX_LINES } from '../lines';
import { structuredFormat } from '../list/source-code';
import { fromCode, HOLE, splitRun, toCell, type Table } from './cells';
import { withoutLabels, withoutMargins } from './labels';
import { locateGrid, runOf, type Located } from './locate';
import {
  MAX_GRID_SIDE,
  type GridChoices,
  type GridReading,
  type GridRefusal,
  type Notation,
} from './reading';
import { splitRows } from './rows';
import { moveSideWords } from './side-words';
import { readSurroundings } from './surroundings';

/** Reads a grid of letters or character codes, with any title and words that stand around it. */
export function readGrid(text: string, choices: GridChoices = {}): Result<GridReading, GridRefusal> {
  if (hasTooManyLines(text)) return refuse({ code: 'too-many-lines', max: MAX_LINES });
  const format = structuredFormat(text);
  // A bare JSON array is a grid like any other array.
  if (format && !/^\s*\[\s*\[/.test(text)) return refuse({ code: 'structured-text', format });
  const found = locateGrid(splitRows(text), choices.rows);
  if (!found.ok) return found;
  const located = moveSideWords(found.value);
  const { table, ...labels } = located.isRuns
    ? tableOfRuns(located, choices)
    : withoutLabels(withoutMargins(located.grid.map(({ fields }) => fields)), choices);

  const size = { rows: table.length, cols: commonest(table.map((row) => row.length)) };
  if (size.rows === 0 || size.cols === 0) return refuse({ code: 'no-grid' });
  const ragged = table.findIndex((row) => row.length !== size.cols);
  if (ragged !== -1) {
    return refuse({
      code: 'ragged-row',
      row: ragged + 1,
      length: table[ragged]?.length ?? 0,
      expected: size.cols,
    });
  }
  if (Math.max(size.rows, size.cols) > MAX_GRID_SIDE) {
    return refuse({ code: 'grid-too-large', ...size, max: MAX_GRID_SIDE });
  }

  const notation = choices.notation ?? guessNotation(table);
  const grid = toCells(table, notation);
  if (!grid.ok) return grid;
  const surroundings = readSurroundings(located, choices, finderIn({ size, cells: grid.value.cells }));
  if (!surroundings.ok) return surroundings;
  return accept({ size, ...grid.value, ...surroundings.value, choices: { notation, ...labels } });
}

function tableOfRuns({ grid }: Located, choices: GridChoices): ReturnType<typeof withoutLabels> {
  const runs = grid.map((row) => runOf(row) ?? row.text.trim());
  const isCodeColumn =
    choices.notation === undefined ? runs.every(isCodeOfLetter) : choices.notation === 'codes';
  const table = runs.map((run) => (isCodeColumn ? [run] : splitRun(run)));
  const isNumbered = grid.every(({ fields }) => fields.filter(Boolean).length === 2);
  // Row numbers that a space sets apart are already gone.
  return isNumbered
    ? { ...withoutLabels(table, { ...choices, rowLabels: false }), rowLabels: true }
    : withoutLabels(table, choices);
}

/** Longer numbers are more likely the rows of a number search. */
function isCodeOfLetter(field: string): boolean {
  return field.length <= 3 && /^[a-z]$/i.test(fromCode(field) ?? '');
}

function guessNotation(table: Table): Notation {
  const sample = table.slice(0, 20).flatMap((row) => row.filter((field) => /[\p{L}\d]/u.test(field)));
  return sample.filter((field) => /^(?:\d\d|0x|U\+)/i.test(field)).length > sample.length / 2
    ? 'codes'
    : 'letters';
}

function toCells(
  table: Table,
  notation: Notation,
): Result<Pick<GridReading, 'cells' | 'holes'>, GridRefusal> {
  // A million cells hold only a few dozen different values.
  const known = new Map<string, string>();
  const cells: string[] = [];
  const holes: number[] = [];
  for (const [row, fields] of table.entries()) {
    for (const [col, field] of fields.entries()) {
      const cell = known.get(field) ?? toCell(field, notation);
      if (cell === null) {
        const code = notation === 'codes' ? 'not-a-code' : 'not-a-letter';
        return refuse({ code, row: row + 1, col: col + 1, value: excerpt(field) });
      }
      known.set(field, cell);
      if (field === HOLE) holes.push(cells.length);
      cells.push(cell);
    }
  }
  return accept({ cells, holes });
}
