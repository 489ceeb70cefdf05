import { areaOf, rowsOf, type Size } from '../grid/cell';

/** The shapes that an answer can have. */
export type Form = 'number' | 'cell' | 'pairs' | 'span' | 'moves' | 'yes-no' | 'grid';

export const NO_MOVES = '-';
export const NOT_FOUND = 'none';

/** Longer than the largest grid, with a space after each cell. */
const LONGEST_ANSWER = 600;

export function printGrid(size: Size, cells: readonly string[]): string {
  return rowsOf(size, cells)
    .map((row) => row.join(''))
    .join(' ');
}

export function gridCellsIn(text: string): string[] {
  return text.match(/-1|\S/g) ?? [];
}

function numbersIn(text: string, count: number): string | null {
  const words = text.split(' ');
  const isWhole = words.length === count && words.every((word) => /^[+-]?\d{1,10}$/.test(word));
  return isWhole ? words.map(Number).join(' ') : null;
}

const READERS: Readonly<Record<Form, (text: string, size: Size) => string | null>> = {
  number: (text) => numbersIn(text, 1),
  cell: (text) => numbersIn(text, 2),
  pairs: (text, { rows }) => numbersIn(text, 2 * rows),
  span: (text) => (text.toLowerCase() === NOT_FOUND ? NOT_FOUND : numbersIn(text, 4)),
  moves: (text) => /^([UDLR]{1,99}|-)$/.exec(text.replaceAll(' ', '').toUpperCase())?.[0] ?? null,
  'yes-no': (text) => /^(yes|no)$/.exec(text.toLowerCase())?.[0] ?? null,
  grid(text, size) {
    const cells = /^[ -~]+$/.test(text) ? gridCellsIn(text) : [];
    return cells.length === areaOf(size) ? printGrid(size, cells) : null;
  },
};

/** An answer in its one plain spelling, or null if the text doesn't have that form. */
export function readAnswer(form: Form, text: string, size: Size): string | null {
  const tidy = text.trim().replace(/\s+/g, ' ');
  return tidy.length > LONGEST_ANSWER ? null : READERS[form](tidy, size);
}

/** What a program printed for each case. It has more or fewer items than there are cases if the program had. */
export function splitOutput(form: Form, output: string, sizes: readonly Size[]): string[] {
  const lines = output.split(/[\r\n]/).flatMap((line) => line.trim() || []);
  return lines.length === sizes.length ? lines : (regrouped(form, output, sizes) ?? lines);
}

/** Line ends don't matter, so a grid may come a row at a time, or every answer on one line. */
function regrouped(form: Form, output: string, sizes: readonly Size[]): string[] | null {
  const words = output.match(/\S+/g) ?? [];
  let next = 0;
  const answers = [];
  for (const size of sizes) {
    let text = '';
    do {
      if (next === words.length || text.length > LONGEST_ANSWER) return null;
      text += ` ${words[next++]}`;
    } while (readAnswer(form, text, size) === null);
    answers.push(text.trim());
  }
  return next === words.length ? answers : null;
}
