import { shareWhere } from '../../core/lists';
import type { Line } from '../lines';
import { unescaped } from '../markup';

const ARRAY = /^(?:[^\n"'=]{1,80}=[\w .<>]{0,40}(?:\[\] ?)?)?[[{(](\s*["'][^[\]{}]*)[\]})];?$/;
const STRING = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'/g;

/** JSON copied from a chat or a program comes in a code fence, or under a comment. */
export function withoutWrapping(text: string): string {
  const bare = text.trim().replace(/^(?:(?:```|\/\/).*\r?\n){1,5}/, '');
  // "// Farm" above "[n] cow" is a title over a list, and no JSON.
  if (!/^\s*[[{]\s*["[{]/.test(bare)) return text;
  return bare.endsWith('```') ? bare.slice(0, -3) : bare;
}

/** The strings of an array in JSON or a program, such as `words = ['cat', 'dog']`, a line each. */
export function arrayItems(text: string): Line[] | null {
  const items = ARRAY.exec(text.trim())?.[1];
  if (items === undefined || /[^\s,]/.test(items.replace(STRING, ''))) return null;
  return Array.from(items.matchAll(STRING), ([, double, single], index) => ({
    number: index + 1,
    text: unescaped(double ?? single ?? ''),
  }));
}

/** A document whose syntax would otherwise be read as words. */
export function structuredFormat(text: string): 'JSON' | 'HTML' | null {
  const start = text.trimStart().slice(0, 200);
  if (/^(?:\[\s*)?\{\s*"[^"]*"\s*:|^\[\s*\[\s*"/.test(start)) return 'JSON';
  // A Markdown page may be HTML all through, whatever tag it opens with.
  const lines = text.slice(0, 5000).match(/\S.*/g) ?? [];
  const isTagged = shareWhere(lines, (line) => line.startsWith('<')) > 0.5;
  if (isTagged && lines.some((line) => /^(?:<tr\b[^<>]*>)?<td\b[^<>]*>.*<\/td>/i.test(line))) return 'HTML';
  return /^<(?:!doctype|\?xml|html|table|ul|ol)\b[^>]*>\s*</i.test(start) ? 'HTML' : null;
}
