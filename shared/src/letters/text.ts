// Controls, lone surrogates, and the marks that would reorder the text around a name or a label.
const UNSAFE = /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const EXCERPT_LENGTH = 60;
/** More than fit in any text that is stored. */
const MOST_MARKS = 500;
const PILE_OF_MARKS = new RegExp(`(?:^|[^\\p{M}ﾞﾟ])[\\p{M}ﾞﾟ]{${MOST_MARKS}}`, 'u');

/** People's text as it is stored: one line, composed, with nothing invisible that could do harm. */
export function tidyText(text: string): string {
  const oneLine = text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(UNSAFE, '')
    .replace(/ {2,}/g, ' ')
    .trim();
  return normalized(oneLine);
}

/** Leaves text with a huge pile of marks as it is: sorting them takes time by the square of their number. */
export function normalized(text: string, form: 'NFC' | 'NFD' | 'NFKC' = 'NFC'): string {
  return text.length > MOST_MARKS && PILE_OF_MARKS.test(text) ? text : text.normalize(form);
}

/** Enough of a text to know it by in a message. */
export function excerpt(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
}
