import { expect, it } from 'vitest';
import { personIn, readPeopleTable } from './people-table';

it.each([
  ['Prénom;Nom de famille;Numéro d’identification', 'Léa;Roux;7', 'Léa Roux'],
  ['Name;Vorname;ID-Nummer', 'Groß;Jörg;7', 'Jörg Groß'],
  ['Nome;Sobrenome;Número de identificação', 'João;Sá;7', 'João Sá'],
  ['Cognome;Nome;Matricola', 'Neri;Gaia;7', 'Gaia Neri'],
  ['Nome;Turma;ID', 'João Sá;B;7', 'João Sá'],
  ['Nazwisko;Imię;Numer ID', 'Żak;Ola;7', 'Ola Żak'],
  ["Прізвище;Ім'я;ID", 'Коваль;Іра;7', 'Іра Коваль'],
  ['Прізвище;Імʼя;ID', 'Коваль;Іра;7', 'Іра Коваль'],
  ['الاسم الأول;اسم العائلة;رقم المعرف', 'ليلى;حداد;7', 'ليلى حداد'],
  ['名;姓;学号', '小明;王;7', '王小明'],
  ['班级;姓名;学号', '一班;王小明;7', '王小明'],
  ['Student;Last name;ID number', 'Ann Lee;Lee;7', 'Ann Lee'],
])('reads a roster headed %s', (header, row, name) => {
  const { roles, header: at } = readPeopleTable([header.split(';'), row.split(';')]);
  expect([at, personIn(row.split(';'), roles)]).toMatchObject([0, { name, schoolId: '7' }]);
});
