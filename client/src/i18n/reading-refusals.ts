import { MEGABYTE, type FileRefusal, type UnsupportedKind } from '@gridhall/shared/formats/file';
import type { GridRefusal } from '@gridhall/shared/formats/grid/reading';
import type { IpuzRefusal } from '@gridhall/shared/formats/ipuz/refusal';
import type { ListRefusal } from '@gridhall/shared/formats/list/reading';
import type { Malformed } from '@gridhall/shared/core/schema';
import type { WordRefusal } from '@gridhall/shared/wordsearch/word';
import { count, dictionary, wording } from './dictionary';

export type ReadingRefusal =
  FileRefusal | ListRefusal | GridRefusal | Exclude<IpuzRefusal, WordRefusal | Malformed>;

const UNSUPPORTED_EN: Record<UnsupportedKind, string> = {
  pdf: 'That is a PDF. Copy its text and paste it here.',
  image: 'That is a picture. Type its text here.',
  'old-office':
    'That is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, with no password.',
  'open-document': 'That is an OpenDocument file. Save it as .xlsx, .docx or CSV.',
  rtf: 'That is a rich text file. Copy its text and paste it here.',
  archive: 'That is an archive. Unpack it first.',
  binary: 'That isn’t a text file. Use text, CSV, .xlsx or .docx.',
};

const UNSUPPORTED_ES: Record<UnsupportedKind, string> = {
  pdf: 'Es un PDF. Copia su texto y pégalo aquí.',
  image: 'Es una imagen. Escribe aquí su texto.',
  'old-office':
    'Es un archivo de Office antiguo o con contraseña. Guárdalo como .xlsx, .docx o CSV, sin contraseña.',
  'open-document': 'Es un archivo OpenDocument. Guárdalo como .xlsx, .docx o CSV.',
  rtf: 'Es un archivo de texto enriquecido. Copia su texto y pégalo aquí.',
  archive: 'Es un archivo comprimido. Descomprímelo antes.',
  binary: 'No es un archivo de texto. Usa texto, CSV, .xlsx o .docx.',
};

export const readingRefusals = dictionary(
  wording<ReadingRefusal>({
    'file-too-large': ({ maxBytes }) => `That is over the limit of ${maxBytes / MEGABYTE} MB.`,
    'unpacks-too-large': ({ maxBytes }) =>
      `That file unpacks to over the limit of ${maxBytes / MEGABYTE} MB. Save the sheet as CSV.`,
    'workbook-too-large': ({ maxCells }) =>
      `That workbook spans over the limit of ${maxCells} cells. Copy the list to a new one.`,
    'too-much-text': ({ max }) =>
      `That file’s text is over the limit of ${max.toLocaleString('en')} characters. Copy the list to a new file.`,
    'unsupported-file': ({ kind }) => UNSUPPORTED_EN[kind],
    'damaged-file': () => 'That file is damaged or incomplete. Save it again.',
    'unknown-encoding': () => 'That text is in an encoding that can’t be read. Save it as UTF-8.',
    'no-words': () => 'There are no words in it.',
    'too-many-words': ({ count, max }) => `It has ${count} words, and the limit is ${max}.`,
    'too-many-lines': ({ max }) => `It is over the limit of ${max} lines.`,
    'no-such-column': ({ column }) => `There is no column ${column + 1}.`,
    'garbled-text': ({ line, text }) =>
      `Line ${line} has garbled letters in “${text}”. Retype them, or save the original as UTF-8.`,
    'structured-text': ({ format }) => `That is ${format} code. Use plain text, CSV or .xlsx.`,
    'no-grid': () => 'There is no grid in it. Write one row of letters or character codes on each line.',
    'several-grids': ({ line }) => `A second grid starts at line ${line}. Give one grid, with no gap in it.`,
    'grid-too-large': ({ rows, cols, max }) =>
      `The grid is ${rows} × ${cols}, and the limit here is ${max} × ${max}. The gridhall solve command takes up to 1000 × 1000.`,
    'ragged-row': ({ row, length, expected }) =>
      `Row ${row} has ${count(length, 'cell', 'cells')}, not ${expected}. If words follow the grid, put a blank line before them.`,
    'missing-rows': ({ rows, expected }) => `The grid has ${count(rows, 'row', 'rows')}, not ${expected}.`,
    'not-a-letter': ({ row, col, value }) =>
      `Row ${row}, column ${col} holds “${value}”, which is not one letter.`,
    'not-a-code': ({ row, col, value }) =>
      `Row ${row}, column ${col} holds “${value}”, which is not the code of a letter.`,
    'too-many-matches': ({ max }) => `The words occur over ${max} times. Leave out the shortest.`,
    'size-out-of-range': ({ min, max }) => `A room’s grid must be from ${min} × ${min} to ${max} × ${max}.`,
    'not-ipuz': () => 'That isn’t an ipuz file, or it is cut short.',
    'not-a-word-search': () => 'That ipuz file holds another kind of puzzle, not a word search.',
    'newer-format': () => 'That file was saved by a newer Gridhall. Update this one to open it.',
    'wrong-dimensions': ({ rows, cols }) =>
      `That file’s grid isn’t the ${rows} × ${cols} that it says it is.`,
    'damaged-draft': ({ fault }) =>
      `That puzzle file is damaged${'label' in fault ? `, at the word “${fault.label}”` : ''}. Save it again.`,
  }),
  {
    'file-too-large': ({ maxBytes }) => `Supera el límite de ${maxBytes / MEGABYTE} MB.`,
    'unpacks-too-large': ({ maxBytes }) =>
      `Descomprimido, supera el límite de ${maxBytes / MEGABYTE} MB. Guarda la hoja como CSV.`,
    'workbook-too-large': ({ maxCells }) =>
      `El libro supera el límite de ${maxCells} celdas. Copia la lista a uno nuevo.`,
    'too-much-text': ({ max }) =>
      `El texto del archivo supera el límite de ${max.toLocaleString('es')} caracteres. Copia la lista a uno nuevo.`,
    'unsupported-file': ({ kind }) => UNSUPPORTED_ES[kind],
    'damaged-file': () => 'El archivo está dañado o incompleto. Vuelve a guardarlo.',
    'unknown-encoding': () => 'El texto tiene una codificación que no se puede leer. Guárdalo como UTF-8.',
    'no-words': () => 'No contiene palabras.',
    'too-many-words': ({ count, max }) => `Tiene ${count} palabras, y el límite es de ${max}.`,
    'too-many-lines': ({ max }) => `Supera el límite de ${max} líneas.`,
    'no-such-column': ({ column }) => `No hay columna ${column + 1}.`,
    'garbled-text': ({ line, text }) =>
      `La línea ${line} tiene letras corruptas en «${text}». Corrígelas o guarda el original como UTF-8.`,
    'structured-text': ({ format }) => `Es código ${format}. Usa texto sin formato, CSV o .xlsx.`,
    'no-grid': () => 'No contiene una cuadrícula. Escribe una fila de letras o de códigos en cada línea.',
    'several-grids': ({ line }) => `En la línea ${line} empieza otra cuadrícula. Pon una sola, sin huecos.`,
    'grid-too-large': ({ rows, cols, max }) =>
      `La cuadrícula es de ${rows} × ${cols}, y aquí el límite es de ${max} × ${max}. La orden gridhall solve admite hasta 1000 × 1000.`,
    'ragged-row': ({ row, length, expected }) =>
      `La fila ${row} tiene ${count(length, 'casilla', 'casillas')}, no ${expected}. Si después van palabras, deja antes una línea en blanco.`,
    'missing-rows': ({ rows, expected }) =>
      `La cuadrícula tiene ${count(rows, 'fila', 'filas')}, no ${expected}.`,
    'not-a-letter': ({ row, col, value }) =>
      `En la fila ${row}, columna ${col} hay «${value}», que no es una sola letra.`,
    'not-a-code': ({ row, col, value }) =>
      `En la fila ${row}, columna ${col} hay «${value}», que no es el código de una letra.`,
    'too-many-matches': ({ max }) => `Las palabras aparecen más de ${max} veces. Quita las más cortas.`,
    'size-out-of-range': ({ min, max }) =>
      `La cuadrícula de una sala debe medir entre ${min} × ${min} y ${max} × ${max}.`,
    'not-ipuz': () => 'No es un archivo ipuz, o está cortado.',
    'not-a-word-search': () => 'Ese archivo ipuz contiene otro tipo de pasatiempo, no una sopa de letras.',
    'newer-format': () => 'Ese archivo se guardó con un Gridhall más nuevo. Actualiza este para abrirlo.',
    'wrong-dimensions': ({ rows, cols }) =>
      `La cuadrícula de ese archivo no mide los ${rows} × ${cols} que indica.`,
    'damaged-draft': ({ fault }) =>
      `El archivo está dañado${'label' in fault ? `, en la palabra «${fault.label}»` : ''}. Vuelve a guardarlo.`,
  },
);
