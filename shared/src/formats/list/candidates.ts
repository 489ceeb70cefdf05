import { wordsOfLabels } from '../../letters/annotations';
import { excerpt } from '../../letters/text';
import { MAX_CLUE_LENGTH } from '../../wordsearch/limits';
import type { Entry } from '../../wordsearch/word';
import type { Skipped, SkipReason } from './reading';
import type { ListTable, RowRole, TableRow } from './table';

/** A cell of a table that offers a word, before duplicates are merged. */
export interface Candidate {
  readonly row: TableRow;
  readonly column: number;
  readonly entry: Entry;
  readonly isClueShortened: boolean;
}

/** No grid has a longer line. Whether a word suits a puzzle is for the puzzle to say. */
const MAX_WORD_LENGTH = 1000;
const REASONS: Readonly<Partial<Record<RowRole, SkipReason>>> = {
  header: 'header',
  heading: 'heading',
  note: 'comment',
};

/** Each row's word and clue, or each of its words, and whatever else the table holds. */
export function candidatesOf({ roles, rows }: ListTable): { candidates: Candidate[]; skipped: Skipped[] } {
  const found: Candidate[] = [];
  const skipped: Skipped[] = [];
  const body = rows.filter(({ role }) => role === 'word');
  const clueColumn = roles.indexOf('clue');
  // A column that only counts the rows holds nothing to miss.
  const counter = roles.findIndex((_, column) =>
    body.every(({ cells }, index) => cells[column] === String(index + 1)),
  );

  for (const row of rows) {
    const { line, cells, role } = row;
    const hasWord = cells.some((text, column) => text !== '' && roles[column] === 'word');
    if (role !== 'word' || !hasWord) {
      const reason = role === 'word' ? 'no-word' : REASONS[role];
      if (reason) skipped.push({ line, text: cells.filter(Boolean).join(', '), reason });
      continue;
    }
    const whole = cells[clueColumn] ?? '';
    const clue = shortened(whole);
    cells.forEach((text, column) => {
      if (text === '' || column === clueColumn) return;
      if (roles[column] !== 'word') {
        if (column !== counter) skipped.push({ line, text, reason: 'unused-column' });
      } else if (text.length > MAX_WORD_LENGTH) {
        skipped.push({ line, text: excerpt(text), reason: 'too-long' });
      } else {
        found.push({
          row,
          column,
          entry: clue ? { label: text, clue } : { label: text },
          isClueShortened: clue !== whole,
        });
      }
    });
  }
  return { candidates: withSpellings(found), skipped };
}

function withSpellings(candidates: readonly Candidate[]): Candidate[] {
  const words = wordsOfLabels(candidates.map(({ entry }) => entry.label));
  return candidates.map((candidate, index) => {
    const { row, column, entry } = candidate;
    const gridText = words[index] ?? entry.label;
    const own = row.spellings?.[column] ?? (gridText === entry.label ? null : { gridText });
    return own ? { ...candidate, entry: { ...entry, ...own } } : candidate;
  });
}

/** Cut at a space where there is one. */
function shortened(clue: string): string {
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  return `${clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/[ ,;]+\S{0,30}$|\p{Cs}$/u, '')}…`;
}

/** A letter was lost on the way here, or UTF-8 was read as Windows-1252. */
export function isGarbled({ entry }: Candidate): boolean {
  return /\ufffd|Ã[¡-¼]/.test(entry.label);
}
