import { shareWhere } from '../../core/lists';
import { tidyText } from '../../letters/text';
import { isPhrase } from './evidence';
import { findHeader, roleOf, standsOutByCase } from './header';
import { findAsides, NUMBERED_UNIT } from './asides';
import { filledFields, type ListChoices, type Row } from './reading';
import type { RowRole } from './table';

/** A list's rows, sorted into what they are for. */
export interface Sections {
  readonly title: string;
  readonly header: Row | null;
  readonly body: readonly Row[];
  /** Every row that is not in the body. */
  readonly aside: readonly { readonly row: Row; readonly role: RowRole }[];
  readonly isHeaderDoubtful: boolean;
}

const COMMENT = /^(?:#+|\/\/)/;
const FORM_LINE = /^\p{L}+ ?: ?_{3}/u;
const LIST_NAME =
  /(?:word|spelling) (?:list|search|bank)|\w words$|\w vocabulary|vocabulario de|lista de|sopa de letras/i;
const MAX_PREAMBLE_ROWS = 6;

export function findSections(allRows: readonly Row[], choices: ListChoices): Sections {
  const rows = allRows.filter((row) => row.fields.some((field) => field !== ''));
  const found = choices.header === false ? -1 : findHeader(rows);
  const guessed = found === -1 ? preambleLength(rows, allRows) : found;
  const least = choices.title ? 1 : 0;
  const start = choices.title === false && found === -1 ? 0 : Math.max(guessed, least);

  const preamble = rows.slice(0, start);
  const titleRow = choices.title === false ? undefined : preamble.find((row) => !isFormLine(row));
  const rest = rows.slice(start);
  const isPlainly = found === start || findHeader(rest) === 0;
  const isHeaderDoubtful =
    choices.header === undefined &&
    !isPlainly &&
    rest[0] !== undefined &&
    standsOutByCase(rest[0], rest.slice(1, 50));
  const header = (choices.header ?? (isPlainly || isHeaderDoubtful)) ? (rest.shift() ?? null) : null;

  const aside = preamble.map((row): Sections['aside'][number] => ({
    row,
    role: row === titleRow ? 'title' : 'heading',
  }));
  if (header) aside.push({ row: header, role: 'header' });
  const headerText = header?.fields.join('\t');
  const asides = findAsides(rest, start > 0);
  const repeatsHeader = (row: Row | undefined): boolean =>
    header !== null && row !== undefined && (row.isHeader === true || row.fields.join('\t') === headerText);
  // A Markdown table says where it ends: the sentences around it have no bars.
  const isBarred = header?.isHeader === true && header.text.includes('|');
  const roleIn = (row: Row, next: Row | undefined): RowRole => {
    if (isComment(row, rows)) return 'note';
    if (isHeading(row)) return 'heading';
    if (repeatsHeader(row)) return 'header';
    if (isBarred && !row.text.includes('|') && isPhrase(textOf(row))) return 'note';
    // What stands alone above a further table names it, as the title names the first.
    if (
      titleRow &&
      row.fields.length < (header?.fields.length ?? 0) &&
      filledFields(row).length === 1 &&
      repeatsHeader(next)
    )
      return 'heading';
    return asides.get(row) ?? 'word';
  };
  const body = rest.filter((row, index) => {
    const role = roleIn(row, rest[index + 1]);
    if (role !== 'word') aside.push({ row, role });
    return role === 'word';
  });
  return { title: titleRow ? titleOf(titleRow) : '', header, body, aside, isHeaderDoubtful };
}

function textOf(row: Row): string {
  return filledFields(row).join(', ');
}

function titleOf(row: Row): string {
  const wasSplit = filledFields(row).length > 1 && !row.text.includes('"');
  return (wasSplit ? tidyText(row.text) : textOf(row))
    .replace(COMMENT, '')
    .replace(/[:,;]{1,99}$/, '')
    .trim();
}

/** In a list of hashtags, or of #include and #define, only "# " begins a comment. */
function isComment({ fields: [first = ''] }: Row, rows: readonly Row[]): boolean {
  if (!COMMENT.test(first) || first === '#') return false;
  const isTagged = ({ fields }: Row): boolean => /^#[^\s#]/.test(fields[0] ?? '');
  return !/^#[^\s#]/.test(first) || shareWhere(rows.slice(0, 100), isTagged) <= 0.5;
}

/** "Name: ______" on a worksheet. */
function isFormLine(row: Row): boolean {
  return FORM_LINE.test(row.fields.join(': ').replace('::', ':'));
}

function isHeading(row: Row): boolean {
  return !row.marked && (textOf(row).endsWith(':') ? filledFields(row).length === 1 : isFormLine(row));
}

/** How many rows at the top are a title and notes, by their own look or by contrast with the rest. */
function preambleLength(rows: readonly Row[], allRows: readonly Row[]): number {
  const firstMarked = rows.findIndex((row) => row.marked);
  const marked = rows.filter((row) => row.marked).length;
  if (firstMarked > 0 && firstMarked <= MAX_PREAMBLE_ROWS && marked >= 2) {
    if (marked >= (rows.length - firstMarked) * 0.75) return firstMarked;
  }
  let length = 0;
  for (const row of rows.slice(0, Math.min(MAX_PREAMBLE_ROWS, rows.length - 1))) {
    if (row.marked) break;
    const isPlainly = isComment(row, rows) || isHeading(row) || textOf(row).endsWith(':');
    if (!isPlainly && !(length === 0 && readsAsTitle(row, rows.slice(1, 50)))) break;
    length++;
  }
  return Math.max(length, setApartLength(rows, allRows));
}

function readsAsTitle(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filledFields(row);
  const isOnlyHere = (pattern: RegExp): boolean =>
    pattern.test(text) && !below.some((other) => pattern.test(filledFields(other)[0] ?? ''));
  if (isOnlyHere(NUMBERED_UNIT)) return true;
  if (others.length > 0) return false;
  if (isOnlyHere(LIST_NAME)) return true;
  // A lone word above a table may just lack its clue, unless only it has a capital.
  const isAboveTable = below.every((other) => filledFields(other).length > 1);
  const standsOut = text.includes(' ') || !below.some((other) => startsWithCapital(textOf(other)));
  return isAboveTable && startsWithCapital(text) && standsOut;
}

/** Rows that a blank line parts from an unbroken list, the first of which reads as a phrase. */
function setApartLength(rows: readonly Row[], allRows: readonly Row[]): number {
  const [first] = rows;
  if (!first) return 0;
  const isFilled = (row: Row): boolean => row.fields.some((field) => field !== '');
  const fromFirst = allRows.slice(allRows.indexOf(first), allRows.findLastIndex(isFilled) + 1);
  const length = fromFirst.findIndex((row) => !isFilled(row));
  if (length === -1 || length > 3 || rows.length <= length * 2) return 0;
  const rest = fromFirst.slice(fromFirst.findIndex((row, index) => index > length && isFilled(row)));
  const isDoubleSpaced = rest.filter(isFilled).length <= (rest.length + 1) / 2;
  const readsAsPhrase = (row: Row): boolean =>
    filledFields(row).length === 1 && textOf(row).includes(' ') && startsWithCapital(textOf(row));
  const isName = length === 1 && roleOf(textOf(first)) === 'word';
  return !isDoubleSpaced && (isName || rows.slice(0, length).every(readsAsPhrase)) ? length : 0;
}

function startsWithCapital(text: string): boolean {
  return /^[¡¿\d ]*\p{Lu}/u.test(text);
}
