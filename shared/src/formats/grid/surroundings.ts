import { shareWhere } from '../../core/lists';
import { accept, refuse, type Result } from '../../core/result';
import { tidyText } from '../../letters/text';
import { readList } from '../list/read-list';
import type { Skipped } from '../list/reading';
import { isEmpty, type Located } from './locate';
import type { GridChoices, GridReading, GridRefusal } from './reading';
import type { Row } from './rows';

type Surroundings = Pick<GridReading, 'title' | 'words' | 'skipped'>;

/** The title and words around a grid. Words below it win; above it, a lone phrase is a title. */
export function readSurroundings(
  { before, after }: Located,
  { list }: GridChoices,
  findInGrid: (texts: readonly string[]) => boolean[],
): Result<Surroundings, GridRefusal> {
  const above = before.filter((row) => !isEmpty(row) && !isGridHeading(row));
  const hasWordsBelow = after.some((row) => /\p{L}/u.test(row.text));
  // "FERN PINE OAK" could be a title, but not if most of it is in the grid.
  const last = above.at(-1);
  const pieces = last && !hasWordsBelow ? textOf(last).split(/[ ,;]+/) : [];
  const isListed = pieces.length > 1 && shareWhere(findInGrid(pieces), Boolean) > 0.5;
  const separator =
    isListed && above.length === 1 && !/[,;\t:]| {2}/.test(last?.text.trim() ?? '') ? 'space' : undefined;
  const hasWordsAbove = !hasWordsBelow && (above.length > 1 || isListed || above.some(isRowOfWords));
  const wordRows = hasWordsAbove ? before.filter((row) => !isGridHeading(row)) : after;
  const [titleRow, ...notes] = hasWordsAbove ? [] : above;
  const title = titleRow ? textOf(titleRow).replace(/^#+ |:$/g, '') : '';
  const others = [...notes, ...(hasWordsAbove ? after : [])];

  const reading =
    list === null
      ? null
      : readList(atOwnLines(withoutCount(wordRows)), {
          ...list,
          separator: list?.separator ?? separator,
          findInGrid,
        });
  if (reading?.ok) {
    return accept({ title: title || reading.value.title, words: reading.value, skipped: skipAll(others) });
  }
  if (reading && reading.refusal.code !== 'no-words') return refuse(reading.refusal);
  return accept({ title, words: null, skipped: skipAll([...others, ...wordRows]) });
}

function textOf(row: Row): string {
  return tidyText(row.text.replace(/^[\s,;]+/, '').replace(/([^\s,;])[\s,;]+$/, '$1')).replace(
    /^"([^"]*)"$/,
    '$1',
  );
}

function isGridHeading(row: Row): boolean {
  return /^(?:grid|puzzle|board|letters|sopa|tablero|letras):$/i.test(row.text.trim());
}

/** "Lions, tigers" is a title, but "LION,TIGER" any three with commas, and an array are words. */
function isRowOfWords(row: Row): boolean {
  const words = textOf(row).split(/[,;]/).length;
  return words > 2 || /=\s*[[{]/.test(row.text) || /\S[\t,;]\S/.test(row.text);
}

/** Programming exercises say how many words follow. */
function withoutCount(rows: readonly Row[]): readonly Row[] {
  const [first, ...rest] = rows.filter((row) => !isEmpty(row));
  return first?.text.trim() === String(rest.length) ? rows.filter((row) => row !== first) : rows;
}

/** Padded with blank lines, so that the list reader reports the file's own line numbers. */
function atOwnLines(rows: readonly Row[]): string {
  const lines = Array<string>(rows.at(-1)?.number ?? 0).fill('');
  for (const { number, text } of rows) lines[number - 1] = text;
  return lines.join('\n');
}

function skipAll(rows: readonly Row[]): Skipped[] {
  return rows
    .filter((row) => !isEmpty(row))
    .map((row) => ({ line: row.number, text: textOf(row), reason: 'beside-grid' }));
}
