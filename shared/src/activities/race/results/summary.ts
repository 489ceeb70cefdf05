import { updatingMap } from '../../../core/remember';
import { EMPTY_SUMMARY, type PlayerSummary, type Summary } from '../../summary';
import type { RaceMode } from '../modes/mode';
import { modeOf } from '../modes/mode-of';
import { isBot } from '../../bots';
import type { Course, Racer, RaceState } from '../types';

const NO_MARKS: PlayerSummary['marks'] = [];

export function summaryOf({ phase, settings, course, racers, par, records }: RaceState): Summary {
  if (!course) return EMPTY_SUMMARY;
  const mode = modeOf(settings);
  const reviewed = phase === 'over' ? records.at(-1)?.review?.par : null;
  const outOf = course.target ?? (reviewed ?? (par === 'owed' ? null : par))?.score ?? null;
  return {
    hasBegun: true,
    isOver: phase === 'over',
    endsAt: course.endsAt,
    picture: { kind: 'board', board: course.board },
    hasCopies: !mode.traits.sharesBoard,
    words: [],
    // A target of nought, as where the first gem needs a guess, is nothing to measure by.
    outOf: course.target === 0 ? null : outOf,
    players: playersOf(
      racers.filter(({ member }) => !isBot(member)),
      course,
      mode,
    ),
    leftMarks: NO_MARKS,
  };
}

/** A racer who hasn't moved keeps the same summary, so a dashboard's patch is found without comparing a whole class. */
const playersOf = updatingMap(
  (
    { member, score, isFinished, start, at, route, part }: Racer,
    course: Course,
    mode: RaceMode,
  ): PlayerSummary => ({
    member,
    score,
    hints: 0,
    isFinished,
    progressAt: route !== '' || mode.hasBegun?.(part) ? null : course.startsAt,
    marks: NO_MARKS,
    walk: { start, at, route: mode.traits.sharesBoard ? '' : route },
  }),
);
