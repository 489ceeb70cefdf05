import { range, shareWhere } from '../../core/lists';
import { evidenceOf, restates, type Evidence } from './evidence';
import { roleOf, type NameRole } from './header';
import type { Column, ListChoices, Row, Separator } from './reading';
import type { Sections } from './sections';
import type { ColumnRole, Doubt } from './table';

/** A column that has anything in it. */
interface Filled extends Evidence {
  readonly column: number;
  readonly named: NameRole | undefined;
}

export interface Assignment {
  /** With `all`, every field is a word, however many a row has. */
  readonly roles: readonly ColumnRole[] | 'all';
  readonly doubt: Doubt | null;
}

const MAX_COLUMNS = 100;
const SHOWN_VALUES = 3;

export function describeColumns({ header, body }: Sections): Column[] {
  const widest = body.reduce((width, { fields }) => Math.max(width, fields.findLastIndex(Boolean) + 1), 0);
  return range(Math.min(widest, MAX_COLUMNS)).map((column) => ({
    name: header?.fields[column] ?? '',
    sample: body
      .slice(0, 100)
      .flatMap(({ fields }) => fields[column] || [])
      .slice(0, SHOWN_VALUES),
  }));
}

/** Gives each column its role, by its name if it has one, and otherwise by what is in it. */
export function assignColumns(
  sections: Sections,
  separator: Separator,
  bookkeeping: readonly number[],
  choices: ListChoices,
): Assignment {
  const { header, body } = sections;
  const every = range(describeColumns(sections).length);
  const filled = every
    .filter((column) => !bookkeeping.includes(column) && body.some(({ fields }) => fields[column]))
    .map((column): Filled => ({
      ...evidenceOf(body, column),
      column,
      named: roleOf(header?.fields[column] ?? ''),
    }));
  const worded = filled.filter(({ isNumeric }) => !isNumeric);
  const usable = worded.length > 0 ? worded : filled;
  const isGuessed = choices.wordColumn === undefined && choices.clueColumn === undefined;
  const mayBeBank =
    isGuessed && !header && body.length > 1 && usable.length > 2 && isEven(body) && areAlike(usable);

  const isTable =
    header !== null || typeof choices.clueColumn === 'number' || hasColumns(body, usable, separator);
  const word =
    choices.wordColumn ??
    (isTable
      ? likelyWords(
          usable.filter(({ column }) => column !== choices.clueColumn),
          body,
        )
      : 'all');
  if (word === 'all') return { roles: word, doubt: mayBeBank ? 'word-bank' : null };

  const others = usable.filter(({ column }) => column !== word);
  const moreWords = isGuessed ? others.filter((other) => holdsWords(other, body, choices)) : [];
  const clues = likelyClues(
    others.filter((other) => !moreWords.includes(other)),
    body,
    word,
  );
  const numbers = filled.find(({ column, isNumeric }) => isNumeric && column > word && !header);
  const clue = choices.clueColumn === undefined ? (clues[0] ?? numbers)?.column : choices.clueColumn;
  const roles = every.map((column): ColumnRole => {
    if (column === word || moreWords.some((more) => more.column === column)) return 'word';
    return column === clue ? 'clue' : 'ignored';
  });

  const isNamed = usable.some(({ named }) => named === 'word' || named === 'answer' || named === 'clue');
  const rivals = clues.filter((other) => isPlain(other) && !restates(body, other.column, word));
  const isOpen = isGuessed && !isNamed && moreWords.length === 0 && rivals.length > 1 && areAlike(rivals);
  return { roles, doubt: isOpen ? (mayBeBank ? 'word-bank' : 'columns') : null };
}

function isPlain({ isApparatus, isRepetitive, named }: Filled): boolean {
  return !isApparatus && !isRepetitive && named !== 'other';
}

function areAlike(columns: readonly Filled[]): boolean {
  return columns.every(
    (column) => isPlain(column) && !column.isProse && column.script === columns[0]?.script,
  );
}

function isEven(body: readonly Row[]): boolean {
  return new Set(body.map(({ fields }) => fields.length)).size === 1;
}

/** The column that is named so; or else the first that is neither sentences, nor labels for the rest. */
function likelyWords(columns: readonly Filled[], body: readonly Row[]): number {
  const unclued = columns.filter(({ named }) => named !== 'clue');
  const isFull = ({ values }: Filled): boolean => values.length > Math.min(body.length, 1000) / 2;
  // Beside one other column, "noun" or "H2O" is the word to learn, and no tag for it.
  const isTerm = ({ isSerial, isProse, named }: Filled): boolean =>
    columns.length === 2 && !isSerial && !isProse && !named;
  const likely =
    unclued.find(({ named }) => named === 'word') ??
    unclued.find(({ named }) => named === 'answer') ??
    unclued.find((column, index) =>
      index === 0
        ? isTerm(column) || (isPlain(column) && !column.isProse)
        : isPlain(column) &&
          isFull(column) &&
          shareWhere(column.values, (value) => value.includes(' ')) < 0.5,
    ) ??
    unclued.find(({ named }) => named !== 'other') ??
    unclued[0];
  return likely?.column ?? 0;
}

/** The best first: a named clue, then sentences, then whatever neither restates nor classifies the word. */
function likelyClues(columns: readonly Filled[], body: readonly Row[], word: number): Filled[] {
  const meritOf = (column: Filled): number => {
    if (column.named === 'clue') return 4;
    if (!isPlain(column)) return 0;
    return restates(body, column.column, word) ? 1 : column.isProse ? 3 : 2;
  };
  const merits = new Map(columns.map((column) => [column, meritOf(column)]));
  return columns
    .filter(({ named }) => named !== 'other')
    .sort((one, other) => (merits.get(other) ?? 0) - (merits.get(one) ?? 0));
}

function holdsWords(
  { column, named, isProse }: Filled,
  body: readonly Row[],
  { findInGrid }: ListChoices,
): boolean {
  if (!findInGrid || named === 'clue' || named === 'other' || isProse) return false;
  return findInGrid(body.flatMap(({ fields }) => fields[column] || [])).includes(true);
}

/** Whether the fields of a line stand in columns, and don't merely run on. */
function hasColumns(body: readonly Row[], usable: readonly Filled[], separator: Separator): boolean {
  if (separator === 'space') return false;
  if (!['tab', 'bar', 'gap', 'comma', 'semicolon'].includes(separator)) return true;
  const hasProse = usable.some(({ isProse }) => isProse);
  // One line is a row of words, unless it is plainly a word and its clue.
  if (body.length === 1)
    return usable.length <= 2 && (separator === 'tab' || (hasProse && usable.length === 2));
  if (separator === 'tab' || separator === 'bar') return true;
  const differ =
    hasProse ||
    !areAlike(usable.filter(({ values }) => values.length > body.length / 2 || values.length > 500));
  if (separator === 'gap') return usable.length <= 2 || differ;

  const last = usable.at(-1)?.column ?? 0;
  if (usable.length === 1) return body.every(({ fields }) => fields.length > last);
  // "cat, dog,\nowl, hen" runs on from line to line; a table's lines all end alike.
  const paired = shareWhere(body, ({ fields }) => usable.slice(0, 2).every(({ column }) => fields[column]));
  if (usable.length === 2 && differ) return paired >= 0.5;
  const isRegular =
    isEven(body) ||
    (body.length > 9 && shareWhere(body, ({ fields }) => fields.length === body[0]?.fields.length) >= 0.9);
  return isRegular && paired >= 0.5 && (usable.length === 2 || differ);
}
