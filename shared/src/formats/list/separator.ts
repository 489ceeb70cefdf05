import { isPartOfSpeech, isPronunciation } from '../../letters/annotations';
import { scriptOfLetter, writingOf } from '../../letters/scripts';
import type { ListLine } from './markers';
import type { Separator } from './reading';

/** A comma before an ending, as in "die Katze, -n", belongs to the word. */
export const COMMA = /,(?! ?[-–~¨]{1,3}\p{Ll}{0,5}(?![\p{L}\d]))|[，、،]/u;
/** In "harvest (n.) the gathering of crops" and "plough /plaʊ/ to turn soil", the clue follows the annotation. */
const TAG_THEN_CLUE =
  /^([^([/]{1,40} (\([^()]{1,20}\)|\[[^\]]{1,30}\]|\/[^/]{1,30}\/|[a-z]{1,4}\.)) +(?![-–—=:|([/])(\S.+)$/;
const BRACKETED = /\([^()]{1,80}\)|\[[^[\]]{1,80}\]|（[^（）]{1,80}）/g;

/** What a group captures comes before the separator and is no part of it. Older Safari has no lookbehind. */
const SEPARATOR_PATTERNS = {
  comma: COMMA,
  semicolon: /[;；؛]/,
  bar: /[|│┃║]/,
  dash: / (?:--?|[-=]>|→) |—|(^|\D)–|(\p{L})- (?=\p{L})/u,
  colon: /:(?!\d|\/\/)(?=.*\S)|：/,
  equals: /=(?!>)/,
  brackets: / \((?=[^()]+\) *$)/,
  gap: /([^\s,;:])  +(?=[^\s,;:|=(–—-])/,
} as const satisfies Partial<Record<Separator, RegExp>>;

type Candidate = keyof typeof SEPARATOR_PATTERNS;
const CANDIDATES = Object.keys(SEPARATOR_PATTERNS) as Candidate[];

const SAMPLE_LINES = 1000;
const SAMPLE_WIDTH = 2000;
const MIN_SPACED_WORDS = 4;
const LONGEST_WORD = 60;

/** A line of the same length, in which nothing between brackets can be taken for a separator. */
export function masked(text: string): string {
  return text.replace(BRACKETED, (group) => `(${'x'.repeat(group.length - 2)})`);
}

function isAnnotation(text: string): boolean {
  return isPartOfSpeech(text) || isPronunciation(text);
}

export function splitAfterTag(text: string): string[] | null {
  const [, word, tag = '', clue] = TAG_THEN_CLUE.exec(text.trim()) ?? [];
  return word && clue && isAnnotation(tag) && !isAnnotation(clue) ? [word, clue] : null;
}

/** In "apple 사과", only a space and a change of script part the word from its clue. */
export function splitAtScriptChange(text: string): string[] | null {
  let own: string | undefined;
  for (const { 0: token, index } of masked(text).slice(0, LONGEST_WORD).matchAll(/\S+/g)) {
    if (/[,;:|=，、：]/.test(masked(text.slice(0, index)))) break;
    const letter = /^\p{L}/u.exec(token)?.[0];
    if (!letter) continue;
    const writing = writingOf(scriptOfLetter(letter));
    own ??= writing;
    if (writing !== own) return [text.slice(0, index), text.slice(index)];
  }
  return null;
}

/** Where a separator first stands between two pieces of text. */
export function findSeparator(text: string, separator: Candidate): { start: number; end: number } | null {
  const found = SEPARATOR_PATTERNS[separator].exec(separator === 'brackets' ? text : masked(text));
  if (found && separator === 'brackets' && isAnnotation(text.slice(found.index).trim())) return null;
  if (!found) return null;
  const before = found.slice(1).join('');
  return { start: found.index + before.length, end: found.index + found[0].length };
}

/** A clue is full of punctuation and a word is not, so each line votes for the first separator in it. */
export function guessSeparator(lines: readonly ListLine[]): Separator {
  // Where the items have bullets or numbers, the other lines are headings and notes, with punctuation of their own.
  const marked = lines.filter((line) => line.marked);
  const isMarked =
    marked.length > 2 &&
    marked.length >= lines.filter(({ text }) => text.trim() !== '' && !text.startsWith('#')).length / 2;
  const texts = (isMarked ? marked : lines)
    .map(({ text }) => text.slice(0, SAMPLE_WIDTH).trim())
    .filter((text) => text !== '' && !/^#|^\/\/|:$/.test(text));
  const sample = texts.slice(0, SAMPLE_LINES).map((text) => text.replace(/"[^"]*"/g, 'quoted'));

  const votes = sample.map(firstSeparator);
  const count = (candidate: Candidate): number => votes.filter((vote) => vote === candidate).length;
  const [winner] = CANDIDATES.filter((candidate) => isCredible(candidate, count(candidate), sample)).sort(
    (one, other) => count(other) - count(one),
  );
  // One tab is enough, since most words may have no clue, unless it strayed into a table of another kind.
  const tabbed = texts.filter(hasTabBetweenFields).length;
  const isOutvoted = winner !== undefined && count(winner) > sample.length * 0.6 && tabbed < texts.length / 2;
  if (tabbed > 0 && !isOutvoted) return 'tab';
  const changes = sample.filter((text) => splitAtScriptChange(text)).length;
  const isInClues = !winner || ((winner === 'comma' || winner === 'semicolon') && count(winner) < changes);
  if (isInClues && changes > 1 && changes > sample.length * 0.7) return 'gap';
  if (winner) return winner;
  // Beyond the sample, or hidden behind something that was no separator after all.
  if (texts.some((text) => COMMA.test(masked(text.replace(/"[^"]*"/g, ''))))) return 'comma';
  // An empty column of a spreadsheet leaves tabs at the ends of lines, and its cells may be quoted.
  if (lines.some(({ text }) => text.includes('\t')) && texts.length > 1) return 'tab';
  const [only] = texts;
  return texts.length === 1 && only && only.split(/ +/).length >= MIN_SPACED_WORDS ? 'space' : 'none';
}

function hasTabBetweenFields(text: string): boolean {
  if (!text.includes('\t')) return false;
  const [first = '', second] = text.replace(/"[^"]*"/g, 'quoted').split('\t');
  const endsInSeparator = /[,;]$/.test(first) && !/&#?\w{1,8};$/.test(first);
  return second !== undefined && !endsInSeparator && !/^[,;]/.test(second);
}

function firstSeparator(text: string): Candidate | undefined {
  let first: Candidate | undefined;
  let firstAt = Infinity;
  const [tagged] = splitAfterTag(text) ?? [];
  if (tagged) [first, firstAt] = ['brackets', tagged.length];
  for (const candidate of CANDIDATES) {
    const at = findSeparator(text, candidate)?.start ?? Infinity;
    if (at < firstAt) [first, firstAt] = [candidate, at];
  }
  return first;
}

/** One comma is enough to part two words. The others also turn up inside labels and titles. */
function isCredible(candidate: Candidate, votes: number, sample: readonly string[]): boolean {
  if (candidate === 'comma' || candidate === 'semicolon') return votes > 0;
  // Two spaces are as likely a slip as a column.
  if (candidate === 'gap' && !sample.some((text) => text.includes('   '))) return false;
  return votes > sample.length / 2 || (votes >= 2 && votes >= sample.length / 3 && candidate !== 'brackets');
}
