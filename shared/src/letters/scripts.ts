import { commonestOf } from '../core/lists';

const SCRIPT_TESTS = {
  latin: /^\p{sc=Latin}/u,
  cyrillic: /^\p{sc=Cyrillic}/u,
  greek: /^\p{sc=Greek}/u,
  hebrew: /^\p{sc=Hebrew}/u,
  arabic: /^\p{sc=Arabic}/u,
  devanagari: /^\p{sc=Devanagari}/u,
  hiragana: /^\p{sc=Hiragana}/u,
  katakana: /^\p{scx=Katakana}/u,
  hangul: /^\p{sc=Hangul}/u,
  han: /^\p{sc=Han}/u,
  thai: /^\p{sc=Thai}/u,
  digits: /^[0-9]/,
} as const;

type KnownScript = keyof typeof SCRIPT_TESTS;
export type Script = KnownScript | 'other';

const KNOWN_SCRIPTS = Object.keys(SCRIPT_TESTS) as KnownScript[];

export function scriptOfLetter(letter: string): Script {
  return KNOWN_SCRIPTS.find((script) => SCRIPT_TESTS[script].test(letter)) ?? 'other';
}

/** Japanese mixes three scripts in one word, so they count as one. */
export function writingOf(script: Script): Script {
  return script === 'hiragana' || script === 'katakana' ? 'han' : script;
}

/** The script of most of a text's letters. */
export function scriptOf(text: string): Script {
  const letters = text.match(/\p{L}/gu) ?? [];
  return commonestOf(letters.map(scriptOfLetter)) ?? 'other';
}
