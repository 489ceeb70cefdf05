export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** Room for the longest word list, double-spaced. Millions of short lines would take many seconds to read. */
export const MAX_LINES = 500_000;
export const MAX_FIELDS_IN_A_LINE = 250_000;

// Word breaks a line with a vertical tab, and a page with a form feed.
const LINE_END = /[\n\r\v\f\u2028\u2029]/;
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const TERMINAL_COLOUR = /(?!\s)\p{Cc}\[[\d;]{0,20}m/gu;
const CODE_FENCE = /^\s*(?:```|~~~)\w*\s*$/;
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
const BORDER = /^[-=+|:\s\u2500-\u257f]+$/;
const BORDER_STROKE = /---|===|-[+|]-|[+|]-+[+|]|[─━═]/;

/** Text as lines, whatever ends them, with plain spaces and without invisible characters. */
export function toLines(text: string): Line[] {
  return text
    .replace(/\r+/g, (returns, offset: number) => (text[offset + returns.length] === '\n' ? '' : returns))
    .replaceAll('\u0085', '\n')
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .split(LINE_END)
    .map((line, index) => ({ number: index + 1, text: line }));
}

export function hasTooManyLines(text: string): boolean {
  return (
    text.length > MAX_LINES &&
    text.split(text.includes('\n') ? '\n' : LINE_END, MAX_LINES + 1).length > MAX_LINES
  );
}

/** The number of the first line with more fields than any list has words. Splitting it would take many seconds. */
export function overlongLine(text: string): number | undefined {
  if (text.length < MAX_FIELDS_IN_A_LINE) return undefined;
  const index = text
    .split(/\r\n?|\n/)
    .findIndex(
      (line) =>
        line.length > MAX_FIELDS_IN_A_LINE &&
        line.split(/[,;\t| ，、]+/, MAX_FIELDS_IN_A_LINE + 1).length > MAX_FIELDS_IN_A_LINE,
    );
  return index === -1 ? undefined : index + 1;
}

export function isBlank(line: Line): boolean {
  return line.text.trim() === '';
}

/** A rule drawn across a table, in ASCII, Markdown or box-drawing characters, or a code fence. */
export function isBorder(line: Line): boolean {
  return (BORDER.test(line.text) && BORDER_STROKE.test(line.text)) || CODE_FENCE.test(line.text);
}

/** The cells of a line that is ruled with upright bars. */
export function splitAtBars(text: string): string[] {
  // Markdown writes a bar inside a cell with a backslash. Lines hold no NUL, so one can stand for it meanwhile.
  return text
    .trim()
    .replaceAll('\\|', '\0')
    .replace(/^[|│┃║]|[|│┃║]$/g, '')
    .split(/[|│┃║]/)
    .map((cell) => cell.replaceAll('\0', '|'));
}
