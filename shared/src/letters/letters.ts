import { keepsLetter, type Language } from './language';
import { normalized } from './text';

/** How a label becomes letters. */
export interface Lettering {
  readonly language: Language;
  readonly keepAccents: boolean;
}

/** Made when first needed, since it takes megabytes and most text does without. */
let segmenter: Intl.Segmenter | undefined;
const WINDOW_LENGTH = 256;
const PRINTABLE_ASCII = /^[ -~]*$/;
// Latin, Greek and Cyrillic without combining marks: each character is a grapheme, and segmenting is slow.
const UNCOMBINED = /^[ -\u02ff\u0370-\u0482\u048a-\u052f]*$/;
const STARTS_AS_LETTER = /^[\p{L}\p{N}]/u;
// In other scripts, such as Devanagari or kana, a mark is part of the letter and not an accent.
const TAKES_ACCENTS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]/u;
// Unicode gives these no decomposition.
const SPELLED_OUT: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', ẞ: 'SS' };

export function graphemes(text: string): string[] {
  if (PRINTABLE_ASCII.test(text)) return [...text];
  const composed = normalized(text);
  if (UNCOMBINED.test(composed)) return [...composed];
  return segmented(composed);
}

/** A window at a time, since Node 20 copies the whole text for each segment that it gives. */
function segmented(text: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'grapheme' });
  const found: string[] = [];
  let start = 0;
  let length = WINDOW_LENGTH;
  while (start < text.length) {
    const end = start + length;
    const segments = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    // The window may cut a character in half, and that character may belong to the grapheme before it.
    const whole = end < text.length ? segments.slice(0, -2) : segments;
    for (const segment of whole) {
      found.push(segment);
      start += segment.length;
    }
    length = whole.length === 0 ? length * 2 : WINDOW_LENGTH;
  }
  return found;
}

/** One letter for each cell, in upper case. Spaces, punctuation and symbols take no cell. */
export function toLetters(label: string, { language, keepAccents }: Lettering): string[] {
  const upper = language === 'tr' ? label.toLocaleUpperCase('tr') : label.toUpperCase();
  const letters = graphemes(upper.replace(/\p{Default_Ignorable_Code_Point}|[ʼ\u0640]/gu, '')).filter(
    (letter) => STARTS_AS_LETTER.test(letter),
  );
  if (keepAccents) return letters;
  return letters.flatMap((letter) =>
    keepsLetter(language, letter) ? letter : graphemes(SPELLED_OUT[letter] ?? withoutAccents(letter)),
  );
}

export function withoutAccents(letter: string): string {
  if (!TAKES_ACCENTS.test(letter)) return letter;
  return normalized(letter, 'NFD').replace(/\p{M}/gu, '');
}

/** For a search that minds neither case nor accents. */
export function searchable(text: string): string {
  return graphemes(text.toLowerCase()).map(withoutAccents).join('');
}

/** A stored letter as a puzzle shows it. */
export function shownLetter(letter: string, style: { language: Language; lowerCase: boolean }): string {
  if (!style.lowerCase) return letter;
  return style.language === 'tr' ? letter.toLocaleLowerCase('tr') : letter.toLowerCase();
}
