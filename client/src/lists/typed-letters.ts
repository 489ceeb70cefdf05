import { toLetters, type Lettering } from '@gridhall/shared/letters/letters';
import type { OwnSpelling } from '@gridhall/shared/wordsearch/draft';

/** Letters that a person types for the grid stand as they are, accents and all. */
export function spellingAsTyped(gridText: string, { language }: Lettering): OwnSpelling {
  const spell = (keepAccents: boolean): string => toLetters(gridText, { language, keepAccents }).join('');
  return { gridText, ...(spell(true) !== spell(false) && { keepAccents: true }) };
}
