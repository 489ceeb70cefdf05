import type { Wording } from '@gridhall/shared/core/result';
import { ENCODINGS, MEGABYTE, type FileRefusal, type UnsupportedKind } from '@gridhall/shared/formats/file';
import type { GridRefusal } from '@gridhall/shared/formats/grid/reading';
import type { IpuzRefusal } from '@gridhall/shared/formats/ipuz/refusal';
import type { ListRefusal } from '@gridhall/shared/formats/list/reading';
import type { SolveRefusal } from '@gridhall/shared/wordsearch/solve';
import { counted, firstFew, quoted } from './phrases';

const UNSUPPORTED: Readonly<Record<UnsupportedKind, string>> = {
  pdf: 'this is a PDF; copy its text into a text file',
  image: 'this is an image; type its text into a text file',
  'old-office':
    'this is an old or password-protected Office file; save it as .xlsx, .docx or CSV with no password',
  'open-document': 'this is an OpenDocument file; save it as .xlsx, .docx or CSV',
  rtf: 'this is a rich text (RTF) file; save it as plain text or .docx',
  archive: 'this is an archive; unpack it, or export the list as text, CSV or .xlsx',
  binary: 'this is not a text file; use text, CSV, .xlsx or .docx',
};

export const FILE_WORDING: Wording<FileRefusal> = {
  'file-too-large': ({ maxBytes }) => `the file is over the limit of ${maxBytes / MEGABYTE} MB`,
  'unpacks-too-large': ({ maxBytes }) =>
    `the file unpacks to over the limit of ${maxBytes / MEGABYTE} MB; save the sheet as CSV`,
  'workbook-too-large': ({ maxCells }) =>
    `the workbook spans over the limit of ${counted(maxCells, 'cell')}; copy the list to a new one`,
  'document-too-large': () => 'the document is too long to read; copy the list to a new one',
  'no-such-sheet': ({ sheet, sheets }) =>
    `it has no sheet ${quoted(sheet)}; --sheet can be ${firstFew(sheets, quoted)}`,
  'too-much-text': ({ max }) =>
    `its text is over the limit of ${counted(max, 'character')}; copy the list to a new file`,
  'unsupported-file': ({ kind }) => UNSUPPORTED[kind],
  'damaged-file': () => 'the file is damaged or incomplete; save it again',
  'unknown-encoding': () => `--encoding names no known encoding; try one of ${ENCODINGS.join(', ')}`,
};

export const LIST_WORDING: Wording<ListRefusal> = {
  'no-words': () => 'there are no words in it',
  'too-many-words': ({ count, max }) =>
    `it has ${counted(count, 'word')}, and the limit is ${max.toLocaleString('en')}`,
  'too-many-lines': ({ max }) => `it is over the limit of ${counted(max, 'line')}`,
  'line-too-long': ({ line, max }) => `line ${line} is over the limit of ${counted(max, 'field')}`,
  'no-such-column': ({ column, columns }) =>
    `there is no column ${column + 1}; it has ${counted(columns, 'column')}`,
  'garbled-text': ({ line, text }) =>
    `line ${line} has garbled letters in ${quoted(text)}; retype them, or name the file's encoding with --encoding`,
  'structured-text': ({ format }) =>
    `this is ${format} that cannot be read as a list; use plain text, CSV or .xlsx`,
};

export const GRID_WORDING: Wording<GridRefusal> = {
  ...LIST_WORDING,
  'no-grid': () => 'there is no grid in it; write one row of letters or character codes a line',
  'several-grids': ({ line }) =>
    `a second grid starts at line ${line}; give one grid a file, with no gap in it`,
  'grid-too-large': ({ rows, cols, max }) => `the grid is ${rows}x${cols}, and the limit is ${max}x${max}`,
  'ragged-row': ({ row, length, expected }) =>
    `row ${row} has ${counted(length, 'cell')}, not ${expected}; if words follow the grid, put a blank line before them`,
  'missing-rows': ({ rows, expected }) => `the grid has ${counted(rows, 'row')}, not ${expected}`,
  'not-a-letter': ({ row, col, value }) =>
    `row ${row}, column ${col} holds ${quoted(value)}, which is not one letter`,
  'not-a-code': ({ row, col, value }) =>
    `row ${row}, column ${col} holds ${quoted(value)}, which is not the code of a letter`,
};

export const SOLVE_WORDING: Wording<SolveRefusal> = {
  'too-many-words': ({ count, max }) => `there are ${counted(count, 'word')}, and the limit is ${max}`,
  'too-many-matches': ({ max }) =>
    `the words occur more than the limit of ${counted(max, 'time')}; leave out the shortest, or use fewer --directions`,
};

export const IPUZ_WORDING: Wording<IpuzRefusal> = {
  ...SOLVE_WORDING,
  'not-a-letter': GRID_WORDING['not-a-letter'],
  'not-ipuz': () => 'this is not an ipuz file, or it is cut short',
  'not-a-word-search': () => 'this ipuz file holds another kind of puzzle, not a word search or a crossword',
  'is-a-crossword': () => 'this ipuz file holds a crossword, not a word search',
  'no-solution': () => 'this crossword comes without its answers',
  'stray-clue': ({ clue }) =>
    `no word starts where the clue ${quoted(clue)} says; bars and diagonal words are not supported`,
  'repeated-answer': ({ label }) =>
    `this crossword has ${quoted(label)} twice, and a word can be listed only once`,
  'newer-format': () => 'it was saved by a newer Gridhall; update this one to open it',
  'wrong-dimensions': ({ rows, cols }) => `its grid is not the ${rows}x${cols} that it says it is`,
  'size-out-of-range': ({ min, max }) => `an ipuz grid must be from ${min}x${min} to ${max}x${max}`,
  'damaged-draft': () => 'the saved puzzle is damaged; save it again',
  malformed: ({ field }) => `the field ${quoted(field)} is missing or wrong`,
  'word-too-short': ({ label, min }) => `${quoted(label)} has fewer than ${counted(min, 'letter')}`,
  'word-too-long': ({ label, max }) => `${quoted(label)} is over the limit of ${counted(max, 'letter')}`,
  'clue-too-long': ({ label, max }) => `the clue for ${quoted(label)} is over the limit of ${max} characters`,
};
