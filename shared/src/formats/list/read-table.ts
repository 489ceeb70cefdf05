import { range } from '../../core/lists';
import { accept, refuse, type Result } from '../../core/result';
import { assignColumns, describeColumns } from './columns';
import {
  filledFields,
  type ListChoices,
  type ListRefusal,
  type Row,
  type Separator,
  type TableReading,
} from './reading';
import { rejoinClues } from './rejoin';
import { findSections } from './sections';
import { readRows, tidyField } from './source-rows';
import type { ColumnRole, Doubt, TableRow } from './table';

const MOST_COLUMNS_OF_WORDS = 8;

/** Reads a pasted list or a file's text as a table. Each guess is reported, and can be overridden. */
export function readTable(text: string, choices: ListChoices = {}): Result<TableReading, ListRefusal> {
  const source = readRows(text, choices.separator);
  if (!source.ok) return source;
  const { separator, bookkeeping, isStructured } = source.value;
  const found = findSections(source.value.rows, choices);
  const sections = choices.wordColumn === 'all' ? found : rejoinClues(found, separator);
  const columns = describeColumns(sections);
  if (columns.length === 0) return refuse({ code: 'no-words' });
  for (const column of [choices.wordColumn, choices.clueColumn]) {
    if (typeof column === 'number' && !columns[column]) {
      return refuse({ code: 'no-such-column', column, columns: columns.length });
    }
  }

  const assigned = assignColumns(sections, separator, bookkeeping, choices);
  const { roles, body } =
    assigned.roles === 'all'
      ? wordBank(choices.separator ? sections.body : sections.body.map((row) => splitFurther(row, separator)))
      : { roles: assigned.roles, body: sections.body };
  const aside: TableRow[] = [
    ...source.value.directives.map(({ number, text }) => ({
      line: number,
      role: 'note' as const,
      cells: [text.trim()],
    })),
    ...sections.aside.map(({ row, role }) => ({
      line: row.line,
      role,
      cells: row.fields.length > roles.length ? [filledFields(row).join(', ')] : row.fields,
    })),
  ];
  const rows = inOrder(
    body.map(({ line, fields }) => ({ line, role: 'word', cells: fields })),
    aside,
  );
  const doubts: Doubt[] = [
    ...(sections.isHeaderDoubtful ? ['header' as const] : []),
    ...(assigned.doubt ? [assigned.doubt] : []),
  ];
  return accept({
    table: { title: sections.title || source.value.title, roles, rows },
    doubts,
    isStructured,
    columns,
    choices: {
      separator,
      title: sections.title !== '',
      header: sections.header !== null,
      wordColumn: assigned.roles === 'all' ? 'all' : roles.indexOf('word'),
      clueColumn: roles.includes('clue') ? roles.indexOf('clue') : null,
    },
  });
}

/** The words stay in their order, which in a list set in two columns is not that of their lines. */
function inOrder(words: readonly TableRow[], aside: readonly TableRow[]): TableRow[] {
  let reached = 0;
  return [
    ...aside.map((row) => ({ row, at: row.line })),
    ...words.map((row) => ({ row, at: (reached = Math.max(reached, row.line)) })),
  ]
    .sort((one, other) => one.at - other.at)
    .map(({ row }) => row);
}

/** In a run of words, commas and semicolons both separate; in a table, the other belongs to a clue. */
function splitFurther(row: Row, separator: Separator): Row {
  const other = separator === 'semicolon' ? ',' : ';';
  if (!row.text.includes(other)) return row;
  return { ...row, fields: row.fields.flatMap((field) => field.split(other).map(tidyField)) };
}

/** Even rows keep their columns, so that a person can give them other roles. Otherwise each word gets a row. */
function wordBank(rows: readonly Row[]): { roles: ColumnRole[]; body: readonly Row[] } {
  const width = rows[0]?.fields.length ?? 0;
  const isEven =
    rows.length > 1 && width <= MOST_COLUMNS_OF_WORDS && rows.every(({ fields }) => fields.length === width);
  const body = rows.with(-1, withoutConjunction(rows.at(-1) as Row));
  if (isEven) return { roles: range(width).map(() => 'word'), body };
  return {
    roles: ['word'],
    body: body.flatMap((row) => filledFields(row).map((field) => ({ ...row, fields: [field] }))),
  };
}

/** A list may be written as a sentence: "apple, pear, and plum." */
function withoutConjunction(row: Row): Row {
  const last = row.fields.findLastIndex(Boolean);
  const word = (row.fields[last] ?? '').replace(/^(?:and|or|y) /, '').replace(/^([^.]+)\.$/, '$1');
  return last > 0 ? { ...row, fields: row.fields.with(last, word) } : row;
}
