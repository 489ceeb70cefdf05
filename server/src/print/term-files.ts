import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import { meanOf, sittingHeadings } from '@gridhall/shared/desk/headings';
import type { Gradebook } from '@gridhall/shared/desk/views';
import { CATALOGUES } from '@gridhall/shared/generated/reportFiles';
import { asCsv, asXlsx, type Rows } from './spreadsheets';

export interface TermOrder {
  readonly gradebook: Gradebook;
  readonly format: 'csv' | 'xlsx';
  readonly language: InterfaceLanguage;
  readonly separator: ',' | ';';
  readonly timeOffset: number;
}

/** A row for each pupil, with a percentage for each sitting. An absence is an empty cell. */
export async function termAsFile({
  gradebook,
  format,
  language,
  separator,
  timeOffset,
}: TermOrder): Promise<Uint8Array> {
  const { sittings, pupils, words } = gradebook;
  const { headings, term } = CATALOGUES[language];
  const ids = (['schoolId', 'username', 'email'] as const).filter((id) => pupils.some((pupil) => pupil[id]));
  const marks: Rows = [
    [
      headings.pupil,
      ...ids.map((id) => term[id]),
      ...sittingHeadings(sittings, headings.homework, timeOffset),
      term.mean,
      term.known,
      term.met,
    ],
    ...pupils.map((pupil) => [
      pupil.name,
      ...ids.map((id) => pupil[id]),
      ...pupil.grades.map(({ percent }) => percent),
      meanOf(pupil.grades),
      pupil.wordsKnown,
      pupil.wordsMet,
    ]),
  ];
  if (format === 'csv') return asCsv(marks, separator);
  const byWord: Rows = [
    [headings.word, term.pupilsMet, term.pupilsKnowing],
    ...words.map(({ entry, met, known }) => [entry.label, met, known]),
  ];
  return asXlsx([
    [term.marks, marks],
    [headings.sheets.byWord, byWord],
  ]);
}
