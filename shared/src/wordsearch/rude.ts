// The lists are from the naughty-words package, by Shutterstock and contributors, under CC BY 4.0.
import ar from 'naughty-words/ar.json' with { type: 'json' };
import cs from 'naughty-words/cs.json' with { type: 'json' };
import da from 'naughty-words/da.json' with { type: 'json' };
import de from 'naughty-words/de.json' with { type: 'json' };
import en from 'naughty-words/en.json' with { type: 'json' };
import es from 'naughty-words/es.json' with { type: 'json' };
import fi from 'naughty-words/fi.json' with { type: 'json' };
import fr from 'naughty-words/fr.json' with { type: 'json' };
import hi from 'naughty-words/hi.json' with { type: 'json' };
import hu from 'naughty-words/hu.json' with { type: 'json' };
import it from 'naughty-words/it.json' with { type: 'json' };
import ja from 'naughty-words/ja.json' with { type: 'json' };
import ko from 'naughty-words/ko.json' with { type: 'json' };
import nl from 'naughty-words/nl.json' with { type: 'json' };
import no from 'naughty-words/no.json' with { type: 'json' };
import pl from 'naughty-words/pl.json' with { type: 'json' };
import pt from 'naughty-words/pt.json' with { type: 'json' };
import ru from 'naughty-words/ru.json' with { type: 'json' };
import sv from 'naughty-words/sv.json' with { type: 'json' };
import th from 'naughty-words/th.json' with { type: 'json' };
import tr from 'naughty-words/tr.json' with { type: 'json' };
import zh from 'naughty-words/zh.json' with { type: 'json' };
import { LANGUAGE_CODES, type Language } from '../letters/language';
import { toLetters, type Lettering } from '../letters/letters';
import type { Script } from '../letters/scripts';
import { RUDE_ADDITIONS } from './rude-additions';

const MIN_RUDE_LETTERS = 3;

type Lists<Key extends string> = Readonly<Partial<Record<Key, readonly string[]>>>;

const PUBLIC_LISTS: Lists<Language> = {
  ar,
  cs,
  da,
  de,
  en,
  es,
  fi,
  fr,
  hi,
  hu,
  it,
  nl,
  no,
  pl,
  pt,
  ru,
  sv,
  tr,
  zh,
};

function listOf(language: Language): string[] {
  return [...(PUBLIC_LISTS[language] ?? []), ...(RUDE_ADDITIONS[language]?.split(/\s+/) ?? [])];
}

/** The languages that have a list of their own. English is checked in every puzzle. */
export const RUDE_LIST_LANGUAGES: readonly Language[] = LANGUAGE_CODES.filter(
  (language) => listOf(language).length > 0,
);

/** Words may be in another script than the language's, and then so is the filler. */
const SCRIPT_LISTS: Lists<Script> = {
  cyrillic: [...listOf('ru'), ...listOf('uk')],
  greek: listOf('el'),
  hebrew: listOf('he'),
  arabic: listOf('ar'),
  devanagari: listOf('hi'),
  hiragana: ja,
  katakana: ja,
  hangul: ko,
  han: [...zh, ...ja],
  thai: th,
};

type Spellings = readonly (readonly string[])[];

const folded = new Map<string, Spellings>();

/**
 * The rude words to keep out of a puzzle, as letters: English, the language's and the script's.
 * An unknown language gets Spanish too.
 */
export function rudeSpellings({ language, keepAccents }: Lettering, script: Script): Spellings {
  const key = `${language} ${keepAccents} ${script}`;
  const spellings = folded.get(key) ?? foldLists({ language, keepAccents }, script);
  folded.set(key, spellings);
  return spellings;
}

function foldLists(lettering: Lettering, script: Script): Spellings {
  const { language } = lettering;
  const words = [
    ...listOf('en'),
    ...listOf(language === 'und' ? 'es' : language),
    ...(SCRIPT_LISTS[script] ?? []),
  ];
  const spellings = [
    ...words.map((word) => toLetters(word, lettering)),
    // A rude word is still read when it has lost its accents, or the dot of a Turkish İ.
    ...words.map((word) => toLetters(word, { language, keepAccents: false })),
    ...listOf('en').map((word) => toLetters(word, { language: 'en', keepAccents: false })),
  ].filter((letters) => letters.length >= MIN_RUDE_LETTERS);
  return [...new Map(spellings.map((letters) => [letters.join(''), letters])).values()];
}
