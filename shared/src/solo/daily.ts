import { TRIES_AT_PAR } from '../activities/race/practice/practice';
import type { RaceSetup } from '../activities/race/commands';
import { toBeArranged } from '../activities/word-games/finding';
import { draftOfList } from '../activities/word-games/source';
import { itemAt, range } from '../core/lists';
import { shuffled } from '../core/random';
import { seededRandom } from '../core/seeded';
import { cropped } from '../crosswords/puzzle';
import { THEME_IDS, THEMES_FOR, type Audience } from '../themes/ids';
import { THEMES } from '../themes/themes';
import { generateBoard, type GenerateRequest } from '../traps/generate';
import { arrange } from '../wordsearch/arrange/arrange';
import { bareDraft, isPlaced, type Draft } from '../wordsearch/draft';
import { toPuzzle } from '../wordsearch/puzzle';
import { weekdayOf, type Daily, type Opening } from './puzzles';

type BoardOfTheDay = Pick<GenerateRequest, 'difficulty' | 'walls'> & { readonly side: number };

/** From Monday to Sunday. */
const WEEK: readonly BoardOfTheDay[] = [
  { side: 5, difficulty: 'easy', walls: false },
  { side: 5, difficulty: 'medium', walls: false },
  { side: 6, difficulty: 'medium', walls: false },
  { side: 7, difficulty: 'medium', walls: true },
  { side: 7, difficulty: 'hard', walls: false },
  { side: 8, difficulty: 'hard', walls: true },
  { side: 9, difficulty: 'hard', walls: true },
];

const WORDS_A_DAY = 8;
const CROSSWORD_WORDS = 7;
const LONGEST_SIDE = 13;
const MOST_SEEDS = 50;
const CROSSWORDS_TRIED = 6;

/** Slow, so it is for a worker. The server keeps what this first gives, since a later version may give another. */
export function makeDaily(daily: Daily): Opening {
  if (daily.game === 'board') return { activity: 'race', setup: boardOf(daily.day) };
  const isCrossword = daily.game === 'crossword';
  // All of them, or a round would take on those of the last at its table.
  const common = {
    mode: 'own',
    timeLimit: null,
    difficulty: 'medium',
    liveStandings: true,
    ranksByTime: false,
    bots: [],
  };
  const settings = isCrossword ? { ...common, wordBank: false } : { ...common, list: 'words' };
  const draft = bareDraft(isCrossword ? crosswordOf(daily) : wordSearchOf(daily));
  return {
    activity: isCrossword ? 'crossword' : 'hunt',
    setup: { source: { kind: 'draft', draft }, settings, begin: true },
  };
}

function boardOf(day: number): RaceSetup {
  const { side, ...asked } = itemAt(WEEK, weekdayOf(day));
  for (const attempt of range(MOST_SEEDS)) {
    const size = { rows: side, cols: side };
    const made = generateBoard({
      ...asked,
      kind: 'budget',
      size,
      moves: null,
      players: 1,
      seed: `${day}/${attempt}`,
    });
    if (!made.ok || made.value.compromise || !made.value.target?.proven) continue;
    const settings = { mode: 'classic', moves: made.value.budget, timeLimit: null, lateJoin: true } as const;
    return { board: made.value.board, settings, practice: { maxTries: TRIES_AT_PAR }, begin: true };
  }
  throw new Error(`No board was found for day ${day}.`);
}

/** The themes take turns, and each is used up before any of its words comes again. */
function wordsOf({ day, language }: Daily, audience: Audience, isCrossword: boolean): Draft {
  const ids = THEMES_FOR[audience];
  const { title, entries } = itemAt(THEMES[language], THEME_IDS.indexOf(itemAt(ids, day % ids.length)));
  const [turn, turnsToUseUp] = [Math.floor(day / ids.length), Math.floor(entries.length / WORDS_A_DAY)];
  const order = shuffled(entries, seededRandom(`${title}/${Math.floor(turn / turnsToUseUp)}`));
  const drawn = order.slice((turn % turnsToUseUp) * WORDS_A_DAY).slice(0, WORDS_A_DAY);
  const draft = draftOfList({ title, entries: drawn }, language);
  if (!draft.ok) throw new Error(`The theme ${title} has a word that can't be played.`);
  return toBeArranged(draft.value, draft.value.words, 'medium', isCrossword);
}

function arranged(draft: Draft, seed: string): Draft {
  const result = arrange(draft, { seed, sizing: 'auto' });
  if (!result.ok) throw new Error(`${draft.title} could not be arranged.`);
  return { ...result.value.draft, words: result.value.draft.words.filter(isPlaced) };
}

function wordSearchOf(daily: Daily): Draft {
  return arranged(wordsOf(daily, 'grown-ups', false), String(daily.day));
}

/** Of a few that suit a phone, the one with the most words, and then the smallest. */
function crosswordOf(daily: Daily): Draft {
  // Anyone can find a hard word in a grid, but a quick crossword needs easy clues.
  const drawn = wordsOf(daily, 'everyone', true);
  const shortest = drawn.words.toSorted((one, other) => one.letters.length - other.letters.length);
  const side = (draft: Draft): number => {
    const { rows, cols } = cropped(toPuzzle(draft)).size;
    return Math.max(rows, cols);
  };
  const worth = (draft: Draft): number => (side(draft) > LONGEST_SIDE ? 0 : draft.words.length);
  // Every other one has a word fewer, since some words join only in a long strip.
  const tried = range(CROSSWORDS_TRIED).map((attempt) =>
    arranged(
      { ...drawn, words: shortest.slice(0, CROSSWORD_WORDS - (attempt % 2)) },
      `${daily.day}/${attempt}`,
    ),
  );
  return itemAt(
    tried.sort((one, other) => worth(other) - worth(one) || side(one) - side(other)),
    0,
  );
}
