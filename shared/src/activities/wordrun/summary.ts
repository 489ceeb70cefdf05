import { updatingMap } from '../../core/remember';
import { withTile, cellsWith } from '../../traps/board';
import { EMPTY_SUMMARY, type PlayerSummary, type Summary } from '../summary';
import { deadlineOf } from '../word-games/players';
import { recalledBy } from './game';
import type { Course, Runner, WordRunState } from './types';

/** A runner's score here is how far they have got, which is what a teacher watches. Their mark is in the outcomes. */
export function summaryOf({ phase, course, players }: WordRunState): Summary {
  if (!course) return EMPTY_SUMMARY;
  const { board, words, listed } = course;
  return {
    ...EMPTY_SUMMARY,
    hasBegun: true,
    isOver: phase === 'over',
    endsAt: deadlineOf(course, course),
    picture: { kind: 'board', board: withTile(board, cellsWith(board, 'item'), 'empty') },
    hasCopies: true,
    words: words.slice(0, listed).map(({ entry }) => entry.label),
    outOf: listed,
    players: runnersOf(
      players.filter(({ withdrawn }) => !withdrawn),
      course,
    ),
  };
}

const runnersOf = updatingMap((runner: Runner, course: Course): PlayerSummary => ({
  member: runner.member,
  score: course.listed - runner.queue.filter((word) => word < course.listed).length,
  hints: 0,
  isFinished: runner.finishedAt !== null,
  progressAt: runner.progressAt,
  known: recalledBy(course, runner),
  marks: [],
  walk: { start: runner.at, at: runner.at, route: '' },
}));
