import { toLetters } from '../letters/letters';
import { keyOf, type Draft, type Letters } from './draft';

/** The cells that neither a word nor a loose letter fills, in reading order. */
export function freeIndexes(draft: Draft): number[] {
  return keyOf(draft).flatMap((letter, index) => (letter === '' && !draft.loose[index] ? [index] : []));
}

/** The cells that spell the message. None while it is too long for the blanks. */
export function messageIndexes(draft: Draft): number[] {
  if (draft.message === '' || draft.isCrossword) return [];
  const { length } = toLetters(draft.message, draft);
  const free = freeIndexes(draft);
  return length > free.length ? [] : free.slice(0, length);
}

/** The grid as a player would see it. */
export function lettersOf(draft: Draft): Letters {
  if (draft.isCrossword) return keyOf(draft);
  const letters = keyOf(draft).map((letter, index) =>
    letter === '' ? draft.loose[index] || (draft.filler[index] ?? '') : letter,
  );
  const message = toLetters(draft.message, draft);
  messageIndexes(draft).forEach((index, position) => (letters[index] = message[position] ?? ''));
  return letters;
}
