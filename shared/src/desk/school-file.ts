import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { accept, refuse, type Result } from '../core/result';
import { hasTooManyLines } from '../formats/lines';
import { personIn, readPeopleTable, type Cells, type PeopleTable } from './people-table';

/** A gradebook as a school's platform exported it. */
export interface SchoolFile extends PeopleTable {
  readonly rows: readonly Cells[];
  readonly delimiter: string;
}

export type SchoolFileRefusal = { readonly code: 'no-names' | 'too-many-rows' };

export interface MarkColumn {
  readonly heading: string;
  /** By row. A row with none is left blank, which both Moodle and Canvas take for no grade. */
  readonly marks: ReadonlyMap<number, number>;
}

const DELIMITERS = [',', ';', '\t'];
const MOST_ROWS = 5000;
const POINTS_ROW = /^\s*(?:points possible|puntos posibles)$/i;
/** Canvas ends its file with totals, and its older importers skip them only while they are last. */
const CANVAS_TOTAL = /(?:Current|Final|Override) (?:Score|Points|Grade|Status)/;

export function readSchoolFile(text: string): Result<SchoolFile, SchoolFileRefusal> {
  if (hasTooManyLines(text)) return refuse({ code: 'too-many-rows' });
  const top = text
    .slice(0, 2000)
    .replace(/"[^"]*"/g, '')
    .split('\n', 1)
    .join();
  const [delimiter = ','] = DELIMITERS.toSorted(
    (one, other) => top.split(other).length - top.split(one).length,
  );
  let rows: Cells[];
  try {
    rows = parse(text, {
      delimiter,
      bom: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      to: MOST_ROWS + 1,
    });
  } catch {
    return refuse({ code: 'no-names' });
  }
  if (rows.length > MOST_ROWS) return refuse({ code: 'too-many-rows' });
  const table = readPeopleTable(rows);
  const hasPeople =
    table.header !== -1 && rows.slice(table.header + 1).some((cells) => personIn(cells, table.roles));
  return hasPeople ? accept({ ...table, rows, delimiter }) : refuse({ code: 'no-names' });
}

/** The same file with some columns of percentages. One that it has already, from an earlier import, is filled in. */
export function withMarks({ rows, header, delimiter }: SchoolFile, columns: readonly MarkColumn[]): string {
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const table = rows.map((cells) => [...cells, ...Array<string>(width - cells.length).fill('')]);
  const names = table[header] ?? [];
  for (const { heading, marks } of columns) {
    // A spreadsheet would take it for a formula.
    const name = heading.replace(/^[=+\-@\s]+/, '');
    const known = names.findIndex((other) => other === name || other.startsWith(`${name} (`));
    const total = names.findIndex((other) => CANVAS_TOTAL.test(other));
    const column = known !== -1 ? known : total !== -1 ? total : names.length;
    for (const [row, cells] of table.entries()) {
      const mark = marks.get(row);
      if (known !== -1) cells[column] = mark === undefined ? (cells[column] ?? '') : String(mark);
      else
        cells.splice(
          column,
          0,
          row === header ? name : POINTS_ROW.test(cells[0] ?? '') ? '100' : String(mark ?? ''),
        );
    }
  }
  return stringify(table, { delimiter, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
}
