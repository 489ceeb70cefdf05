import { range } from '@gridhall/shared/core/lists';
import { shuffled, type Random } from '@gridhall/shared/core/random';
import type { ColumnRole, ListTable, TableRow } from '@gridhall/shared/formats/list/table';
import { tidyText } from '@gridhall/shared/letters/text';
import { ownSpellingOf, type OwnSpelling } from '@gridhall/shared/wordsearch/draft';
import type { Entry } from '@gridhall/shared/wordsearch/word';

/** A word of the list in use. The builder's have ids, and the others go by their labels. */
export interface ListedEntry extends Entry {
  readonly id?: string;
}

export interface EditableRow extends TableRow {
  readonly id: string;
  /** The columns that were typed in. The others follow the row, whoever changes it. */
  readonly typedIn?: readonly number[];
}

export interface EditableTable extends ListTable {
  readonly rows: readonly EditableRow[];
}

/** What a person has done to a table. It is kept apart, so that the rest can change under it, as when a friend adds a word. */
export interface TableEdits {
  readonly roles?: readonly ColumnRole[];
  readonly rows: Readonly<Record<string, EditableRow>>;
}

export const NO_EDITS: TableEdits = { rows: {} };
const ADDED = 'added:';

export function idOf({ id, label }: ListedEntry): string {
  return `word:${id ?? label}`;
}

export function tableOfEntries(entries: readonly ListedEntry[]): EditableTable {
  const rows = entries.map((entry, index): EditableRow => ({
    id: idOf(entry),
    line: index + 1,
    role: 'word',
    cells: [entry.label, entry.clue ?? ''],
    spellings: { 0: ownSpellingOf(entry) },
  }));
  return { title: '', roles: ['word', 'clue'], rows: withOwnIds(rows) };
}

/** A row goes by its text, so that its edits stay with it while more is typed above. One column gets another for clues. */
export function tableOfReading({ title, roles, rows }: ListTable): EditableTable {
  return {
    title,
    roles: roles.length === 1 ? [...roles, 'clue'] : roles,
    rows: withOwnIds(rows.map((row) => ({ ...row, id: `text:${row.cells.join('\t')}` }))),
  };
}

function withOwnIds(rows: readonly EditableRow[]): EditableRow[] {
  const counts = new Map<string, number>();
  return rows.map((row) => {
    const count = counts.get(row.id) ?? 0;
    counts.set(row.id, count + 1);
    return count === 0 ? row : { ...row, id: `${count}:${row.id}` };
  });
}

/** The table as edited, ending in an empty row to type into. An edited word outlasts a friend's removal of it. */
export function withEdits(table: EditableTable, edits: TableEdits): EditableTable {
  const ids = new Set(table.rows.map(({ id }) => id));
  const extra = Object.values(edits.rows).filter(
    ({ id }) => !ids.has(id) && (id.startsWith(ADDED) || id.startsWith('word:')),
  );
  const blank: EditableRow = {
    id: ADDED + extra.filter(({ id }) => id.startsWith(ADDED)).length,
    line: 0,
    role: 'word',
    cells: [],
  };
  return {
    title: table.title,
    roles: edits.roles?.length === table.roles.length ? edits.roles : table.roles,
    rows: [...table.rows.map((row) => edited(row, edits.rows[row.id])), ...extra, blank],
  };
}

function edited(row: EditableRow, edit: EditableRow | undefined): EditableRow {
  if (!edit) return row;
  const sources = range(Math.max(row.cells.length, edit.cells.length)).map((column) =>
    edit.typedIn?.includes(column) ? edit : row,
  );
  const spellings = sources.flatMap(({ spellings }, column) =>
    spellings?.[column] ? [[column, spellings[column]] as const] : [],
  );
  return {
    ...edit,
    cells: sources.map(({ cells }, column) => cells[column] ?? ''),
    spellings: Object.fromEntries(spellings),
  };
}

/** With no spelling, the cell's text decides its letters. */
export function withCell(
  row: EditableRow,
  column: number,
  text: string,
  spelling?: OwnSpelling,
): EditableRow {
  const { [column]: _stale, ...spellings } = row.spellings ?? {};
  return {
    ...row,
    cells: range(Math.max(row.cells.length, column + 1)).map((index) =>
      index === column ? text : (row.cells[index] ?? ''),
    ),
    spellings: { ...spellings, ...(spelling && { [column]: spelling }) },
    typedIn: [...new Set([...(row.typedIn ?? []), column])],
  };
}

/** The rows that hold some more words. A word that the table has already takes its new clue. */
export function rowsWith({ roles, rows }: EditableTable, entries: readonly Entry[]): EditableRow[] {
  const [word, clue] = [Math.max(0, roles.indexOf('word')), roles.indexOf('clue')];
  let added = rows.filter(({ id }) => id.startsWith(ADDED)).length - 1;
  return entries.map((entry) => {
    const known = rows.find(({ cells }) => cells[word]?.toLowerCase() === entry.label.toLowerCase());
    const row =
      known ?? withCell({ id: ADDED + added++, line: 0, role: 'word', cells: [] }, word, entry.label);
    return entry.clue && clue !== -1 ? withCell(row, clue, entry.clue) : row;
  });
}

/** Leaves so many of the rows that offer a word ticked, and unticks the rest. */
export function rowsPicked(
  original: EditableTable,
  table: EditableTable,
  count: number,
  random: Random,
): EditableRow[] {
  const offered = new Set(original.rows.filter(({ role }) => role === 'word').map(({ id }) => id));
  const rows = table.rows.filter(({ id, cells }) => offered.has(id) && cells.some(Boolean));
  const chosen = new Set(shuffled(rows, random).slice(0, count));
  return rows.map((row) => ({ ...row, role: chosen.has(row) ? 'word' : 'note' }));
}

/** The same table with what has been typed made fit to store. */
export function tidied(table: EditableTable, edits: TableEdits): EditableTable {
  return {
    ...table,
    rows: table.rows.map((row) => (edits.rows[row.id] ? { ...row, cells: row.cells.map(tidyText) } : row)),
  };
}

/** One column at most holds the clues. */
export function withRole(roles: readonly ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  return roles.map((old, index) =>
    index === column ? role : role === 'clue' && old === 'clue' ? 'ignored' : old,
  );
}
