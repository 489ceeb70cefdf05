import { range } from '../core/lists';
import { pick, type Random } from '../core/random';
import { CODE_ALPHABET } from '../room/code';

/** Of 20 marks, which makes 43 bits. */
const CARD_LENGTH = 10;

export function drawCard(random: Random): string {
  return range(CARD_LENGTH)
    .map(() => pick(CODE_ALPHABET, random))
    .join('');
}

/** A card's code as a child typed it. Null if it can't be one. */
export function parseCard(typed: string): string | null {
  const card = typed.replace(/[\s-]/g, '').toUpperCase();
  return card.length === CARD_LENGTH && [...card].every((mark) => CODE_ALPHABET.includes(mark)) ? card : null;
}

export function spacedCard(card: string): string {
  return `${card.slice(0, 3)} ${card.slice(3, 6)} ${card.slice(6)}`;
}
