import { range, shareWhere } from '../core/lists';
import { tidyText } from '../letters/text';
import { MOST_COLUMNS, rolesNamedBy, type PersonRole } from './people-headings';
import type { SchoolIds } from './views';

// A table of people, as a teacher pastes it or a school's platform exports it.

export type Cells = readonly string[];

export interface PeopleTable {
  readonly roles: readonly PersonRole[];
  /** The index of the row that names the columns, or -1. */
  readonly header: number;
}

const MOST_ROWS_ABOVE = 6;
/** Canvas and Google Classroom put rows about the assignments among the pupils. */
const NOT_A_PERSON =
  /^(?:points possible|puntos posibles|student, test|test student|date|points|class average)$/i;

/** Without the empty ones. A single line of three names or more is a list, and not one person's columns. */
export function peopleRows(all: readonly Cells[]): Cells[] {
  const rows = all.filter((cells) => cells.some(Boolean));
  const [only = [], another] = rows;
  const isList = !another && only.length > 2 && !only.some((cell) => /[@\d]/.test(cell));
  return isList ? only.map((cell) => [cell]) : rows;
}

export function readPeopleTable(rows: readonly Cells[]): PeopleTable {
  const isOfName = (role: PersonRole): boolean => role === 'name' || role === 'first' || role === 'last';
  const header = rows.slice(0, MOST_ROWS_ABOVE).findIndex((cells) => rolesNamedBy(cells).some(isOfName));
  if (header !== -1) return { header, roles: rolesNamedBy(rows[header] ?? []) };

  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, cells) => Math.max(most, cells.length), 0),
  );
  const kinds = range(width).map((column): PersonRole => {
    const values = rows.flatMap((cells) => cells[column]?.trim() || []);
    const mostly = (pattern: RegExp): boolean => shareWhere(values, (value) => pattern.test(value)) > 0.5;
    if (values.length === 0) return 'ignored';
    return mostly(/@/) ? 'email' : mostly(/\d/) ? 'ignored' : 'name';
  });
  const [one, other] = range(width).filter((column) => kinds[column] === 'name');
  const roles = kinds.map((kind, column): PersonRole => {
    if (kind !== 'name' || other === undefined) return kind;
    return column === one ? 'first' : column === other ? 'last' : 'ignored';
  });
  return { header, roles };
}

/** A Chinese name has its surname first, and no space. */
function wholeName(first: string, last: string): string {
  return /^\p{sc=Han}+$/u.test(last + first) ? last + first : `${first} ${last}`.trim();
}

/** Null for a row that is no person. */
export function personIn(cells: Cells, roles: readonly PersonRole[]): (SchoolIds & { name: string }) | null {
  const value = (role: PersonRole): string => tidyText(cells[roles.indexOf(role)] ?? '');
  const name = value('name') || wholeName(value('first'), value('last'));
  if (!/\p{L}/u.test(name) || NOT_A_PERSON.test(name)) return null;
  return { name, schoolId: value('schoolId'), username: value('username'), email: value('email') };
}
