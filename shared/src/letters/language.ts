/** The accented letters that each language counts as letters in their own right. They never fold. */
export const OWN_LETTERS = {
  en: '',
  es: 'Ñ',
  fr: '',
  de: 'ÄÖÜ',
  it: '',
  pt: '',
  nl: '',
  sv: 'ÅÄÖ',
  da: 'ÆØÅ',
  no: 'ÆØÅ',
  fi: 'ÅÄÖ',
  pl: 'ĄĆĘŁŃÓŚŹŻ',
  tr: 'ÇĞİÖŞÜ',
  ru: 'Й',
  uk: 'ЙЇ',
  el: '',
  he: '',
  ar: 'آأؤإئ',
  hi: '',
  cs: 'ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ',
  sk: 'ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ',
  hu: 'ÁÉÍÓÖŐÚÜŰ',
  ro: 'ĂÂÎȘȚŞŢ',
  hr: 'ČĆĐŠŽ',
  bs: 'ČĆĐŠŽ',
  sl: 'ČŠŽ',
  lt: 'ĄČĘĖĮŠŲŪŽ',
  lv: 'ĀČĒĢĪĶĻŅŠŪŽ',
  et: 'ŠŽÕÄÖÜ',
  is: 'ÁÉÍÓÚÝÆÖ',
  fo: 'ÁÍÓÚÝÆØ',
  ga: 'ÁÉÍÓÚ',
  gd: 'ÀÈÌÒÙ',
  cy: '',
  mt: 'ĊĠŻ',
  sq: 'ÇË',
  ca: 'Ç',
  gl: 'Ñ',
  eu: 'Ñ',
  lb: 'ÄËÉ',
  bg: 'Й',
  sr: 'ČĆĐŠŽ',
  mk: 'ЃЌ',
  be: 'ЁЙЎ',
  zh: '',
  /** Every accent stays, since a tone makes another word. */
  vi: 'all',
  /** A language that is unknown, or not listed here. */
  und: 'ÑÄÖÅØÆЙ',
} as const;

export type Language = keyof typeof OWN_LETTERS;
export const LANGUAGE_CODES = Object.keys(OWN_LETTERS) as Language[];

export function keepsLetter(language: Language, letter: string): boolean {
  const own = OWN_LETTERS[language];
  return own === 'all' || own.includes(letter);
}
