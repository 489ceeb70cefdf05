import { LANGUAGE_CODES, type Language } from '../../letters/language';
import { withoutAccents } from '../../letters/letters';
import { scriptOf, type Script } from '../../letters/scripts';

/** Languages that lists are written in or about, beside those that a puzzle can have. */
const OTHERS = ['ja', 'ko', 'la', 'id', 'th', 'fa', 'ur', 'bn', 'sw', 'tl', 'af', 'eo', 'ka', 'hy'];

/** The languages to look up a name in, by the script that it is written in. */
const WRITTEN_IN: Readonly<Partial<Record<Script, string>>> = {
  latin: 'en es fr de it pt nl sv da no fi pl tr cs sk hu ro hr sl lt lv et is ga cy mt sq ca gl eu vi id sw',
  cyrillic: 'ru uk bg sr mk be',
  greek: 'el',
  hebrew: 'he',
  arabic: 'ar fa ur',
  devanagari: 'hi',
  han: 'zh zh-Hant ja',
  katakana: 'ja',
  hangul: 'ko',
  thai: 'th',
};

const namesByScript = new Map<Script, ReadonlyMap<string, Language>>();

function keyOf(name: string): string {
  return withoutAccents(name.toLowerCase().replace(/^tiếng | (?:language|keel|kalba|valoda)$/, ''));
}

function namesIn(script: Script): ReadonlyMap<string, Language> {
  const names = new Map<string, Language>();
  for (const locale of WRITTEN_IN[script]?.split(' ') ?? []) {
    const display = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
    for (const code of [...LANGUAGE_CODES, ...OTHERS]) {
      const name = code === 'und' ? undefined : display.of(code);
      if (name) names.set(keyOf(name), LANGUAGE_CODES.find((known) => known === code) ?? 'und');
    }
  }
  return names;
}

/** The language that a text is the name of, in any language; `und` for one that has no letters listed. */
export function languageNamed(text: string): Language | undefined {
  const script = scriptOf(text);
  const names = namesByScript.get(script) ?? namesIn(script);
  namesByScript.set(script, names);
  return names.get(keyOf(text));
}
