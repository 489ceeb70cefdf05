import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import {
  MAX_TEXT_LENGTH,
  MAX_WORKBOOK_CELLS,
  type FileRefusal,
  type FileText,
} from '@gridhall/shared/formats/file';
import { excerpt } from '@gridhall/shared/letters/text';
import { decodeXML } from 'entities/decode';
import readWorkbook from 'read-excel-file/universal';
import { toTabbedLine } from './tabbed';
import { repacked, type XmlParts } from './unpack';

/** The tag's name, and its attributes. */
const ROW_OR_CELL = /<(?:[^\s<>:]+:)?(row|c)([\s/>][^<]*)/g;
const REFERENCE = /[\s:"']r\s*=\s*["']([^"']*)/g;

const COVER_NAME =
  /^(?:read ?me|cover|instructions?|about|intro(?:duction)?|info|contents|start here|how to use|licen[cs]e|portada|instrucciones|l[eé]eme|anleitung|deckblatt|lisez-moi)$/i;
const MAX_COVER_ROWS = 20;

type Sheet = readonly (readonly unknown[])[];

/** The chosen sheet, or else the first that is more than a cover, as tab-separated text. */
export async function workbookToText(
  parts: XmlParts,
  chosen?: string,
): Promise<Result<FileText, FileRefusal>> {
  // The reader fills in every cell up to the last, so one far-off cell could exhaust memory.
  const cells = [...parts.values()]
    .filter((part) => part.includes('sheetData'))
    .reduce((sum, part) => sum + cellsSpanned(part.toString('latin1')), 0);
  if (Number.isNaN(cells)) return refuse({ code: 'damaged-file' });
  if (cells > MAX_WORKBOOK_CELLS) return refuse({ code: 'workbook-too-large', maxCells: MAX_WORKBOOK_CELLS });

  try {
    const sheets = await readWorkbook(repacked(parts).buffer);
    const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cellText(cell).trim())));
    const names = filled.map(({ sheet }) => sheet);
    const read =
      chosen === undefined
        ? (filled.find(({ sheet, data }) => !isCover(sheet, data)) ?? filled[0])
        : (sheets.find(({ sheet }) => sheet.trim().toLowerCase() === chosen.trim().toLowerCase()) ??
          sheets[Number(chosen) - 1]);
    if (chosen !== undefined && !read)
      return refuse({ code: 'no-such-sheet', sheet: excerpt(chosen), sheets: names });
    const rows = read?.data ?? [];
    // Measured before it is built, since any number of cells can show one long string.
    if (textLength(rows) > MAX_TEXT_LENGTH) return refuse({ code: 'too-much-text', max: MAX_TEXT_LENGTH });
    const text = rows.map((row) => toTabbedLine(row.map(cellText))).join('\n');
    return accept({ text, encoding: 'xlsx', sheets: names, ...(read && { sheet: read.sheet }) });
  } catch {
    return refuse({ code: 'damaged-file' });
  }
}

/** A sheet that tells about the workbook, by its name or by holding nothing but a few sentences. */
function isCover(name: string, rows: Sheet): boolean {
  const lines = rows
    .slice(0, MAX_COVER_ROWS + 1)
    .map((row) => row.map(cellText).filter((text) => text.trim()))
    .filter((cells) => cells.length > 0);
  const isSentence = ([text = '', ...others]: string[]): boolean =>
    others.length === 0 && /^\S{2,} [^,;]+ \S{2}/.test(text.slice(0, 200));
  return (
    COVER_NAME.test(name.trim()) ||
    (rows.length <= MAX_COVER_ROWS && lines.filter(isSentence).length > lines.length / 2)
  );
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
