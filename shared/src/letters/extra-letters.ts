import { alphabetOf } from './alphabets';
import type { Language } from './language';
import { toLetters } from './letters';

/**
 * The letters that a keyboard may lack, in upper case: the language's own, and any others of an alphabet that some texts use.
 * A script of thousands of characters gets none, since those in use would give the answers away.
 */
export function extraLetters(language: Language, texts: readonly string[]): string[] {
  const used = texts.flatMap((text) => toLetters(text, { language, keepAccents: true }));
  const alphabetic = used.filter((letter) =>
    /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]/u.test(letter),
  );
  return [...new Set([...(language === 'zh' ? '' : alphabetOf(language)), ...alphabetic])]
    .filter((letter) => !/^[A-Z]$/.test(letter))
    .sort((one, other) => one.localeCompare(other, language));
}
