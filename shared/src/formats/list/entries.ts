import { itemAt } from '../../core/lists';
import { couldSpell, inferLanguage } from '../../letters/infer';
import type { Language } from '../../letters/language';
import { toLetters, type Lettering } from '../../letters/letters';
import { lettersFor, type Entry } from '../../wordsearch/word';
import type { Candidate } from './candidates';
import { languageNamed } from './language-names';
import type { Skipped } from './reading';
import type { ListTable } from './table';

export interface Merging {
  /** One for each spelling. It has the clue of a later duplicate, if it had none. */
  readonly kept: Candidate[];
  /** Each with the position in `kept` of the word that it repeats. */
  readonly merged: (Candidate & { readonly into: number })[];
  readonly skipped: Skipped[];
}

const SAMPLE_SIZE = 1000;

/** The language that the words' header names, if it could spell them; otherwise, whatever they and their clues show. */
export function languageOf({ title, roles, rows }: ListTable, candidates: readonly Candidate[]): Language {
  const entries = candidates.slice(0, SAMPLE_SIZE).map(({ entry }) => entry);
  const words = entries.map(({ label, gridText }) => gridText ?? label);
  const names = rows.find(({ role }) => role === 'header')?.cells ?? [];
  const named = names[roles.indexOf('word')]
    ?.match(/\p{L}+/gu)
    ?.slice(0, 3)
    .map(languageNamed)
    .find(Boolean);
  if (named && named !== 'und' && couldSpell(named, words)) return named;
  return inferLanguage(words, [title, ...names, ...entries.map(({ clue = '' }) => clue)]);
}

function accentedSpelling(entry: Entry, { language }: Lettering): string {
  return lettersFor(entry, { language, keepAccents: true }).join('');
}

/** An accent makes another word, as in papa and papá, unless the same clue shows one to be a careless copy. */
function areDifferentWords(one: Entry, other: Entry, lettering: Lettering): boolean {
  if (accentedSpelling(one, lettering) === accentedSpelling(other, lettering)) return false;
  return Boolean(one.keepAccents || other.keepAccents) || !one.clue || one.clue !== other.clue;
}

/** Stops at one more than `maxWords`, which is enough to refuse the list. */
export function mergeDuplicates(
  candidates: readonly Candidate[],
  lettering: Lettering,
  maxWords: number,
): Merging {
  const kept: Candidate[] = [];
  const merged: Merging['merged'] = [];
  const skipped: Skipped[] = [];
  /** Positions in `kept`, by the letters that the words would have with their accents folded. */
  const namesakes = new Map<string, number[]>();
  const keepingAccents = (candidate: Candidate): Candidate =>
    accentedSpelling(candidate.entry, lettering) === lettersFor(candidate.entry, lettering).join('')
      ? candidate
      : { ...candidate, entry: { ...candidate.entry, keepAccents: true } };

  for (const candidate of candidates) {
    if (kept.length > maxWords) break;
    const { entry, row } = candidate;
    const { label, clue = '' } = entry;
    const spelling = toLetters(entry.gridText ?? label, lettering).join('');
    if (spelling === '') {
      skipped.push({ line: row.line, text: `${label} ${clue}`.trim(), reason: 'no-letters' });
      continue;
    }
    const positions = namesakes.get(spelling) ?? [];
    const at = positions.find(
      (position) => !areDifferentWords(itemAt(kept, position).entry, entry, lettering),
    );
    if (at === undefined) {
      namesakes.set(spelling, [...positions, kept.length]);
      for (const position of positions) kept[position] = keepingAccents(itemAt(kept, position));
      kept.push(positions.length > 0 ? keepingAccents(candidate) : candidate);
      continue;
    }
    const earlier = itemAt(kept, at);
    merged.push({ ...candidate, into: at });
    if (clue === '' || clue === earlier.entry.clue) continue;
    if (earlier.entry.clue) skipped.push({ line: row.line, text: clue, reason: 'duplicate-clue' });
    else kept[at] = { ...earlier, entry: { ...earlier.entry, clue } };
  }
  return { kept, merged, skipped };
}

/** The letters that lose their accents only because the language is unknown. */
export function foldedLetters(entries: readonly Entry[], lettering: Lettering): string[] {
  if (lettering.language !== 'und' || lettering.keepAccents) return [];
  const letters = entries
    .filter((entry) => !entry.keepAccents)
    .flatMap((entry) => lettersFor(entry, { ...lettering, keepAccents: true }));
  return [...new Set(letters)].filter((letter) => toLetters(letter, lettering).join('') !== letter);
}
