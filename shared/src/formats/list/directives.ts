import { isBlank, type Line } from '../lines';
import type { Separator } from './reading';

/** What a file says about itself: Excel's `sep=;`, and the `#key:value` lines of an Anki export. */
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

export function readDirectives(lines: readonly Line[]): Directives {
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
