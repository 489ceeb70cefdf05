import { shuffled } from '@gridhall/shared/core/random';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { DIRECTIONS } from '@gridhall/shared/grid/direction';
import type { Lettering } from '@gridhall/shared/letters/letters';
import type { UnplacedReason } from '@gridhall/shared/wordsearch/arrange/outcome';
import { emptyDraft, toTitle, type Draft, type Word } from '@gridhall/shared/wordsearch/draft';
import { MAX_WORDS } from '@gridhall/shared/wordsearch/limits';
import { presetFor } from '@gridhall/shared/wordsearch/presets';
import { holesOf } from '@gridhall/shared/wordsearch/shapes';
import { MAX_SOLVER_WORDS } from '@gridhall/shared/wordsearch/solve';
import { makeWord, spellingOf, type Entry } from '@gridhall/shared/wordsearch/word';
import { note } from '../notices';
import { counted } from '../phrases';
import { UsageError } from '../usage-error';
import { readWords } from '../word-list';
import type { MakeOptions } from './command';

export interface LeftOut {
  readonly word: string;
  readonly reason: UnplacedReason;
}

/** The draft that a list and the flags describe, still to be arranged, and the words that no grid can take. */
export async function readDraft(
  path: string,
  options: MakeOptions,
  seed: string,
): Promise<{ draft: Draft; leftOut: LeftOut[] }> {
  const { lang, keepAccents = false, difficulty, shape } = options;
  const lettering = lang || keepAccents ? { language: lang ?? 'und', keepAccents } : undefined;
  const list = await readWords(path, {
    ...options,
    lettering,
    maxWords: options.pick ? MAX_SOLVER_WORDS : MAX_WORDS,
  });
  if (!lang && list.language !== 'und') note(`Took the language to be ${list.language}; --lang sets it.`);

  const empty = emptyDraft(lang ?? list.language);
  const size = typeof options.size === 'string' ? empty.size : options.size;
  const settings: Draft = {
    ...empty,
    title: options.title ?? toTitle(list.title),
    ...(options.crossword && { isCrossword: true }),
    keepAccents,
    lowerCase: options.lowerCase ?? false,
    size,
    shape,
    holes: holesOf(shape, size),
    difficulty: difficulty ?? empty.difficulty,
    message: options.message ?? '',
  };
  const all = makeWords(list.entries, settings);
  const listed = options.pick ? { words: picked(all.words, options.pick, seed), leftOut: [] } : all;
  const bonus = makeWords(
    (options.bonus ?? []).map((label) => ({ label })),
    settings,
  );
  const words = withBonus(listed.words, bonus.words);
  if (words.length > MAX_WORDS) {
    throw new UsageError(
      `there are ${words.length} words with the bonus ones, and the limit is ${MAX_WORDS}`,
    );
  }
  const directions =
    options.directions ?? (difficulty ? presetFor({ ...settings, words }, difficulty) : DIRECTIONS);
  return { draft: { ...settings, directions, words }, leftOut: [...listed.leftOut, ...bonus.leftOut] };
}

function picked(words: readonly Word[], count: number, seed: string): Word[] {
  const chosen = new Set(shuffled(words, seededRandom(seed)).slice(0, count));
  note(`Picked ${chosen.size} of the ${counted(words.length, 'word')} that a grid can take.`);
  return words.filter((word) => chosen.has(word));
}

function makeWords(entries: readonly Entry[], lettering: Lettering): { words: Word[]; leftOut: LeftOut[] } {
  const words: Word[] = [];
  const leftOut: LeftOut[] = [];
  for (const entry of entries) {
    const made = makeWord(entry, lettering);
    if (made.ok) {
      words.push(made.value);
    } else {
      leftOut.push({
        word: entry.label,
        reason: made.refusal.code === 'word-too-long' ? 'too-long' : 'too-short',
      });
    }
  }
  return { words, leftOut };
}

/** A bonus word that is also in the list keeps its label and clue from there. */
function withBonus(listed: readonly Word[], bonus: readonly Word[]): Word[] {
  const words = [...listed];
  for (const word of bonus) {
    const position = words.findIndex((other) => spellingOf(other) === spellingOf(word));
    words[position < 0 ? words.length : position] = { ...(words[position] ?? word), bonus: true };
  }
  return words;
}
