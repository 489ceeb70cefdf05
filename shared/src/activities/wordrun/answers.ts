import { itemAt } from '../../core/lists';
import { jumbleOf } from '../../crosswords/clues';
import { withoutAnnotations } from '../../letters/annotations';
import { graphemes, toLetters } from '../../letters/letters';
import { tidyText } from '../../letters/text';
import { lettersFor } from '../../wordsearch/word';
import type { ListedWord } from '../lesson-rules';
import { listedWithoutArticle, withoutArticle } from './articles';
import type { Side } from './sides';
import type { Verdict } from './types';

const SHORTEST_WITH_SLIP = 5;
/** In words. */
const LONGEST_MEANING = 3;
/** Hebrew and Arabic are written without their vowel marks. */
const VOWEL_MARKS = /[\u0591-\u05c7\u064b-\u0652\u0670]/g;

/** A word that has no clue can only be asked for itself. */
export function sideFor({ entry }: ListedWord, asks: Side): Side {
  return entry.clue ? asks : 'word';
}

export function promptOf(word: ListedWord, asks: Side): string {
  const { entry, language } = word;
  if (sideFor(word, asks) === 'clue') return entry.label;
  return entry.clue || jumbleOf(lettersFor(entry, { language, keepAccents: true }));
}

export function answerOf(word: ListedWord, asks: Side): string {
  return sideFor(word, asks) === 'clue' ? (word.entry.clue ?? '') : word.entry.label;
}

/** Case and spaces don't matter, and nor does punctuation, except in a sum or a number. */
function spelt(text: string, { language }: ListedWord): string {
  const letters = toLetters(text.replace(VOWEL_MARKS, ''), { language, keepAccents: true }).join('');
  return /\p{L}/u.test(letters) ? letters : tidyText(text).replaceAll(' ', '');
}

/** The whole of it, or without its annotations. */
function spellingsOf(word: ListedWord, asks: Side): string[] {
  const answer = answerOf(word, asks);
  const others = sideFor(word, asks) === 'clue' ? meaningsIn(answer) : [word.entry.gridText ?? ''];
  return [answer, withoutAnnotations(answer), ...others].map((text) => spelt(text, word)).filter(Boolean);
}

/** Of several short meanings any one will do, with or without its "to" or "the". A sentence is one meaning. */
function meaningsIn(clue: string): string[] {
  const parts = clue
    .replace(/\(.*?\)/g, '')
    .split(/[,;/，、；،؛]/)
    .map(tidyText);
  const isList = parts.every((part) => /\p{L}/u.test(part) && part.split(' ').length <= LONGEST_MEANING);
  return isList ? parts.flatMap((part) => [part, listedWithoutArticle(part, 'und')]) : [];
}

export function sharesPrompt(one: ListedWord, other: ListedWord, asks: Side): boolean {
  return promptOf(one, asks).toLowerCase() === promptOf(other, asks).toLowerCase();
}

export function judgeAnswer(words: readonly ListedWord[], id: number, asks: Side, text: string): Verdict {
  const word = itemAt(words, id);
  const typed = spelt(text, word);
  const own = spellingsOf(word, asks);
  if (own.includes(typed)) return 'typed';
  const spelled = words.filter((other) => spellingsOf(other, asks).includes(typed));
  const language = sideFor(word, asks) === 'clue' ? 'und' : word.language;
  const isWithArticle = own.includes(spelt(withoutArticle(tidyText(text), language), word));
  if (spelled.length === 0 && isWithArticle) return 'typed';
  if (spelled.length > 0)
    return spelled.some((other) => sharesPrompt(word, other, asks)) ? 'shared' : 'missed';
  const wanted = words
    .filter((other) => sharesPrompt(word, other, asks))
    .flatMap((other) => spellingsOf(other, asks));
  if (wanted.some((spelling) => unaccented(spelling) === unaccented(typed))) return 'accent';
  if (typed && spelt(listedWithoutArticle(answerOf(word, asks), language), word) === typed) return 'article';
  return wanted.some((spelling) => isSlip(graphemes(spelling), graphemes(typed))) ? 'slip' : 'missed';
}

function unaccented(spelling: string): string {
  return /\p{L}/u.test(spelling)
    ? toLetters(spelling, { language: 'en', keepAccents: false }).join('')
    : spelling;
}

/** One letter is wrong, missing or extra, or two have changed places. */
function isSlip(wanted: readonly string[], typed: readonly string[]): boolean {
  if (wanted.length < SHORTEST_WITH_SLIP) return false;
  const at = [...wanted, null].findIndex((letter, index) => letter !== typed[index]);
  const rest = (letters: readonly string[], skipped: number): string => letters.slice(at + skipped).join('');
  const isSwap =
    wanted[at] === typed[at + 1] && wanted[at + 1] === typed[at] && rest(wanted, 2) === rest(typed, 2);
  return (
    isSwap || [rest(typed, 0), rest(typed, 1)].includes(rest(wanted, 1)) || rest(wanted, 0) === rest(typed, 1)
  );
}
