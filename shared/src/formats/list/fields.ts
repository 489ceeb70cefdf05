// This build carries its own Buffer, and so runs in a browser too.
import { parse } from 'csv-parse/browser/esm/sync';
import { splitAtBars } from '../lines';
import type { ListLine } from './markers';
import type { Row, Separator } from './reading';
import { COMMA, findSeparator, masked, splitAfterTag, splitAtScriptChange } from './separator';

const COMMAS = [',', '，', '、', '،'];
const SEMICOLONS = [';', '；', '؛'];

export function splitFields(lines: readonly ListLine[], separator: Separator): Row[] {
  if (separator === 'tab') return withoutAligningTabs(splitDelimited(lines, ['\t']));
  if (separator === 'comma') return splitAtTightCommas(lines) ?? splitDelimited(lines, COMMAS);
  if (separator === 'semicolon') return splitDelimited(lines, SEMICOLONS);
  return lines.map((line) => toRow(line, splitLine(line.text, separator)));
}

function toRow({ number, text, marked, isHeader }: ListLine, fields: readonly string[]): Row {
  return { line: number, text, marked, fields, isHeader };
}

/** Quizlet puts no space after its commas and no quotes around a clue, whose own commas have a space. */
function splitAtTightCommas(lines: readonly ListLine[]): Row[] | null {
  if (!lines.some(({ text }) => text.includes(', ')) || lines.some(({ text }) => /(?:^|, ?)"/.test(text)))
    return null;
  const rows = lines.map((line) => toRow(line, line.text.trimEnd().split(/,(?! )/)));
  const widths = rows
    .filter(({ text }) => text.includes(','))
    .map(({ fields }) => fields.filter(Boolean).length);
  return widths.length > 1 && widths.every((width) => width > 1 && width === widths[0]) ? rows : null;
}

/** Splits where a pattern matches outside brackets. */
function splitOutsideBrackets(text: string, delimiter: RegExp): string[] {
  if (!/[([（]/.test(text)) return text.split(delimiter);
  let start = 0;
  return masked(text)
    .split(delimiter)
    .map(({ length }) => text.slice(start, (start += length + 1) - 1));
}

/** People line up their clues with as many tabs as each takes. */
function withoutAligningTabs(rows: Row[]): Row[] {
  const closed = rows.map((row) => ({ ...row, fields: row.fields.filter((field) => field.trim() !== '') }));
  const isAligned = rows.every(({ fields }, index) => {
    const filled = closed[index]?.fields.length ?? 0;
    return filled === 0 || (filled <= 2 && fields[0] !== '');
  });
  return isAligned ? closed : rows;
}

function splitLine(text: string, separator: Exclude<Separator, 'tab' | 'comma' | 'semicolon'>): string[] {
  if (separator === 'none') return [text];
  if (separator === 'bar') return splitAtBars(text);
  if (separator === 'gap') {
    const fields = text.trim().split(/ {2,}/);
    return fields.length > 1 ? fields : (splitAtScriptChange(text) ?? fields);
  }
  if (separator === 'space') return text.match(/"[^"]*"|\S+/g) ?? [];
  const tagged = separator === 'brackets' && splitAfterTag(text);
  if (tagged) return tagged;
  // Only the first one separates: the clue may hold more.
  const found = findSeparator(text, separator);
  if (!found) return [text];
  const clue = text.slice(found.end).trim();
  return [text.slice(0, found.start), separator === 'brackets' ? clue.slice(0, -1) : clue];
}

function splitDelimited(lines: readonly ListLine[], delimiters: readonly string[]): Row[] {
  const delimiter = delimiters === COMMAS ? COMMA : new RegExp(`[${delimiters.join('')}]`);
  const plainly = (line: ListLine): Row =>
    toRow(
      line,
      delimiters.includes('\t') ? line.text.split('\t') : splitOutsideBrackets(line.text, delimiter),
    );
  if (!lines.some(({ text }) => text.includes('"'))) return lines.map(plainly);
  // A stray quote must not swallow the lines after it, so each line then stands alone.
  return (
    parseQuoted(lines, delimiters) ??
    lines.flatMap((line) => {
      const hasPairs = line.text.includes('"') && line.text.split('"').length % 2 === 1;
      return (hasPairs ? parseQuoted([line], delimiters) : null) ?? plainly(line);
    })
  );
}

/** Null if a quote is left open. */
function parseQuoted(lines: readonly ListLine[], delimiters: readonly string[]): Row[] | null {
  const spaceBeforeQuote = new RegExp(`(^|[${delimiters.join('')}]) +(?=")`, 'g');
  let records: string[][];
  try {
    records = parse(
      lines.map(({ text }) => `${text.replace(spaceBeforeQuote, '$1').replace(/" +$/, '"')}\n`).join(''),
      {
        delimiter: [...delimiters],
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
      },
    );
  } catch {
    return null;
  }
  const rows: Row[] = [];
  let next = 0;
  for (const fields of records) {
    const line = lines[next];
    if (!line || fields.some((field) => field.startsWith('"') && field.includes('\n'))) return null;
    rows.push(toRow(line, fields));
    next += fields.join('').split('\n').length;
  }
  return rows;
}
