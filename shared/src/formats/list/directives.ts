import { isBlank, type Line } from '../lines';
import type { Separator } from './reading';

/** What a file says about itself: Excel's `sep=;`, a Markdown page's front matter, and the `#key:value` lines of an Anki export. */
export interface Directives {
  readonly separator?: Separator;
  readonly isHtml: boolean;
  /** Columns that hold a card's id, deck, type or tags. */
  readonly bookkeeping: readonly number[];
  readonly head: readonly Line[];
  /** The lines after the directives. */
  readonly body: readonly Line[];
}

const DIRECTIVE =
  /^"?(?:(sep)=|#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):)(.+)/i;

const SEPARATOR_NAMES: readonly (readonly [RegExp, Separator])[] = [
  [/^(tab|\t)/i, 'tab'],
  [/^(comma|,)/i, 'comma'],
  [/^(semicolon|;)/i, 'semicolon'],
  [/^(pipe|\|)/i, 'bar'],
  [/^(colon|:)/i, 'colon'],
  [/^space/i, 'space'],
];

const PAGE_SETTING = /^(?:title|layout|tags|aliases|date|permalink|created):/;

/** Settings between two rules at the top. Words and clues may be boxed so too, but they are the whole list. */
function frontMatterLength(lines: readonly Line[]): number {
  const isRule = ({ text }: Line): boolean => text.trim() === '---';
  if (!lines[0] || !isRule(lines[0])) return 0;
  const length = lines.findIndex((line, index) => index > 0 && isRule(line)) + 1;
  const hasSetting = lines.slice(0, length).some(({ text }) => PAGE_SETTING.test(text));
  return hasSetting && !lines.slice(length).every(isBlank) ? length : 0;
}

export function readDirectives(lines: readonly Line[]): Directives {
  const length = frontMatterLength(lines);
  if (length > 0) {
    const head = lines.slice(1, length - 1).filter((line) => !isBlank(line));
    return { isHtml: false, bookkeeping: [], head, body: lines.slice(length) };
  }
  const end = lines.findIndex((line) => !isBlank(line) && !DIRECTIVE.test(line.text.trimStart()));
  const head = lines.slice(0, end === -1 ? lines.length : end).filter((line) => !isBlank(line));
  const values = new Map(
    head.map(({ text }) => {
      const [, , key = 'separator', value = ''] = DIRECTIVE.exec(text.trimStart()) ?? [];
      return [key.toLowerCase(), value];
    }),
  );
  return {
    separator: SEPARATOR_NAMES.find(([name]) => name.test(values.get('separator') ?? ''))?.[1],
    isHtml: /^true/i.test(values.get('html') ?? ''),
    bookkeeping: [...values].filter(([key]) => key.endsWith(' column')).map(([, at]) => parseInt(at) - 1),
    head,
    body: end === -1 ? [] : lines.slice(end),
  };
}
