import { bareDraft, type Draft } from '../../wordsearch/draft';
import type { ActivityTypes, MemberId } from '../activity';
import { isBot } from '../bots';
import type { SoloRules } from '../solo-rules';
import { draftToArrange, scoresOf, type Course, type PuzzleRound } from './finding';
import { playerOf } from './players';
import type { SourceChoice } from './schemas';
import type { WordRound } from './types';

interface PuzzleTypes extends ActivityTypes {
  readonly state: PuzzleRound;
  readonly setup: { readonly source?: SourceChoice };
}

export function hasPlayedAlone({ phase, players }: WordRound, member: MemberId): boolean {
  const people = players.filter((player) => !isBot(player.member));
  return phase === 'over' && people.length === 1 && people[0]?.member === member;
}

/** A draft that shows exactly the grid that was arranged for a round. */
function draftPlayed({ source }: PuzzleRound, { puzzle }: Course, isCrossword: boolean): Draft {
  const words = puzzle.words.flatMap(({ label, placement }) => {
    const word = source.draft.words.find((one) => one.label === label);
    return word ? { ...word, pinned: false, placement } : [];
  });
  const anyLetter = puzzle.cells.find(Boolean) ?? '';
  const filler = puzzle.cells.map((letter) => letter ?? anyLetter);
  const bare = { shape: 'rectangle', holes: [], loose: [], message: '' } as const;
  return { ...source.draft, ...bare, isCrossword, size: puzzle.size, words, filler };
}

export function puzzleAlone<T extends PuzzleTypes>(
  isCrossword: boolean,
  hasWritten: (state: T['state'], member: MemberId) => boolean = () => false,
): SoloRules<T> {
  return {
    again(state) {
      const { source, course, settings } = state;
      if (!course) return null;
      const wasArranged = draftToArrange(state, '', isCrossword) !== null;
      const draft = bareDraft(wasArranged ? draftPlayed(state, course, isCrossword) : source.draft);
      return {
        source: { kind: 'draft', draft },
        settings,
        cluesOnly: source.cluesOnly ?? false,
        begin: true,
      };
    },
    identityOf: ({ source }) =>
      source?.kind === 'draft' && source.draft.words.map(({ label, placement }) => [label, placement]),
    isHalfPlayed: (state, member) =>
      state.phase !== 'over' &&
      (hasWritten(state, member) || (playerOf(state, member)?.finds.length ?? 0) > 0),
    result(state, member) {
      const { course } = state;
      const own = course && scoresOf(state, course).find((score) => score.member === member);
      if (!own || !hasPlayedAlone(state, member)) return null;
      const finds = playerOf(state, member)?.finds ?? [];
      return {
        score: finds.filter(({ word, isGiven }) => word < course.listed && !isGiven).length,
        outOf: course.listed,
        hints: own.hints,
        seconds: Math.floor(own.time / 1000),
        tries: [],
        isSettled: true,
        walk: null,
      };
    },
  };
}
