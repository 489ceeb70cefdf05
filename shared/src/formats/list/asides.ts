import { shareWhere } from '../../core/lists';
import { filledFields, type Row } from './reading';
import type { RowRole } from './table';

export const NUMBERED_UNIT =
  /\b(?:week|unit|lesson|chapter|list|grade|semana|unidad|lecci[oó]n|tema|lektion|kapitel|leçon|unité) #?\d/i;
const SAMPLE_ROWS = 1000;
const WORDS_IN_A_SENTENCE = 6;

function wordCount(text: string): number {
  return text.split(' ', WORDS_IN_A_SENTENCE).length;
}

/** The headings and notes among a list's words. Nothing marks them but that they are unlike the rest. */
export function findAsides(rows: readonly Row[], hasPreamble: boolean): Map<Row, RowRole> {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const isMarked =
    sample.filter(({ marked }) => marked).length > 2 && shareWhere(sample, ({ marked }) => marked) >= 0.5;
  const isTable = shareWhere(sample, (row) => filledFields(row).length > 1) >= 0.6;
  const hasShortWords = shareWhere(sample, (row) => wordCount(filledFields(row)[0] ?? '') <= 3) >= 0.75;
  const hasFewUnits = shareWhere(sample, ({ text }) => NUMBERED_UNIT.test(text)) < 0.4;

  const asides = new Map<Row, RowRole>();
  rows.forEach((row, index) => {
    if (row.marked) return;
    const [first = '', second] = filledFields(row);
    const isAlone = second === undefined;
    const length = wordCount(isAlone ? first : row.text);
    const opensItems = isMarked && rows[index + 1]?.marked === true;
    if (hasFewUnits && (isAlone || isMarked) && first.search(NUMBERED_UNIT) === 0) asides.set(row, 'heading');
    else if (isMarked && length > 2 && (isAlone || opensItems || !isTable)) asides.set(row, 'note');
    else if (opensItems && hasPreamble && isAlone) asides.set(row, 'heading');
    else if (isAlone && hasShortWords && length >= WORDS_IN_A_SENTENCE && (isTable || /[.!?]$/.test(first))) {
      asides.set(row, 'note');
    }
  });
  return asides;
}
