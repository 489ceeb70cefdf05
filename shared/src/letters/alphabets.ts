import { OWN_LETTERS, type Language } from './language';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The alphabets that are not A to Z followed by the language's own letters. */
const ALPHABETS: Readonly<Partial<Record<Language, string>>> = {
  it: 'ABCDEFGHILMNOPQRSTUVZ',
  fi: `${LATIN}ÄÖ`,
  pl: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ',
  tr: 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ',
  ru: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
  uk: 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
  el: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  he: 'אבגדהוזחטיכלמנסעפצקרשת',
  ar: 'ابتثجحخدذرزسشصضطظعغفقكلمنهوي',
  hi: 'अआइईउएओकखगघचछजझटठडतथदधनपफबभमयरलवशषसह',
  cs: 'AÁBCČDEÉĚFGHIÍJKLMNOPRŘSŠTUŮVYÝZŽ',
  sk: 'AÁBCČDĎEÉFGHIÍJKLĽMNŇOÔPRSŠTŤUÚVYÝZŽ',
  ro: 'AĂÂBCDEFGHIÎJLMNOPRSȘTȚUVXZ',
  hr: 'ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ',
  bs: 'ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ',
  sl: 'ABCČDEFGHIJKLMNOPRSŠTUVZŽ',
  lt: 'AĄBCČDEĘĖFGHIĮYJKLMNOPRSŠTUŲŪVZŽ',
  lv: 'AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPRSŠTUŪVZŽ',
  et: 'ABDEFGHIJKLMNOPRSTUVÕÄÖÜ',
  is: 'AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ',
  fo: 'AÁBDÐEFGHIÍJKLMNOÓPRSTUÚVYÝÆØ',
  ga: 'AÁBCDEÉFGHIÍLMNOÓPRSTUÚ',
  gd: 'AÀBCDEÈFGHIÌLMNOÒPRSTUÙ',
  cy: 'ABCDEFGHIJLMNOPRSTUWY',
  mt: 'ABĊDEFĠGHĦIJKLMNOPQRSTUVWXŻZ',
  bg: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ',
  sr: 'АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ',
  mk: 'АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ',
  be: 'АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ',
  vi: 'AĂÂBCDĐEÊGHIKLMNOÔƠPQRSTUƯVXY',
  und: LATIN,
};

/** What filler is drawn from. */
export function alphabetOf(language: Language): string {
  return ALPHABETS[language] ?? LATIN + OWN_LETTERS[language];
}
