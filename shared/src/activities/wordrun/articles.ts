import type { Language } from '../../letters/language';

/** What may stand before a word without changing it. */
const ARTICLES: Readonly<Partial<Record<Language, RegExp>>> = {
  es: /^(?:el|l[ao]s?|un|un[ao]s?) /i,
  fr: /^(?:(?:l[ae]|les|une?) |l['’])/i,
  de: /^(?:der|die|das|eine?) /i,
  it: /^(?:(?:il|l[aeo]|gli|un[ao]?) |(?:l|un)['’])/i,
  pt: /^(?:[ao]s?|uma?) /i,
};

/** For a clue, whose language isn't known, and for English, which a list with no accents is often taken for. */
const ANY_ARTICLE = /^(?:(?:to|the|an?|os?|el|l[aeo]s?|un[aeo]?|uma?|der|die|das|eine?|il|gli) |l['’])/i;
/** Only the capital of a German noun tells "die Katze" from "die out". */
const DYING = /^[Dd]ie \p{Ll}/u;

export function withoutArticle(text: string, language: Language): string {
  return text.replace(ARTICLES[language] ?? ANY_ARTICLE, '');
}

/** The same for what a list says, in which capitals can be trusted. */
export function listedWithoutArticle(text: string, language: Language): string {
  return !ARTICLES[language] && DYING.test(text) ? text : withoutArticle(text, language);
}
