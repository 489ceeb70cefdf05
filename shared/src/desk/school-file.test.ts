import { describe, expect, it } from 'vitest';
import { pairPeople } from './matching';
import { personIn, readPeopleTable } from './people-table';
import { readSchoolFile, withMarks } from './school-file';

const MOODLE =
  '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\nAna,Peña,007,"St Mary, Bow",ana@example.org,-\nBen,Ode,008,=1+1,ben@example.org,12.00\n';
const CANVAS =
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41),Current Score,Final Score\n"    Points Possible",,,,,10.00,(read only),(read only)\n"Peña, Ana",91,007,apena,7B,8.00,80,80\n"Student, Test",99,,abc,7B,,,\n';

function read(text: string) {
  const file = readSchoolFile(text);
  if (!file.ok) throw new Error(file.refusal.code);
  return file.value;
}

const peopleIn = (rows: readonly (readonly string[])[]) => {
  const { header, roles } = readPeopleTable(rows);
  return rows.slice(header + 1).flatMap((cells) => personIn(cells, roles) ?? []);
};
const filled = (text: string, heading: string, marks: [number, number][]) =>
  withMarks(read(text), [{ heading, marks: new Map(marks) }]).split('\r\n');

describe('the people in a table', () => {
  it.each([
    [MOODLE, { name: 'Ana Peña', schoolId: '007', email: 'ana@example.org' }, 2],
    [CANVAS, { name: 'Peña, Ana', schoolId: '007', username: 'apena' }, 1],
    [
      'Last Name,First Name,Email Address,Essay\nDate,,,1 Sep\nPoints,,,100\nPeña,Ana,ana@example.org,9',
      { name: 'Ana Peña' },
      1,
    ],
    ['\ufeffNombre;Apellido(s);"Número de ID"\nAna;Peña;007', { name: 'Ana Peña', schoolId: '007' }, 1],
  ])('%j', (text, first, count) => {
    const people = peopleIn(read(text).rows);
    expect([people[0], people.length]).toMatchObject([first, count]);
  });

  it('are told by their columns where there is no header', () => {
    expect(peopleIn([['12', 'Ana', 'Peña', 'ana@example.org']])).toEqual([
      { name: 'Ana Peña', schoolId: '', username: '', email: 'ana@example.org' },
    ]);
  });

  it.each(['', 'a,b\n1,2', 'Student,ID\n', '"Student,ID\nAna,1'])('are missing from %j', (text) => {
    expect(readSchoolFile(text)).toEqual({ ok: false, refusal: { code: 'no-names' } });
  });
});

describe('filling in', () => {
  it('adds a column to Moodle’s file, blank where there is no mark, and leaves every other cell alone', () => {
    expect(filled(MOODLE, '=La casa', [[1, 0]])).toEqual([
      'First name,Last name,ID number,Institution,Email address,Course total (Real),La casa',
      'Ana,Peña,007,"St Mary, Bow",ana@example.org,-,0',
      'Ben,Ode,008,=1+1,ben@example.org,12.00,',
      '',
    ]);
  });

  it('goes before Canvas’s totals, with its points', () => {
    expect(filled(CANVAS, 'La casa', [[2, 85]]).slice(0, 3)).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41),La casa,Current Score,Final Score',
      '    Points Possible,,,,,10.00,100,(read only),(read only)',
      '"Peña, Ana",91,007,apena,7B,8.00,85,80,80',
    ]);
  });

  it('uses a column that an earlier import made', () => {
    expect(filled(CANVAS, 'Quiz', [[2, 85]])[2]).toBe('"Peña, Ana",91,007,apena,7B,85,80,80');
  });
});

it('pairs by ID before name, and never guesses between namesakes', () => {
  const known = [
    { name: 'Ana Peña' },
    { name: 'Benjamin', email: 'ben@example.org' },
    { name: 'Sam Li' },
    { name: 'Sam Li' },
    { name: 'Jo', schoolId: '1' },
  ];
  const sought = [
    { name: 'PENA, Ana' },
    { name: 'Ben Ode', email: 'Ben@example.org' },
    { name: 'Sam Li' },
    { name: 'Jo', schoolId: '2' },
  ];
  expect(pairPeople(sought, known)).toEqual([known[0], known[1], undefined, undefined]);
});

it('pairs a name without its accents, whatever it starts with', () => {
  const people = [{ name: '(Ana) Peña' }, { name: '李 José' }];
  expect(pairPeople([{ name: 'Pena, Ana' }, { name: 'Jose 李' }], people)).toEqual(people);
});
