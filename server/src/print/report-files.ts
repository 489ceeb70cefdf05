import { rulesOf } from '@gridhall/shared/activities/rules';
import { csvSeparatorIn, type InterfaceLanguage } from '@gridhall/shared/core/languages';
import { CATALOGUES } from '@gridhall/shared/generated/reportFiles';
import type { Report, ReportPupil, ReportRound } from '@gridhall/shared/room/class/results/report';
import { nameIn } from '@gridhall/shared/room/names';
import { distinctNames } from '@gridhall/shared/room/naming';
import { asCsv, asXlsx, type Rows } from './spreadsheets';

function roundName(
  { round, position, isHomework, attempt }: ReportRound,
  language: InterfaceLanguage,
): string {
  const wording = CATALOGUES[language].headings;
  const notes = [isHomework && wording.homework, attempt > 1 && wording.attempt({ attempt })].filter(Boolean);
  const name = `${position + 1}. ${rulesOf(round.activity).game?.nameIn(language) ?? round.activity}`;
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function roundHeadings(round: ReportRound, language: InterfaceLanguage): string[] {
  const { score, outOf } = CATALOGUES[language].headings;
  return [score, outOf[round.measure]].map((heading) => `${roundName(round, language)}: ${heading}`);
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
  language: InterfaceLanguage,
): Record<'byRound' | 'hints' | 'byWord' | 'missed', Rows> {
  const wording = CATALOGUES[language].headings;
  const names = distinctNames(pupils, (pupil) => nameIn(pupil, language));
  const named = pupils
    .map((pupil, index) => ({ ...pupil, name: names[index] ?? '' }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
  const hinted = [...rounds.entries()].filter(([, { hasHints }]) => hasHints);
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
      [wording.pupil, ...hinted.map(([, round]) => `${roundName(round, language)}: ${wording.hints}`)],
      ...named.map(({ name, rounds }) => [name, ...hinted.map(([index]) => rounds[index]?.hints ?? null)]),
    ],
    byWord: [
      [wording.pupil, ...words.map(({ label }) => label)],
      ...named.map(({ name, words }) => [name, ...words.map(({ met, found }) => (met > 0 ? found : null))]),
    ],
    missed: [
      [wording.word, wording.met, wording.missed],
      ...words.map(({ label, met, missed }) => [label, met, missed]),
    ],
  };
}

/** With the first column, the pupil, only once. */
function sideBySide(first: Rows, ...others: Rows[]): Rows {
  return first.map((row, index) => [...row, ...others.flatMap((rows) => rows[index]?.slice(1) ?? [])]);
}

/** One table, with a row for each pupil: their rounds, words and hints. */
export function reportAsCsv(
  report: Report,
  language: InterfaceLanguage,
  delimiter: ',' | ';' = csvSeparatorIn(language),
): Uint8Array {
  const { byRound, byWord, hints } = tablesOf(report, language);
  return asCsv(sideBySide(byRound, byWord, hints), delimiter);
}

export function reportAsXlsx(report: Report, language: InterfaceLanguage): Promise<Uint8Array> {
  const { byRound, hints, byWord, missed } = tablesOf(report, language);
  const names = CATALOGUES[language].headings.sheets;
  return asXlsx([
    [names.byRound, sideBySide(byRound, hints)],
    [names.byWord, byWord],
    [names.missed, missed],
  ]);
}
