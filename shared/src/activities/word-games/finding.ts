import { seededRandom } from '../../core/seeded';
import type { Placement } from '../../grid/direction';
import type { Difficulty, Draft, Word } from '../../wordsearch/draft';
import { presetFor } from '../../wordsearch/presets';
import type { Puzzle } from '../../wordsearch/puzzle';
import type { MemberId } from '../activity';
import { FINALE_MS } from '../waits';
import { endOfRound } from './ending';
import { drawFromTheme } from './fresh-words';
import type { PuzzleSettings } from './schemas';
import type { Entrant, PlayerOf, Timing, WordRound } from './types';

// What a hunt and a crossword have in common: a grid whose words are found, on one list or on a copy each.

/** Only some of a theme's words are drawn, so that the grid suits a phone and a theme bears playing again. */
const THEME_WORDS: Readonly<Record<Difficulty, number>> = { easy: 8, medium: 10, hard: 12 };

/** What is fixed when the round begins. */
export interface Course extends Timing {
  /** Its listed words come first, in the order shown, and then any bonus words. A word's index is its id. */
  readonly puzzle: Puzzle;
  readonly listed: number;
  /** The labels of words that have no place in the grid. */
  readonly leftOut: readonly string[];
}

export interface Find {
  readonly word: number;
  /** Where it was found, from its first letter. */
  readonly line: Placement & { readonly length: number };
  readonly at: number;
  /** Most of it was revealed, so it is off the list but scores nothing. */
  readonly isGiven?: true;
}

export interface Finder extends Entrant {
  /** In the order in which they happened. */
  readonly finds: readonly Find[];
  readonly hints: readonly { readonly word: number }[];
}

export interface Score {
  readonly member: MemberId;
  /** Bonus words included. */
  readonly found: number;
  readonly hints: number;
  /** Milliseconds from the start to their last find. */
  readonly time: number;
}

export interface Standing extends Score {
  readonly place: number;
}

export type PuzzleRound<
  Settings extends PuzzleSettings = PuzzleSettings,
  Player extends Finder = Finder,
> = WordRound<Settings, Course, Player, Standing>;

/** A draft of the right kind is played as it is. Any other source gives only its words. */
export function draftToArrange(
  { source, settings: { difficulty } }: PuzzleRound,
  seed: string,
  isCrossword: boolean,
): Draft | null {
  const { kind, draft } = source;
  if ((kind === 'table' || kind === 'draft') && Boolean(draft.isCrossword) === isCrossword) return null;
  // Chinese words seldom share a character, so it takes a whole theme to find enough that cross.
  const count = isCrossword && draft.language === 'zh' ? Infinity : THEME_WORDS[difficulty];
  const drawn = kind === 'theme' ? drawFromTheme(source, count, seededRandom(seed)) : draft.words;
  return toBeArranged(draft, drawn, difficulty, isCrossword);
}

export function toBeArranged(
  draft: Draft,
  drawn: readonly Word[],
  difficulty: Difficulty,
  isCrossword: boolean,
): Draft {
  const words = drawn.map((word) => ({ ...word, pinned: false, placement: null }));
  const bare = { shape: 'rectangle', holes: [], loose: [], message: '' } as const;
  return { ...draft, ...bare, isCrossword, words, difficulty, directions: presetFor(draft, difficulty) };
}

export function labelsOf({ puzzle }: Course): string[] {
  return puzzle.words.map(({ label }) => label);
}

export function leftOutOf({ source }: PuzzleRound, draft: Draft): string[] {
  return [...draft.words.filter((word) => word.placement === null), ...(source.tooShort ?? [])].map(
    ({ label }) => label,
  );
}

/** The finds that cross words off a player's list. */
export function findsOnList({ settings, players }: PuzzleRound, player: Finder): readonly Find[] {
  return settings.mode === 'own' ? player.finds : players.flatMap(({ finds }) => finds);
}

export function hintsKnownTo<State extends PuzzleRound>(
  { settings, players }: State,
  player: PlayerOf<State>,
): PlayerOf<State>['hints'][number][] {
  return (settings.mode === 'together' ? players : [player]).flatMap(({ hints }) => hints);
}

export function isListDone({ listed }: Course, finds: readonly Find[]): boolean {
  return new Set(finds.map(({ word }) => word).filter((word) => word < listed)).size === listed;
}

export function endOfPuzzle(state: PuzzleRound): number {
  const { settings, course, players } = state;
  if (!course || settings.mode === 'own') return endOfRound(state);
  const finds = players.flatMap((player) => player.finds);
  const lastFindAt = finds.reduce((latest, { at }) => Math.max(latest, at), 0);
  return endOfRound(state, isListDone(course, finds) ? lastFindAt + FINALE_MS : Infinity);
}

/** Away is not gone: only those who were removed, or made spectators before they had found anything, aren't ranked. */
export function scoresOf({ players }: PuzzleRound, { startsAt }: Course): Score[] {
  return players
    .filter(({ withdrawn, isWatching, finds }) => !withdrawn && (!isWatching || finds.length > 0))
    .map(({ member, finds, hints }) => ({
      member,
      found: finds.filter(({ isGiven }) => !isGiven).length,
      hints: hints.length,
      time: (finds.at(-1)?.at ?? startsAt) - startsAt,
    }));
}
