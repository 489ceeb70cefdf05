// A label may say more than its word: "harvest (n.)", "die Katze, -n", "bank²". Only the word goes in the grid.

const PART_OF_SPEECH =
  '(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|interj|excl|num|art|aux|phr|nf|nm|m|f|pl|sing|masc|fem|sust|s)';
const PARTS_IN_FULL =
  '(?:nouns?|verbs?|adjectives?|adverbs?|prepositions?|conjunctions?|pronouns?|phrasal verb|phrase|determiner|interjection|sustantivo|verbo|adjetivo|adverbio|nom|verbe|adjectif|substantiv|nomen|adjektiv)';
const TAGS = new RegExp(`^[([]?(?:(?:${PART_OF_SPEECH}|${PARTS_IN_FULL})\\b[.,/& ]*){1,4}[)\\]]?$`, 'i');
const PHONETIC = /^\/[^/]+\/$|^\[[^\]]+\]$|[ˈˌːəɪʊʃʒɑɒɜʌ]/;

const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|（[^（）]*）|【[^【】]*】|〔[^〔〕]*〕/g;
const ARTICLE = '(?:el|la|los|las|un|una|le|une|der|die|das|il|lo|o|a|de|het)';

/** Each is taken off in turn, leaving whatever its group captures. Older Safari has no lookbehind. */
const ANNOTATIONS: readonly RegExp[] = [
  // A pronunciation between slashes.
  /(\S) +\/[^/\s][^/]*\/(?= |$)/g,
  new RegExp(`(\\S{2})(?:[ ,/]+${PART_OF_SPEECH}\\.){1,4}$`, 'g'),
  // "el/la artista", and "Hund, der".
  new RegExp(`^()${ARTICLE} ?/ ?${ARTICLE} +`, 'gi'),
  new RegExp(`(\\S), (?:${ARTICLE}|the|to)$`, 'g'),
  // Endings: ", -n", ", ¨-er", " -a", "/a".
  /(\S)(?:, ?[-–~¨"]{1,3}\p{Ll}{0,5}| [-~¨]{1,2}\p{Ll}{1,4}|\/-\p{Ll}{1,5})+$/gu,
  /(\p{L}{3})(?:\/(?:[aoe]s?|s|[nrsvltk][aen]|[oóeé][nrs]a|esa|in(?:nen)?|triz|t?rice|euse|ère|á|é))+(?![\p{L}/])/gu,
  // A second form: "actor/actriz", "el profesor / la profesora".
  /((?:^| )(\p{Ll}{3})\p{Ll}*)\/\2.*$/gu,
  /(\S) \/ \S.*$/g,
  // A reading after its kanji: "学生 がくせい".
  /^(\p{sc=Hiragana}?\p{sc=Han}[\p{sc=Han}\p{sc=Hiragana}]*) (?!する$)\p{sc=Hiragana}{2,}$/gu,
  // What a verb takes.
  /(\S) (?:sb|sth|s\.o|s\.th|qn|qch?|etw|jd[mn])\b\.?(?:\/(?:sb|sth|qch?|etw)\b\.?)?/g,
  /(\p{L}{3}) ?[¹²³⁴⁵①-⑤]$/gu,
];
const MAY_BE_ANNOTATED = /[ ,/([{（【〔¹²³⁴⁵①-⑤]/;
const SENSE = /^(\p{Ll}{3,}) ?[1-4]$/u;
const LONGEST_LABEL = 200;

export function isPartOfSpeech(text: string): boolean {
  return text.length < 40 && TAGS.test(text);
}

export function isPronunciation(text: string): boolean {
  return PHONETIC.test(text);
}

/** The part of a label that is the word itself. */
export function withoutAnnotations(label: string): string {
  if (label.length > LONGEST_LABEL || !MAY_BE_ANNOTATED.test(label)) return label;
  const unbracketed = label.replace(BRACKETED, '').replace(BRACKETED, '').replace(/ {2,}/g, ' ').trim();
  const word = ANNOTATIONS.reduce((rest, annotation) => rest.replace(annotation, '$1'), unbracketed);
  return /[\p{L}\p{N}]/u.test(word) ? word : label;
}

/** The same for a whole list, which alone can tell the sense number in "bank 2" from the name in "formula 1". */
export function wordsOfLabels(labels: readonly string[]): string[] {
  const words = labels.map(withoutAnnotations);
  const numbered = words.filter((word) => SENSE.test(word)).length;
  const countsOn = words.some((word) => /^\p{Ll}+ ?(?:[5-9]|\d\d+)$/u.test(word));
  const hasSenses = numbered > 1 && numbered < words.length && !countsOn;
  return hasSenses ? words.map((word) => word.replace(SENSE, '$1')) : words;
}
