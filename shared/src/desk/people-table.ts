import { range, shareWhere } from '../core/lists';
import { withoutAccents } from '../letters/letters';
import { tidyText } from '../letters/text';
import type { SchoolIds } from './views';

// A table of people, as a teacher pastes it or a school's platform exports it.

export const PERSON_ROLES = ['name', 'first', 'last', 'schoolId', 'username', 'email', 'ignored'] as const;
export type PersonRole = (typeof PERSON_ROLES)[number];
export type Cells = readonly string[];

export interface PeopleTable {
  readonly roles: readonly PersonRole[];
  /** The index of the row that names the columns, or -1. */
  readonly header: number;
}

/** For each role, the better names first: Canvas has its own "ID" beside the school's. */
const HEADINGS: Readonly<Record<Exclude<PersonRole, 'ignored'>, readonly string[]>> = {
  first: ['firstname', 'givenname', 'forename', 'first', 'nombre', 'nombres', 'prenom', 'vorname'],
  last: ['lastname', 'surname', 'familyname', 'last', 'apellidos', 'apellido', 'nom', 'nachname'],
  name: [
    'student',
    'studentname',
    'fullname',
    'name',
    'names',
    'pupil',
    'pupils',
    'students',
    'estudiante',
    'alumno',
    'alumnos',
    'nombrecompleto',
  ],
  schoolId: ['idnumber', 'sisuserid', 'numerodeid', 'studentid', 'id'],
  username: ['username', 'sisloginid', 'login', 'nombredeusuario', 'usuario'],
  email: ['emailaddress', 'email', 'direcciondecorreo', 'direccionemail', 'correo', 'correoelectronico'],
};
const MOST_ROWS_ABOVE = 6;
const MOST_COLUMNS = 500;
/** Canvas and Google Classroom put rows about the assignments among the pupils. */
const NOT_A_PERSON =
  /^(?:points possible|puntos posibles|student, test|test student|date|points|class average)$/i;

function rolesNamedBy(cells: Cells): PersonRole[] {
  const names = cells
    .slice(0, MOST_COLUMNS)
    .map((cell) => withoutAccents(cell.toLowerCase()).replace(/\P{L}/gu, ''));
  const roles = names.map((): PersonRole => 'ignored');
  for (const [role, headings] of Object.entries(HEADINGS)) {
    const heading = headings.find((one) => names.includes(one));
    if (heading) roles[names.indexOf(heading)] = role as PersonRole;
  }
  return roles;
}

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

/** Null for a row that is no person. */
export function personIn(cells: Cells, roles: readonly PersonRole[]): (SchoolIds & { name: string }) | null {
  const value = (role: PersonRole): string => tidyText(cells[roles.indexOf(role)] ?? '');
  const name = value('name') || `${value('first')} ${value('last')}`.trim();
  if (!/\p{L}/u.test(name) || NOT_A_PERSON.test(name)) return null;
  return { name, schoolId: value('schoolId'), username: value('username'), email: value('email') };
}
