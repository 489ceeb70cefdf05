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
  /** Only the commonest. */
  zh: '一二三人大小中上下天地日月山水火木金土子女手口目心年生本文方力白石田米花草林川雨光明南北西春秋牛羊',
  und: LATIN,
};

/** What filler is drawn from. */
export function alphabetOf(language: Language): string {
  return ALPHABETS[language] ?? LATIN + OWN_LETTERS[language];
}
