import { couldSpell, inferLanguage } from './infer';
import { keepsLetter, OWN_LETTERS, type Language } from './language';
import { toLetters } from './letters';

/** Whether `language` would take the accent off something that `own` counts as a letter, as English does to Ñ. */
function losesLetter(label: string, language: Language, own: Language): boolean {
  return toLetters(label, { language: own, keepAccents: false }).some(
    (letter) => keepsLetter(own, letter) && toLetters(letter, { language, keepAccents: false })[0] !== letter,
  );
}

/** Dutch takes the dots off its own "coördinatie", and that is no misspelling. */
function misspells(label: string, language: Language, own: Language): boolean {
  return losesLetter(label, language, own) && !couldSpell(language, [label]);
}

/**
 * A puzzle's language once a list has joined its words. It stays, so that those words keep their letters;
 * but one such as English has no letters of its own to lose, and gives way to a list that has.
 */
export function joinedLanguage(current: Language, ofList: Language, labels: readonly string[]): Language {
  const givesWay = OWN_LETTERS[current] === '' && labels.some((label) => misspells(label, current, ofList));
  return givesWay ? ofList : current;
}

/** The first foreign word that a language is misspelling ("año" as ANO), with one that would spell it. */
export function findMisspelt(
  labels: readonly string[],
  language: Language,
): { label: string; language: Language } | null {
  const label = labels.find((label) => misspells(label, language, 'und'));
  if (!label) return null;
  const inferred = inferLanguage(labels);
  return { label, language: losesLetter(label, language, inferred) ? inferred : 'und' };
}
