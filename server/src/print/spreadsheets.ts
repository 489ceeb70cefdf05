import { isRightToLeft } from '@gridhall/shared/letters/right-to-left';
import { stringify } from 'csv-stringify/sync';
import writeExcelFile from 'write-excel-file/node';

export type Rows = (string | number | null)[][];

/** Excel needs the mark to read accents. */
export function asCsv(rows: Rows, delimiter: ',' | ';'): Uint8Array {
  return Buffer.from(
    stringify(rows, {
      bom: true,
      delimiter,
      record_delimiter: 'windows',
      escape_formulas: true,
      quoted_string: true,
    }),
  );
}

/** Every cell has its type, so no text is ever taken for a formula. */
export function asXlsx(named: readonly (readonly [sheet: string, rows: Rows])[]): Promise<Uint8Array> {
  const sheets = named.map(([sheet, rows]) => ({
    sheet,
    rightToLeft: isRightToLeft(sheet),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    columns: (rows[0] ?? []).map((heading, column) => ({
      width: column === 0 ? 26 : Math.max(8, String(heading).length + 3),
    })),
    data: rows.map((row, line) =>
      row.map((value) => {
        if (typeof value !== 'string') return value;
        return { value, type: String, format: '@', ...(line === 0 && { fontWeight: 'bold' as const }) };
      }),
    ),
  }));
  return writeExcelFile(sheets).toBuffer();
}
