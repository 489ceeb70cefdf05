import { EMPTY_SUMMARY, type PlayerSummary, type Summary } from '../summary';
import { isBot } from './settings';
import type { Course, Racer, RaceState } from './types';

const NO_MARKS: PlayerSummary['marks'] = [];
/** A racer who hasn't moved keeps the same summary, so a dashboard's patch is found without comparing a whole class. */
const known = new WeakMap<Racer, PlayerSummary>();

export function summaryOf({ phase, settings, course, racers, par, records }: RaceState): Summary {
  if (!course) return EMPTY_SUMMARY;
  const isScramble = settings.mode === 'scramble';
  const reviewed = phase === 'over' ? records.at(-1)?.review?.par : null;
  const outOf = course.target ?? (reviewed ?? (par === 'owed' ? null : par))?.score ?? null;
  const players = racers
    .filter(({ member }) => !isBot(member))
    .map((racer) => playerOf(racer, course, isScramble));
  return {
    isOver: phase === 'over',
    endsAt: course.endsAt,
    picture: { kind: 'board', board: course.board },
    hasCopies: !isScramble,
    words: [],
    // Where Fog needs a guess for its first gem, the careful bot's nought is nothing to measure by.
    outOf: course.target === 0 ? null : outOf,
    players,
    leftMarks: NO_MARKS,
  };
}

function playerOf(racer: Racer, course: Course, isScramble: boolean): PlayerSummary {
  let player = known.get(racer);
  if (player) return player;
  const { member, score, isFinished, start, at, route, plan } = racer;
  const hasBegun = route !== '' || plan !== '';
  player = {
    member,
    score,
    hints: 0,
    isFinished,
    progressAt: hasBegun ? null : course.startsAt,
    marks: NO_MARKS,
    walk: { start, at, route: isScramble ? '' : route },
  };
  known.set(racer, player);
  return player;
}
