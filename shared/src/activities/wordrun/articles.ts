import type { Language } from '../../letters/language';

/** What may stand before a word without changing it. English has the "to" of a verb. */
const ARTICLES: Readonly<Partial<Record<Language, RegExp>>> = {
  en: /^(?:to|the|an?) /i,
  es: /^(?:el|l[ao]s?|un|un[ao]s?) /i,
  fr: /^(?:(?:l[ae]|les|une?) |l['’])/i,
  de: /^(?:der|die|das|eine?) /i,
  it: /^(?:(?:il|l[aeo]|gli|un[ao]?) |(?:l|un)['’])/i,
  pt: /^(?:[ao]s?|uma?) /i,
  nl: /^(?:de|het|een) /i,
};

/** Articles elsewhere, and ordinary words in English: "as usual", "die out". A plural or a noun's capital tells. */
const ENGLISH_PHRASE = /^(?:[Aa]s (?!\S+s\b)|[Dd]ie \p{Ll})/u;

/** With `und`, as for a clue, it may be of any language. */
export function withoutArticle(text: string, language: Language): string {
  if (language === 'und' && ENGLISH_PHRASE.test(text)) return text;
  const articles = language === 'und' ? Object.values(ARTICLES) : [ARTICLES[language]];
  const article = articles.find((one) => one?.test(text));
  return article ? text.replace(article, '') : text;
}
