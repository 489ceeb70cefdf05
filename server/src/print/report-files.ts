import type { Report, ReportPupil, ReportRound } from '@gridhall/shared/room/class/report';
import { distinctNames } from '@gridhall/shared/room/names';
import { stringify } from 'csv-stringify/sync';
import writeExcelFile from 'write-excel-file/node';

type Language = 'en' | 'es';
type Rows = (string | number | null)[][];

const WORDING = {
  en: {
    sheets: ['By round', 'By word', 'Most missed'],
    pupil: 'Pupil',
    group: 'Group',
    total: 'Total points',
    activities: { hunt: 'Hunt', race: 'Race' },
    homework: 'homework',
    attempt: 'go',
    score: 'score',
    hints: 'hints',
    outOf: { hunt: 'out of', race: 'par', scramble: 'best in the heat' },
    word: ['Word', 'Times met', 'Times missed'],
  },
  es: {
    sheets: ['Por ronda', 'Por palabra', 'Más falladas'],
    pupil: 'Estudiante',
    group: 'Grupo',
    total: 'Puntos totales',
    activities: { hunt: 'Búsqueda', race: 'Carrera' },
    homework: 'deberes',
    attempt: 'intento',
    score: 'resultado',
    hints: 'ayudas',
    outOf: { hunt: 'de', race: 'par', scramble: 'mejor de la manga' },
    word: ['Palabra', 'Veces vista', 'Veces fallada'],
  },
} as const;

function roundName({ round, position, isHomework, attempt }: ReportRound, language: Language): string {
  const wording = WORDING[language];
  const notes = [isHomework && wording.homework, attempt > 1 && `${wording.attempt} ${attempt}`].filter(
    Boolean,
  );
  const name = `${position + 1}. ${wording.activities[round.activity === 'race' ? 'race' : 'hunt']}`;
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function roundHeadings(reported: ReportRound, language: Language): string[] {
  const [wording, name, { round }] = [WORDING[language], roundName(reported, language), reported];
  const activity = round.activity === 'race' ? 'race' : 'hunt';
  const isScramble = round.activity === 'race' && round.mode === 'scramble';
  return [`${name}: ${wording.score}`, `${name}: ${wording.outOf[isScramble ? 'scramble' : activity]}`];
}

/** Each group that a pupil played for, in order, if they were shuffled between rounds. */
function groupCell({ group, rounds }: ReportPupil): string | number | null {
  const groups = [...new Set(rounds.flatMap((result) => result?.group ?? []))].map((one) => one + 1);
  // Not with a slash or a dash, which a spreadsheet would read as a date.
  return groups.length > 1 ? groups.join(' → ') : group === null ? null : group + 1;
}

/** All but `missed` have a row for each pupil, in the same order. A word's cell is how many times they found it. */
function tablesOf(
  { rounds, words, pupils }: Report,
  language: Language,
): Record<'byRound' | 'hints' | 'byWord' | 'missed', Rows> {
  const wording = WORDING[language];
  const names = distinctNames(pupils, language);
  const named = pupils
    .map((pupil, index) => ({ ...pupil, name: names[index] ?? '' }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
  const hunts = [...rounds.entries()].filter(([, { round }]) => round.activity === 'hunt');
  return {
    byRound: [
      [
        wording.pupil,
        wording.group,
        wording.total,
        ...rounds.flatMap((round) => roundHeadings(round, language)),
      ],
      ...named.map((pupil) => [
        pupil.name,
        groupCell(pupil),
        pupil.points,
        ...pupil.rounds.flatMap((result) => [result?.score ?? null, result?.outOf ?? null]),
      ]),
    ],
    hints: [
      [wording.pupil, ...hunts.map(([, round]) => `${roundName(round, language)}: ${wording.hints}`)],
      ...named.map(({ name, rounds }) => [name, ...hunts.map(([index]) => rounds[index]?.hints ?? null)]),
    ],
    byWord: [
      [wording.pupil, ...words.map(({ label }) => label)],
      ...named.map(({ name, words }) => [name, ...words.map(({ met, found }) => (met > 0 ? found : null))]),
    ],
    missed: [[...wording.word], ...words.map(({ label, met, missed }) => [label, met, missed])],
  };
}

/** With the first column, the pupil, only once. */
function sideBySide(first: Rows, ...others: Rows[]): Rows {
  return first.map((row, index) => [...row, ...others.flatMap((rows) => rows[index]?.slice(1) ?? [])]);
}

/** One table, with a row for each pupil: their rounds, words and hints. Excel needs the mark to read accents. */
export function reportAsCsv(
  report: Report,
  language: Language,
  delimiter: ',' | ';' = language === 'es' ? ';' : ',',
): Uint8Array {
  const { byRound, byWord, hints } = tablesOf(report, language);
  return Buffer.from(
    stringify(sideBySide(byRound, byWord, hints), {
      bom: true,
      delimiter,
      record_delimiter: 'windows',
      escape_formulas: true,
      quoted_string: true,
    }),
  );
}

/** Every cell has its type, so no text is ever taken for a formula. */
export function reportAsXlsx(report: Report, language: Language): Promise<Uint8Array> {
  const { byRound, hints, byWord, missed } = tablesOf(report, language);
  const sheets = [sideBySide(byRound, hints), byWord, missed].map((rows, index) => ({
    sheet: WORDING[language].sheets[index],
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    columns: (rows[0] ?? []).map((heading, column) => ({
      width: column === 0 ? 26 : Math.max(8, String(heading).length + 3),
    })),
    data: rows.map((row, line) =>
      row.map((value) => {
        if (typeof value !== 'string') return value;
        return { value, type: String, format: '@', ...(line === 0 && { fontWeight: 'bold' as const }) };
      }),
    ),
  }));
  return writeExcelFile(sheets).toBuffer();
}
