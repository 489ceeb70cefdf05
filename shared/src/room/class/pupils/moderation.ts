import chinese from 'naughty-words/zh.json' with { type: 'json' };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { remembered } from '../../../core/remember';
import { rudeSpellings } from '../../../wordsearch/rude';
import { mainScript } from '../../../wordsearch/script';
import type { Language } from '../../../letters/language';
import { toLetters } from '../../../letters/letters';

// Words on the public lists that a class has good reason to type.
// prettier-ignore
const INNOCENT = new Set([
  'MARTILLO', 'ASNO', 'CONCHA', 'TRIO', 'HEROINA', 'INFIERNO', 'ASESINATO', 'ORINA', 'MALDITO', 'DROGAS', 'MACIZA',
  'RACISTA', 'ESCORT', 'SNATCH', 'SUCK', 'SUCKS', 'SHRIMPING', 'SCAT', 'SKEET',
]);
const INNOCENT_INSIDE =
  /cock(?=pit|roach|atoo|tail|erel|le)|(?<=pea|shuttle)cock|dick(?=ens)|cum(?=ul|in\b|pl|bre)|(?<=\b[bcp])anal|anal(?=ect)|ass(?=[aeiu])|tit(?=[aeilmu])/giu;

/** Chinese has no spaces, so its words are looked for anywhere. One character alone is part of too many others. */
const CHINESE = chinese.filter((word) => /^\p{sc=Han}{2,}$/u.test(word));
/** Everyday words that are on that list, or that make one of its words with a neighbour, as "his mum" does. */
const INNOCENT_CHINESE =
  /妈妈|[姑姨舅大]妈|[新姑]娘|奶奶(?!的熊)|成人|靠背|老二|祖宗|激情|十三点|全家|交配/gu;

const COLOUR_BLACK = /\bnegr[oa]s?\b/giu;

/** Sees through "sh1t", and finds a word inside another. */
let english: RegExpMatcher | undefined;

/** Whether a teacher should see some text before a class does. It errs towards yes, since a teacher has the last word. */
export function seemsRude(typed: string, language: Language): boolean {
  const hasBlack = language === 'es' || language === 'pt';
  const text = (hasBlack ? typed.replace(COLOUR_BLACK, '') : typed).replace(INNOCENT_CHINESE, '-');
  // With Ñ kept, so that "año" is not taken for another word.
  const spell = (part: string): string[] => toLetters(part, { language: 'und', keepAccents: false });
  const letters = spell(text);
  if (letters.length === 0) return false;
  const candidates = [letters, ...text.split(/[^\p{L}\p{M}]+/u).map(spell)].map((one) => one.join(''));
  if (CHINESE.some((word) => text.includes(word))) return true;
  const script = mainScript({ language }, letters);
  const lists = [language, 'es' as const].map((one) =>
    setOf(rudeSpellings({ language: one, keepAccents: false }, script)),
  );
  if (candidates.some((word) => !INNOCENT.has(word) && lists.some((list) => list.has(word)))) return true;
  english ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return english.hasMatch(text.replace(INNOCENT_INSIDE, '-').replace(/ñ/giu, 'ny'));
}

const setOf = remembered(
  (spellings: readonly (readonly string[])[]): ReadonlySet<string> =>
    new Set(spellings.map((letters) => letters.join(''))),
);
