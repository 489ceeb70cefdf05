import { accept, refuse, type Result } from '../../core/result';
import { tidyText } from '../../letters/text';
import {
  hasTooManyLines,
  isBlank,
  isBorder,
  MAX_FIELDS_IN_A_LINE,
  MAX_LINES,
  overlongLine,
  toLines,
  type Line,
} from '../lines';
import { htmlToText } from '../markup';
import { readDirectives } from './directives';
import { splitFields } from './fields';
import { stripMarkers } from './markers';
import { withCluesBeside } from './paired-lines';
import { asQuiz } from './quiz';
import type { ListRefusal, Row, Separator } from './reading';
import { guessSeparator } from './separator';
import { arrayItems, structuredFormat, withoutWrapping } from './source-code';
import { readRecords } from './structured';
import { exposeTitle } from './title-line';

/** Any text as rows of cells, with what the text says of itself. */
export interface SourceRows {
  readonly rows: readonly Row[];
  readonly separator: Separator;
  readonly isStructured: boolean;
  readonly title: string;
  /** Columns that hold a card's id, deck, type or tags. */
  readonly bookkeeping: readonly number[];
  readonly directives: readonly Line[];
}

const WRAPPED = /^(?:"([^"]+)"|'([^']+)'|“([^”]+)”|‘([^’]+)’|«([^»]+)»|`([^`]+)`)$/;
const MARKDOWN_RULE = /^ *(?:\| *)?:?-+:? *\|[-:| ]*$/;
const CARD = /^[^,\t]{1,60}(?:,(?=\S)|\t| - ).*\S/;

export function readRows(text: string, chosen: Separator | undefined): Result<SourceRows, ListRefusal> {
  if (hasTooManyLines(text)) return refuse({ code: 'too-many-lines', max: MAX_LINES });
  const code = withoutWrapping(text);
  const items = arrayItems(code);
  const records = items ? null : readRecords(code);
  if (records) {
    const rows = tidied(records.rows, false);
    return accept({
      ...records,
      rows,
      separator: 'tab',
      isStructured: true,
      bookkeeping: [],
      directives: [],
    });
  }
  const format = structuredFormat(code);
  if (format) return refuse({ code: 'structured-text', format });
  const overlong = overlongLine(text);
  if (overlong) return refuse({ code: 'line-too-long', line: overlong, max: MAX_FIELDS_IN_A_LINE });

  const directives = readDirectives(items ?? toLines(text));
  const body =
    chosen === 'semicolon' || chosen === 'none' ? directives.body : withCardsApart(directives.body);
  const headers = markdownHeaders(body);
  const lines = stripMarkers(
    exposeTitle(body).filter((line) => !isBorder(line) && !MARKDOWN_RULE.test(line.text)),
  ).map((line) => (headers.has(line.number) ? { ...line, isHeader: true } : line));
  const stated = chosen ?? directives.separator ?? (items ? 'none' : headers.size > 0 ? 'bar' : undefined);
  const paired = (stated ?? 'tab') === 'tab' ? withCluesBeside(lines) : null;
  const separator = stated ?? (paired ? 'tab' : guessSeparator(lines));
  const rows = tidied(splitFields(paired ?? lines, separator), directives.isHtml);
  return accept({
    rows,
    separator,
    isStructured: false,
    title: '',
    bookkeeping: directives.bookkeeping,
    directives: directives.head,
  });
}

export function tidyField(field: string): string {
  if (/^[a-z]*$/i.test(field)) return field;
  return tidyText(field.replace(/\[sound:[^[\]]*\]/g, ''))
    .replace(WRAPPED, '$1$2$3$4$5$6')
    .trim();
}

function tidied(rows: readonly Row[], isHtml: boolean): readonly Row[] {
  const tidy = rows.map((row) => ({
    ...row,
    fields: row.fields.map((field) => tidyField(isHtml ? htmlToText(field) : field)),
  }));
  return asQuiz(tidy) ?? tidy;
}

/** Quizlet can put every card on one line, with semicolons between. A piece that is no card is the end of a clue. */
function withCardsApart(lines: readonly Line[]): readonly Line[] {
  const [only, other] = lines.filter((line) => !isBlank(line));
  const pieces = only && !other ? only.text.replace(/;\s*$/, '').split(';') : [];
  const cards: string[] = [];
  for (const piece of pieces) cards.push(CARD.test(piece) ? piece : `${cards.pop() ?? ''};${piece}`);
  const isCards = cards.length > 1 && cards.length >= pieces.length * 0.7 && CARD.test(pieces[0] ?? '');
  return only && isCards ? cards.map((text) => ({ ...only, text })) : lines;
}

/** The lines that a Markdown table sets apart as its header. One in lower case is left to be judged as any first row is. */
function markdownHeaders(lines: readonly Line[]): Set<number> {
  const isHeader = ({ text }: Line, index: number): boolean =>
    MARKDOWN_RULE.test(lines[index + 1]?.text ?? '') &&
    text.includes('|') &&
    !MARKDOWN_RULE.test(lines[index - 1]?.text ?? '') &&
    !MARKDOWN_RULE.test(lines[index + 3]?.text ?? '') &&
    !/(?:^|\|) *\p{Ll}/u.test(text);
  return new Set(lines.filter(isHeader).map(({ number }) => number));
}
