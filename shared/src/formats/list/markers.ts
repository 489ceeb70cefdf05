import type { Line } from '../lines';

export interface ListLine extends Line {
  /** Whether it had a bullet or a number. */
  readonly marked: boolean;
  readonly isHeader?: boolean;
}

// Word's bullets arrive as private-use characters, or as "o" or "§" before a tab.
const BULLET = /^ *(?:\t*[•·◦▪▫■□●○‣⁃∙➢➤►→✓✔☐☑❖◆\uf000-\uf0ff]|\t*[-*+–—>] |[-*+–—o§]\t|-(?=\p{L}))\s*/u;
const MARKDOWN_BOLD = /\*\*([^*]+)\*\*/g;
const CHECKBOX = /^\[[ xX]?\]\s+/;
const NUMBER = /^\s*(?:[(#[]?\d{1,6}(?:\.-|\.\)|[.):\]]| [-–—](?= ))(?:\s+|(?=\p{L})|$)|#\d{1,6} +)/u;
const BEFORE_INNER_NUMBER = /[\s,;](?=\d{1,3}[.)]\s*\p{L})/gu;
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];

/**
 * These could be the start of a word ("T. rex", "7 seas"), so they are markers only when they count
 * up from the first.
 */
const COUNTERS: readonly { pattern: RegExp; nth: (index: number) => string | undefined }[] = [
  { pattern: /^\s*(\d{1,6}) +(?=[\p{L}"“])/u, nth: (index) => String(index + 1) },
  { pattern: /^\s*\(?([ivxl]{1,7})[.)]\s+/i, nth: (index) => ROMAN[index] },
  { pattern: /^\s*\(?([a-z]{1,2})[.)]\s+/i, nth: (index) => 'abcdefghijklmn'[index] },
];

/** Takes off bullets and numbering, and gives each item of a run-on list a line of its own. */
export function stripMarkers(lines: readonly Line[]): ListLine[] {
  const items = splitNumberedItems(lines).flatMap(splitBulletedItems);
  const counters = COUNTERS.filter(({ pattern, nth }) => {
    const counts = items.flatMap(({ text }) => pattern.exec(text)?.[1]?.toLowerCase() ?? []);
    return counts.length >= 2 && counts.slice(0, 3).every((count, index) => count === nth(index));
  });
  const markers = [BULLET, CHECKBOX, NUMBER, ...counters.map(({ pattern }) => pattern)];
  return items.map(({ number, text }) => {
    const bare = markers.reduce((rest, marker) => rest.replace(marker, ''), text);
    return { number, text: bare.replace(MARKDOWN_BOLD, '$1'), marked: bare !== text };
  });
}

/** "1. cat  2. dog", or a list set in two columns. A clue can hold "3. ", so the numbers must be 1 to n. */
function splitNumberedItems(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(({ text }) => NUMBER.test(text) && splitAtNumbers(text).length > 1)) return lines;
  const items = lines.flatMap(({ number, text }) =>
    (NUMBER.test(text) ? splitAtNumbers(text) : [text]).map((item) => ({ number, text: item })),
  );
  const numbered = items
    .filter(({ text }) => NUMBER.test(text))
    .sort((one, other) => parseInt(one.text) - parseInt(other.text));
  if (!numbered.every(({ text }, index) => parseInt(text) === index + 1)) return lines;
  let next = 0;
  return items.map((item) => (NUMBER.test(item.text) ? (numbered[next++] ?? item) : item));
}

function splitAtNumbers(line: string): string[] {
  return line.trim().replace(BEFORE_INNER_NUMBER, '$&\n').split('\n');
}

function splitBulletedItems(line: Line): Line | Line[] {
  if (!line.text.includes('•') || /^[^•]*[^•\s]\t/.test(line.text)) return line;
  const items = line.text.split('•').filter((item) => item.trim() !== '');
  return items.length < 2 ? line : items.map((item) => ({ number: line.number, text: `• ${item.trim()}` }));
}
