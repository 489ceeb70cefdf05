import { shareWhere } from '../../core/lists';
import { isPartOfSpeech } from '../../letters/annotations';
import { withoutAccents } from '../../letters/letters';
import { scriptOf } from '../../letters/scripts';
import { evidenceOf, isNumeric, isPhrase } from './evidence';
import { languageNamed } from './language-names';
import { filledFields, type Row } from './reading';

/** `answer` and `other` are everyday words too, so they make a header only in company. */
export type NameRole = 'word' | 'answer' | 'clue' | 'language' | 'other';

const NAMES: Readonly<Record<NameRole, string>> = {
  word: `word words wordlist vocabulary vocab keyword keywords spellingword spellingwords vocabularyword
    vocabularywords vocabword terms palabra palabras vocabulario termino terminos mots vocabulaire wort
    worter vokabel vokabeln begriff parola parole palavra palavras woord woorden słowo kelime слово слова
    λεξη λεξεις headword lemma slovo szo cuvant 单词 词语 生词 單字 単語 語彙 단어 어휘 מילה كلمة الكلمة शब्द`,
  answer: `term answer answers front solution name item entry concept respuesta concepto anverso nombre mot
    terme reponse antwort losung termine risposta termo resposta ord sana термин ответ
    label expression phrase kanji hanzi simplified vorderseite 汉字 漢字`,
  clue: `clue clues definition definitions meaning meanings hint hints description translation question back
    pista pistas definicion definiciones significado descripcion traduccion pregunta reverso indice
    traduction hinweis bedeutung ubersetzung frage indizio definizione dica definicao betekenis ledtrad
    vihje ipucu anlam подсказка определение значение перевод вопрос ορισμος def gloss translations explanation function
    ruckseite znaczenie tłumaczenie vyznam preklad 意思 释义 解释 翻译 意味 뜻 의미 פירוש תרגום معنى المعنى अर्थ`,
  language: `en es fr de eng mandarin castellano`,
  other: `no nr num number numero n id index category categoria topic tema level nivel unit unidad week notes
    notas tags example ejemplo sentence partofspeech type tipo date fecha length points
    pos reading pronunciation ipa phonetic phonetics pinyin romaji furigana kana transliteration romanization traditional examples
    tag lesson chapter rank frequency gender genero article artikel plural audio image guid cefr wortart beispiel class 拼音 読み 品詞 词性 例句`,
};

const ROLES = new Map(
  (Object.keys(NAMES) as NameRole[]).flatMap((role) =>
    NAMES[role].split(/\s+/).map((name) => [name, role] as const),
  ),
);

const MAX_NAME_LENGTH = 40;
const MAX_ROWS_ABOVE = 8;

/** What a column's name says that it is for. Of "Key Term" or "meaning_en", the telling word decides. */
export function roleOf(name: string): NameRole | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const whole = wholeRole(name);
  const parts = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/\p{L}+/gu) ?? [];
  if (whole || parts.length < 2 || parts.length > 3) return whole;
  const roles = parts.map(wholeRole);
  // "Word class" is no word, and "a hint of spring" no name at all.
  const isName = roles.every(Boolean) || /^\p{Lu}|_/u.test(name);
  return isName
    ? (['other', 'clue', 'word', 'answer', 'language'] as const).find((role) => roles.includes(role))
    : undefined;
}

function wholeRole(name: string): NameRole | undefined {
  const bare = name.replace(/\(.*\)/, '').trim();
  if (bare === '' || bare === '#') return bare ? 'other' : undefined;
  const letters = withoutAccents(bare.toLowerCase().replace(/[^\p{L}\p{M}]/gu, ''));
  return ROLES.get(letters) ?? (languageNamed(bare) && 'language');
}

/** The index of the row that names the columns, or -1. Only a title and notes may stand above it. */
export function findHeader(rows: readonly Row[]): number {
  const stated = rows.slice(0, MAX_ROWS_ABOVE).findIndex((row) => row.isHeader);
  if (stated !== -1) return stated;
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const below = rows.slice(index + 1, index + 50);
    const names = filledFields(row);
    if (row.marked) return -1;
    if (below.length === 0) return names.every(roleOf) && namesWordAndClue(names) ? index : -1;
    if (names.length === 1) {
      const isOneColumn = below.every((other) => filledFields(other).length === 1);
      // Below the top, only a blank line above tells a header from one more word.
      const startsList =
        index === 0 ||
        (index === 1 && row.line > (rows[0]?.line ?? 0) + 1 && below[0]?.line === row.line + 1);
      if (startsList && isOneColumn && namesOneColumn(names[0] ?? '', below)) return index;
    } else if (namesWordAndClue(names) || (isFirstWideRow(rows, index) && looksLikeNames(row, below))) {
      return index;
    }
  }
  return -1;
}

function namesOneColumn(name: string, below: readonly Row[]): boolean {
  const role = wholeRole(name);
  const values = below.flatMap(filledFields);
  return role === 'word' || (role === 'language' && isInOtherScript(name, values));
}

function isInOtherScript(name: string, values: readonly string[]): boolean {
  const script = scriptOf(name);
  const isEastern = (text: string): boolean => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);
  return (
    values.length > 1 &&
    values.every((value) => scriptOf(value) !== script && !(isEastern(name) && isEastern(value)))
  );
}

/** A first row of capitals over columns that have none. It may only be how the first word is spelt. */
export function standsOutByCase(row: Row, below: readonly Row[]): boolean {
  const names = filledFields(row);
  const isCapital = (field: string): boolean => /^\p{Lu}/u.test(field);
  const isBrief = names.length > 1 && names.every((name) => isCapital(name) && !isPhrase(name));
  const isPlainBelow = below.length > 2 && shareWhere(below, ({ fields }) => fields.some(isCapital)) < 0.1;
  const isOverProse = row.fields.some(
    (name, column) =>
      name !== '' &&
      !name.includes(' ') &&
      below.length > 2 &&
      below.every(({ fields }) => isPhrase(fields[column] ?? '')),
  );
  return !row.marked && isBrief && (isPlainBelow || isOverProse);
}

function isFirstWideRow(rows: readonly Row[], index: number): boolean {
  return rows.slice(0, index).every((row) => filledFields(row).length === 1);
}

function namesWordAndClue(names: readonly string[]): boolean {
  const roles = names.map(roleOf);
  const known = roles.filter((role) => role !== undefined);
  return (
    (roles.includes('word') || roles.includes('answer')) &&
    roles.includes('clue') &&
    known.length >= roles.length / 2
  );
}

function looksLikeNames(row: Row, below: readonly Row[]): boolean {
  const names = filledFields(row);
  if (names.some((name) => isNumeric(name) || name.split(' ').length > 3)) return false;
  if (below.some((other) => filledFields(other).length > row.fields.length)) return false;
  const roles = names.map(roleOf);
  // "Compound Word" is a term when a definition stands beside it.
  const namesWords =
    names.some((name) => wholeRole(name) === 'word') ||
    (roles.includes('word') && !names.some((name) => isPhrase(name) && !roleOf(name)));
  if (namesWords && below.some((other) => other.fields.length === row.fields.length)) return true;
  const knownIn = (fields: readonly string[]): number => fields.filter(roleOf).length;
  const isMostlyKnown =
    knownIn(names) === names.length || (names.length > 2 && knownIn(names) >= Math.max(2, names.length / 2));
  if (isMostlyKnown && knownIn(below[0]?.fields ?? []) < knownIn(names)) return true;
  const valuesUnder = (column: number): string[] => below.flatMap(({ fields }) => fields[column] || []);
  const isOddOneOut = (name: string, column: number): boolean => {
    const { isProse, isApparatus, isRepetitive, values } = evidenceOf(below, column);
    const role = roleOf(name);
    if (role === 'clue') return isProse;
    if (role === 'other')
      return (isApparatus || isRepetitive) && !values.includes(name) && !isPartOfSpeech(name);
    return name !== '' && isInOtherScript(name, valuesUnder(column));
  };
  if (row.fields.some(isOddOneOut)) return true;
  // A name over a column of numbers.
  return (
    below.length > 1 &&
    row.fields.some((_, column) => below.every(({ fields }) => isNumeric(fields[column] ?? '')))
  );
}
