import { drawSeed, shuffled } from '../../core/random';
import { seededRandom } from '../../core/seeded';
import { isPlaced, type Difficulty, type Draft } from '../../wordsearch/draft';
import { presetFor } from '../../wordsearch/presets';
import { toPuzzle, type PuzzleWord } from '../../wordsearch/puzzle';
import type { Context, Job, Notice } from '../activity';
import { botId } from '../bots';
import { COUNTDOWN_MS } from '../waits';
import type { HuntSettings } from './commands';
import type { HuntEvent, HuntState, HuntTypes } from './types';

/** Only some of a theme's words are drawn, so that the grid suits a phone and a theme bears playing again. */
const THEME_WORDS: Readonly<Record<Difficulty, number>> = { easy: 8, medium: 10, hard: 12 };

/** Begins at once with a draft. A theme or a list goes to a worker first. */
export function begin(state: HuntState, context: Context): HuntEvent {
  const { kind, draft, seed } = state.source;
  if (kind === 'table' || kind === 'draft') return began(state, draft, context);
  return { type: 'arrange-began', seed: seed ?? drawSeed(context.random) };
}

/** A source may fix the seed, so the count of stops tells a stopped job's result from the next one's. */
function jobIdOf({ seed, stops }: HuntState): string {
  return stops ? `${seed}-${stops}` : `${seed}`;
}

export function arrangingJobs(state: HuntState): Job<HuntTypes['jobInput']>[] {
  const { seed, source, settings } = state;
  if (seed === null) return [];
  const { difficulty } = settings;
  const words =
    source.kind === 'theme'
      ? shuffled(source.draft.words, seededRandom(seed)).slice(0, THEME_WORDS[difficulty])
      : source.draft.words;
  const draft = { ...source.draft, words, difficulty, directions: presetFor(source.draft, difficulty) };
  return [{ id: jobIdOf(state), input: { draft, seed } }];
}

export function finishArranging(
  state: HuntState,
  notice: Notice<HuntTypes['jobResult']>,
  context: Context,
): HuntEvent[] {
  if (notice.type === 'stop') return [{ type: 'arrange-stopped' }];
  if (!('id' in notice) || notice.id !== jobIdOf(state)) return [];
  const draft = notice.type === 'job-done' && notice.result.ok ? notice.result.value.draft : null;
  return [draft?.words.some(isPlaced) ? began(state, draft, context) : { type: 'arrange-failed' }];
}

export function showsClue({ list }: HuntSettings, word: PuzzleWord): boolean {
  return list === 'clues' && word.clue !== '';
}

function began({ settings, source }: HuntState, draft: Draft, { now, random, players }: Context): HuntEvent {
  const puzzle = toPuzzle(draft);
  const textOf = (word: PuzzleWord): string => (showsClue(settings, word) ? word.clue : word.label);
  // Sorted by what is shown, so that the order tells nothing of a word's place or of a hidden spelling.
  const listed = shuffled(puzzle.words, random)
    .filter((word) => !word.bonus)
    .sort((one, other) => textOf(one).localeCompare(textOf(other), puzzle.language));
  const bonus = shuffled(puzzle.words, random).filter((word) => word.bonus);
  const course = {
    puzzle: { ...puzzle, words: [...listed, ...bonus] },
    listed: listed.length,
    leftOut: [...draft.words.filter((word) => word.placement === null), ...(source.tooShort ?? [])].map(
      (word) => word.label,
    ),
    startsAt: now + COUNTDOWN_MS,
    allowedMs: settings.timeLimit === null ? null : settings.timeLimit * 1000,
  };
  return { type: 'began', course, members: [...players(), ...settings.bots.map((_, index) => botId(index))] };
}
