import { alphabetOf } from './alphabets';
import { keepsLetter, OWN_LETTERS, type Language } from './language';
import { scriptOf } from './scripts';
import { normalized } from './text';

interface Signs {
  /** Every letter beyond a to z that the language writes. */
  readonly letters: string;
  /** Letters that point to this language when no other fits as well. */
  readonly telling?: RegExp;
  /** Column names and short words that are common in its clues and rare in the others'. */
  readonly words: string;
}

const LATIN_SIGNS: Readonly<Partial<Record<Language, Signs>>> = {
  en: {
    letters: 'é',
    words: 'word words clue meaning spelling vocabulary week the and with that you it from',
  },
  es: {
    letters: 'áéíóúüñ',
    telling: /ñ/,
    words: 'palabra palabras pista vocabulario definición el los las y tiene con muy sirve donde',
  },
  fr: {
    letters: 'àâæçéèêëîïôœùûüÿ',
    telling: /[œûîë]|è\p{L}/u,
    words: 'mot mots définition le les et est une dans pour qui',
  },
  de: {
    letters: 'äöüßé',
    telling: /ß/,
    words: 'wort wörter hinweis bedeutung der die das und ist ein eine mit',
  },
  it: {
    letters: 'àèéìòù',
    telling: /[ìò]/,
    words: 'parola parole indizio definizione il gli che di della è',
  },
  pt: {
    letters: 'áàâãçéêíóôõú',
    telling: /[ãõ]/,
    words: 'palavra palavras dica definição um uma não com em',
  },
  nl: { letters: 'éèëïö', words: 'woord woorden betekenis het een van voor' },
  sv: { letters: 'åäöé', words: 'ledtråd och är att inte' },
  da: { letters: 'æøåé', words: 'ledetråd af noget hvad' },
  no: { letters: 'æøåé', words: 'ledetråd av noe hva' },
  fi: { letters: 'äöå', words: 'sanat vihje joka jossa' },
  pl: { letters: 'ąćęłńóśźż', telling: /[ąęłńśźż]/, words: 'słowo słowa się jest' },
  tr: { letters: 'çğıöşüâîû', telling: /[ğış]/, words: 'kelime ipucu anlam bir için' },
};

/** Tried only when no commoner language can spell the words. Each has the letters that it writes and folds. */
const RARER_LATIN: Readonly<Partial<Record<Language, string>>> = {
  cs: '',
  hr: '',
  sk: '',
  hu: '',
  ro: '',
  lt: '',
  lv: '',
  et: '',
  is: 'ðþ',
  fo: 'ð',
  mt: 'ħàèìòù',
  sq: '',
  ca: 'àèéíïòóúü',
  cy: 'âêîôûŵŷïëá',
};
const VIETNAMESE = /^(?:đ|[aeiouy][\u0300-\u0303\u0306\u0309\u031b\u0323]{1,2})$/;
/** With fewer accented words than this, they may be loans, such as Škoda in an English list. */
const LEAST_ACCENTED_SHARE = 0.15;
/** A Turkish list any longer than this is all but sure to have a ç, ğ, ı, ö, ş or ü. */
const MOST_PLAIN_TURKISH_WORDS = 7;

/** The first that matches is the language of Cyrillic words. */
const CYRILLIC_SIGNS: readonly (readonly [RegExp, Language])[] = [
  [/[әғқңөұү]/, 'und'],
  [/ў/, 'be'],
  [/[ѓќѕ]/, 'mk'],
  [/[ђјљњћџ]/, 'sr'],
  [/[іїєґ]/, 'uk'],
  [/ъ[^еёюя\s]/, 'bg'],
];

const SCRIPTS: readonly (readonly [RegExp, Language])[] = [
  [/\p{sc=Cyrillic}/gu, 'ru'],
  [/\p{sc=Greek}/gu, 'el'],
  [/\p{sc=Hebrew}/gu, 'he'],
  [/\p{sc=Arabic}/gu, 'ar'],
  [/\p{sc=Devanagari}/gu, 'hi'],
];

const SIMPLIFIED =
  /[这们个为说时书长东车马鸟鱼门见话语电风飞爱头买卖开关问师钱汉饭妈岁谢龙乐业动对发过还经么样种]/;

const SAMPLE_SIZE = 1000;
const SAMPLE_LENGTH = 50_000;

/**
 * The language of a list's words, or `und` when unsure. Hints are its title, header and clues. They
 * are often in the learner's language, so they count only for a language that can spell every word.
 */
export function inferLanguage(labels: readonly string[], hints: readonly string[] = []): Language {
  const text = sampleOf(labels);
  const letterCount = text.match(/\p{L}/gu)?.length ?? 0;
  const isMostly = (script: RegExp): boolean => (text.match(script)?.length ?? 0) > letterCount / 2;
  const byScript = SCRIPTS.find(([script]) => isMostly(script))?.[1];
  if (byScript === 'ru') return CYRILLIC_SIGNS.find(([sign]) => sign.test(text))?.[1] ?? 'ru';
  if (byScript === 'ar' && /[پچژگکی]/.test(text)) return 'und';
  if (byScript) return byScript;
  // Characters alone may be Japanese, so it takes one that only Simplified Chinese has.
  if (isMostly(/\p{sc=Han}/gu)) return SIMPLIFIED.test(text + sampleOf(hints)) ? 'zh' : 'und';
  return isMostly(/\p{sc=Latin}/gu) ? inferLatin(text, sampleOf(hints)) : 'und';
}

function sampleOf(texts: readonly string[]): string {
  const text = normalized(texts.slice(0, SAMPLE_SIZE).join(' ').slice(0, SAMPLE_LENGTH));
  // The capital dotted I is as Turkish as the small dotless one, but has no lower case of its own.
  return text.replaceAll('İ', 'ı').toLowerCase();
}

function accentedIn(text: string): string[] {
  return [...new Set(text.match(/(?![a-zʼ])\p{L}/gu))];
}

function writes(language: Language, letter: string): boolean {
  if (language === 'vi') return VIETNAMESE.test(letter.normalize('NFD'));
  const letters =
    LATIN_SIGNS[language]?.letters ?? OWN_LETTERS[language].toLowerCase() + (RARER_LATIN[language] ?? '');
  return letters.includes(letter);
}

/** Whether a language could be that of some words, as a header may say that it is. */
export function couldSpell(language: Language, labels: readonly string[]): boolean {
  const text = sampleOf(labels);
  const script = scriptOf(text);
  if (script === 'latin' && language === 'sr') return true;
  if (script !== scriptOf(alphabetOf(language))) return false;
  return script !== 'latin' || accentedIn(text).every((letter) => writes(language, letter));
}

function inferLatin(text: string, hints: string): Language {
  const accented = accentedIn(text);
  // Spanish and French write ü only after g.
  const hasUmlaut = /(?:^|[^g])ü/.test(text);
  const words = text.split(' ');
  // Turkish clues must not put a dotted İ in English words.
  const lacksTurkishLetters = accented.length === 0 && words.length > MOST_PLAIN_TURKISH_WORDS;
  const fits = (language: Language): boolean =>
    accented.every((letter) => writes(language, letter)) &&
    !(hasUmlaut && ['es', 'fr'].includes(language)) &&
    !(lacksTurkishLetters && language === 'tr');
  const hinted = new Set(hints.match(/\p{L}+/gu));
  const scores = (Object.entries(LATIN_SIGNS) as [Language, Signs][])
    .filter(([language]) => fits(language))
    .map(([language, { telling, words }]) => ({
      language,
      score: (telling?.test(text) ? 100 : 0) + words.split(' ').filter((word) => hinted.has(word)).length,
    }))
    .sort((one, other) => other.score - one.score);
  const [best, next] = scores;
  if (best && (!next || (best.score >= 2 && best.score >= next.score * 2))) return best.language;

  const share = words.filter((word) => accentedIn(word).length > 0).length / words.length;
  const rarer = [...(Object.keys(RARER_LATIN) as Language[]), 'vi' as const];
  const fitting = best ? scores.map(({ language }) => language) : rarer.filter(fits);
  return share < LEAST_ACCENTED_SHARE ? 'und' : anyThatAgrees(fitting, accented);
}

/** Which of several languages it is doesn't matter, if they all keep a letter that would otherwise fold. */
function anyThatAgrees(languages: readonly Language[], accented: readonly string[]): Language {
  const [first = 'und'] = languages;
  const atStake = accented
    .map((letter) => letter.toUpperCase())
    .filter((letter) => !keepsLetter('und', letter));
  const agree = atStake.some((letter) => languages.every((language) => keepsLetter(language, letter)));
  return agree || languages.length === 1 ? first : 'und';
}
