import { rowsOf } from '../../grid/cell';
import { cellsAlong } from '../../grid/direction';
import { largestGaps } from '../../wordsearch/space';
import { cellsIn } from '../cases';
import { counting } from '../counting';
import type { Case, Misprint, Task } from '../task';
import { BLANK, drawDraft, keyOf, workedExample } from './drafts';

const DRAFT = { cells: 'letters', origin: 1, example: workedExample(), draw: drawDraft } as const;

export const blanks: Task = { ...counting(BLANK), ...DRAFT };

/** Its column counts from 1. */
interface Run {
  readonly size: number;
  readonly col: number;
}

const NO_RUN: Run = { size: 0, col: 0 };

function runsByRow({ size, cells }: Case): Run[][] {
  return rowsOf(size, cells).map((row) =>
    [...row.join('').matchAll(/_+/g)].map((match) => ({ size: match[0].length, col: match.index + 1 })),
  );
}

function longest(runs: readonly Run[]): Run {
  return runs.reduce((best, run) => (run.size > best.size ? run : best), NO_RUN);
}

function choosing(choose: (runs: Run[], cols: number) => Run): Misprint {
  return (one) =>
    runsByRow(one)
      .map((runs) => choose(runs, one.size.cols))
      .map(({ size, col }) => `${size} ${col}`)
      .join(' ');
}

export const gaps: Task = {
  ...DRAFT,
  args: [],
  form: 'pairs',
  answer: (one) =>
    largestGaps(one.size, keyOf(one))
      .map(({ length, col }) => `${length} ${(col ?? -1) + 1}`)
      .join(' '),
  edges: [(one) => runsByRow(one).some((runs) => longest(runs).size === one.size.cols)],
  slips: {
    'from-zero': choosing((runs) => ({ ...longest(runs), col: Math.max(0, longest(runs).col - 1) })),
    'last-tie': choosing((runs) => longest(runs.toReversed())),
    'last-run': choosing((runs, cols) => longest(runs.filter(({ size, col }) => col + size <= cols))),
    'first-run': choosing((runs) => runs[0] ?? NO_RUN),
    'full-row': choosing((runs) => (runs.length > 0 ? longest(runs) : { size: 0, col: 1 })),
    'run-end': choosing((runs) => {
      const { size, col } = longest(runs);
      return { size, col: col && col + size - 1 };
    }),
  },
  sketch: (one, answer) => ({
    cells: cellsIn(answer).flatMap(({ row: size, col }, row) =>
      cellsAlong({ row, col: col - 1, direction: 'E' }, Math.max(0, Math.min(size, one.size.cols))),
    ),
  }),
};
