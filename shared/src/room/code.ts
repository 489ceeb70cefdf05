import { range } from '../core/lists';
import { pick, type Random } from '../core/random';

// No pairs that look alike (0 O, 1 I L, 2 Z, 5 S, 8 B, U V), and no vowels, so no code spells a word.
export const CODE_ALPHABET = '34679CDFGHJKMNPQRTWX';
const CODE_LENGTH = 6;

export function drawCode(random: Random): string {
  return range(CODE_LENGTH)
    .map(() => pick(CODE_ALPHABET, random))
    .join('');
}

/** A code as someone typed it, in any case and with spaces or dashes. Null if it can't be one. */
export function parseCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((mark) => CODE_ALPHABET.includes(mark)) ? code : null;
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
