import { itemAt } from '../../core/lists';
import type { MemberId } from '../activity';
import {
  scoresOf,
  type Course,
  type Find,
  type Finder,
  type PuzzleRound,
  type Score,
  type Standing,
} from './finding';

export interface FindView {
  /** An id past the end of the list is a bonus word's. */
  readonly word: number;
  readonly label: string;
  readonly line: Find['line'];
  /** The first to find it comes first. Empty where others' progress is private. */
  readonly by: readonly MemberId[];
  readonly isGiven?: true;
}

export interface KeyView {
  /** Every word, where it was placed. */
  readonly words: readonly FindView[];
  /** By word id; empty for a word that has none. */
  readonly clues: readonly string[];
  readonly message: Course['puzzle']['message'];
  readonly leftOut: readonly string[];
}

export interface TableFinds {
  /** The one list's finds. None in Own copy. */
  readonly finds: readonly FindView[];
  /** In the order of joining, so that a find changes one entry. None without live standings. */
  readonly scores: readonly Score[];
  readonly standings: readonly Standing[];
  /** Null until the round is over. */
  readonly key: KeyView | null;
}

export interface SeatFinds {
  readonly finds: readonly FindView[];
  readonly standing: Standing | null;
}

export function tableFinds(state: PuzzleRound): TableFinds {
  const { phase, settings, course, players } = state;
  const { mode, liveStandings } = settings;
  // Teammates aren't rivals, so in Together a find shows who made it even with standings off.
  const namesFinders = liveStandings || mode === 'together';
  return {
    finds: course && mode !== 'own' ? findViews(course, players, namesFinders) : [],
    scores: course && liveStandings ? scoresOf(state, course) : [],
    standings: liveStandings ? state.standings : [],
    key: course && phase === 'over' ? keyView(course, namesFinders ? players : []) : null,
  };
}

export function seatFinds({ course, players, standings }: PuzzleRound, viewer: MemberId): SeatFinds {
  const isOwn = ({ member }: { member: MemberId }): boolean => member === viewer;
  return {
    finds: course ? findViews(course, players.filter(isOwn), true) : [],
    standing: standings.find(isOwn) ?? null,
  };
}

/** One for each word that any of some players has found, the earliest first. */
function findViews({ puzzle }: Course, players: readonly Finder[], namesFinders: boolean): FindView[] {
  const finds = players.flatMap(({ member, finds }) => finds.map((find) => ({ member, find })));
  const views = new Map<number, FindView & { by: MemberId[] }>();
  for (const { member, find } of finds.sort((one, other) => one.find.at - other.find.at)) {
    const { word, line, isGiven } = find;
    const view = views.get(word) ?? {
      word,
      label: itemAt(puzzle.words, word).label,
      line,
      by: [],
      ...(isGiven && { isGiven }),
    };
    if (namesFinders && !isGiven) view.by.push(member);
    views.set(word, view);
  }
  return [...views.values()];
}

function keyView(course: Course, players: readonly Finder[]): KeyView {
  const finders = new Map(findViews(course, players, true).map(({ word, by }) => [word, by]));
  return {
    words: course.puzzle.words.map(({ label, letters, placement }, word) => ({
      word,
      label,
      line: { ...placement, length: letters.length },
      by: finders.get(word) ?? [],
    })),
    clues: course.puzzle.words.map(({ clue }) => clue),
    message: course.puzzle.message,
    leftOut: course.leftOut,
  };
}
