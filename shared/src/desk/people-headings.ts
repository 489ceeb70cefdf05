import { withoutAccents } from '../letters/letters';

// What the columns of a table of people are called, in each of Gridhall's languages.

export const PERSON_ROLES = ['name', 'first', 'last', 'schoolId', 'username', 'email', 'ignored'] as const;
export type PersonRole = (typeof PERSON_ROLES)[number];
export const MOST_COLUMNS = 500;

/** For each role, the better names first: Canvas has its own "ID" beside the school's. */
const HEADINGS: Readonly<Record<Exclude<PersonRole, 'ignored'>, string>> = {
  first: `First name, Given name, Forename, First, Nombre, Nombres, Prénom, Vorname, Primeiro nome, Nome próprio, Imię,
    Ім’я, الاسم الأول, 名, 名字`,
  last: `Last name, Surname, Family name, Last, Apellidos, Apellido, Nom de famille, Nom, Nachname, Familienname,
    Sobrenome, Apelido, Cognome, Nazwisko, Прізвище, الاسم الأخير, اسم العائلة, 姓, 姓氏`,
  name: `Student, Student name, Full name, Name, Names, Pupil, Pupils, Students, Estudiante, Alumno, Alumnos,
    Nombre completo, Nom complet, Élève, Étudiant, Schüler, Nome completo, Aluno, Alunno, Studente, Nome e cognome,
    Cognome e nome, Nome, Imię i nazwisko, Nazwisko i imię, Uczeń, ПІБ, Учень, الاسم الكامل, اسم الطالب, الطالب, الاسم,
    姓名, 学生`,
  schoolId: `ID number, SIS user ID, Número de ID, Numéro d’identification, ID-Nummer, Número de identificação,
    Codice identificativo, Matricola, Numer ID, Індивідуальний номер, رقم المعرف, 学号, Student ID, ID`,
  username: `Username, SIS login ID, Login, Nombre de usuario, Usuario, Nom d’utilisateur, Anmeldename, Nome de usuário,
    Nome utente, Nazwa użytkownika, Ім’я входу, اسم المستخدم, 用户名`,
  email: `Email address, Email, Dirección de correo, Dirección email, Correo, Correo electrónico, Adresse de courriel,
    Courriel, E-Mail-Adresse, Endereço de e-mail, Indirizzo email, Adres e-mail, Електронна пошта, البريد الإلكتروني,
    عنوان البريد الإلكتروني, 电子邮件地址, 电子邮件, 邮箱`,
};
/** Beside one half of a name, these are the other half: "Name, Vorname", or "Nome, Cognome". */
const EITHER_HALF = ['name', 'nome'];

function keyOf(heading: string): string {
  return withoutAccents(heading.toLowerCase().replace(/[\P{L}ʼ]/gu, ''));
}

const KEYS = Object.entries(HEADINGS).map(
  ([role, all]) => [role as PersonRole, all.split(',').map(keyOf)] as const,
);

export function rolesNamedBy(cells: readonly string[]): PersonRole[] {
  const names = cells.slice(0, MOST_COLUMNS).map(keyOf);
  const roles = names.map((): PersonRole => 'ignored');
  for (const [role, keys] of KEYS) {
    const key = keys.find((one) => names.includes(one));
    if (key) roles[names.indexOf(key)] = role;
  }
  const whole = roles.indexOf('name');
  if (EITHER_HALF.includes(names[whole] ?? '') && roles.includes('first') !== roles.includes('last'))
    roles[whole] = roles.includes('first') ? 'last' : 'first';
  return roles;
}
