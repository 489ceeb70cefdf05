import type { Report, ReportRound } from '@gridhall/shared/room/class/report';
import { nameIn } from '@gridhall/shared/room/names';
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
    score: 'score',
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
    score: 'resultado',
    outOf: { hunt: 'de', race: 'par', scramble: 'mejor de la manga' },
    word: ['Palabra', 'Veces vista', 'Veces fallada'],
  },
} as const;

function roundHeadings({ round, position, isHomework }: ReportRound, language: Language): string[] {
  const wording = WORDING[language];
  const activity = round.activity === 'race' ? 'race' : 'hunt';
  const name = `${position + 1}. ${wording.activities[activity]}${isHomework ? ` (${wording.homework})` : ''}`;
  const isScramble = round.activity === 'race' && round.mode === 'scramble';
  return [`${name}: ${wording.score}`, `${name}: ${wording.outOf[isScramble ? 'scramble' : activity]}`];
}

/** The first two have a row for each pupil, in the same order. A word's cell is how many times they found it. */
function tablesOf({ rounds, words, pupils }: Report, language: Language): [Rows, Rows, Rows] {
  const wording = WORDING[language];
  const named = pupils
    .map((pupil) => ({ ...pupil, name: nameIn(pupil, language) }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
  return [
    [
      [
        wording.pupil,
        wording.group,
        wording.total,
        ...rounds.flatMap((round) => roundHeadings(round, language)),
      ],
      ...named.map(({ name, group, points, rounds }) => [
        name,
        group === null ? null : group + 1,
        points,
        ...rounds.flatMap((result) => [result?.score ?? null, result?.outOf ?? null]),
      ]),
    ],
    [
      [wording.pupil, ...words.map(({ label }) => label)],
      ...named.map(({ name, words }) => [name, ...words.map(({ met, found }) => (met > 0 ? found : null))]),
    ],
    [[...wording.word], ...words.map(({ label, met, missed }) => [label, met, missed])],
  ];
}

/** One table, with a row for each pupil: their rounds, then their words. Excel needs the mark to read accents. */
export function reportAsCsv(
  report: Report,
  language: Language,
  delimiter: ',' | ';' = language === 'es' ? ';' : ',',
): Uint8Array {
  const [byRound, byWord] = tablesOf(report, language);
  const rows = byRound.map((row, index) => [...row, ...(byWord[index]?.slice(1) ?? [])]);
  return Buffer.from(
    stringify(rows, {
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
  const sheets = tablesOf(report, language).map((rows, index) => ({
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
