import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import {
  MAX_TEXT_LENGTH,
  MAX_WORKBOOK_CELLS,
  type FileRefusal,
  type FileText,
} from '@gridhall/shared/formats/file';
import { decodeXML } from 'entities/decode';
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { toTabbedLine } from './tabbed';
import type { XmlParts } from './unpack';

/** The tag's name, and its attributes. */
const ROW_OR_CELL = /<(?:[^\s<>:]+:)?(row|c)([\s/>][^<]*)/g;
const REFERENCE = /[\s:"']r\s*=\s*["']([^"']*)/g;

type Sheet = readonly (readonly unknown[])[];

/** The first sheet that holds anything, as tab-separated text. */
export async function workbookToText(parts: XmlParts): Promise<Result<FileText, FileRefusal>> {
  // The reader fills in every cell up to the last, so one far-off cell could exhaust memory.
  const cells = [...parts.values()]
    .filter((part) => part.includes('sheetData'))
    .reduce((sum, part) => sum + cellsSpanned(part.toString('latin1')), 0);
  if (Number.isNaN(cells)) return refuse({ code: 'damaged-file' });
  if (cells > MAX_WORKBOOK_CELLS) return refuse({ code: 'workbook-too-large', maxCells: MAX_WORKBOOK_CELLS });

  try {
    // Packed again, so that the reader sees only the bytes that were measured.
    const archive = zipSync(Object.fromEntries(parts), { level: 0 });
    const sheets = await readWorkbook(new Uint8Array(archive).buffer);
    const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cellText(cell).trim())));
    const rows = filled[0]?.data ?? [];
    // Measured before it is built, since any number of cells can show one long string.
    if (textLength(rows) > MAX_TEXT_LENGTH) return refuse({ code: 'too-much-text', max: MAX_TEXT_LENGTH });
    const text = rows.map((row) => toTabbedLine(row.map(cellText))).join('\n');
    return accept({ text, encoding: 'xlsx', sheets: filled.map(({ sheet }) => sheet) });
  } catch {
    return refuse({ code: 'damaged-file' });
  }
}

/** NaN if a reference is not of the form `7` or `B7`, since there is no telling where the reader would put it. */
function cellsSpanned(xml: string): number {
  let [rowTags, lastRow, lastColumn] = [0, 0, 1];
  for (const [, tag, attributes = ''] of xml.matchAll(ROW_OR_CELL)) {
    if (tag === 'row') rowTags++;
    for (const [, reference = ''] of attributes.matchAll(REFERENCE)) {
      const [, column = '', row] = /^([A-Z]*)(\d+)$/.exec(decodeXML(reference)) ?? [];
      lastRow = Math.max(lastRow, Number(row));
      lastColumn = Math.max(lastColumn, columnNumber(column));
    }
  }
  return Math.max(rowTags, lastRow) * lastColumn;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

function textLength(rows: Sheet): number {
  let length = 0;
  for (const row of rows) for (const cell of row) length += cellText(cell).length;
  return length;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet turns the words "true" and "false" into values, and shows them in capitals.
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
