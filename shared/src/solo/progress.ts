import { dayAt, type DailyGame, type Moment } from './puzzles';

export interface Best {
  readonly score: number;
  readonly outOf: number;
  readonly seconds: number | null;
}

/** What a lone player has done. Nothing is ever taken out, so two devices' can be merged in any order. */
export interface Progress {
  /** The days on which they played one of that day's own puzzles. */
  readonly days: Readonly<Record<string, Moment>>;
  /** By `bestKey`. */
  readonly bests: Readonly<Record<string, Best>>;
  /** By level. */
  readonly stars: Readonly<Record<string, number>>;
}

export const NO_PROGRESS: Progress = { days: {}, bests: {}, stars: {} };

/** So that a puzzle which was begun before midnight still counts for its day. */
const GRACE_MS = 3_600_000;

export function bestKey(day: number, game: DailyGame): string {
  return `${day}/${game}`;
}

export function isOnTime(day: number, now: Moment): boolean {
  return day >= dayAt({ ...now, at: now.at - GRACE_MS }) && day <= dayAt(now) + 1;
}

function merged<Value>(
  one: Readonly<Record<string, Value>>,
  other: Readonly<Record<string, Value>>,
  isBetter: (value: Value, than: Value) => boolean,
): Record<string, Value> {
  const better = Object.entries(other).filter(
    ([key, value]) => one[key] === undefined || isBetter(value, one[key]),
  );
  return { ...one, ...Object.fromEntries(better) };
}

export function mergeProgress(one: Progress, other: Partial<Progress>): Progress {
  return {
    days: merged(one.days, other.days ?? {}, (moment, than) => moment.at < than.at),
    bests: merged(
      one.bests,
      other.bests ?? {},
      (best, than) => (best.score - than.score || (than.seconds ?? 0) - (best.seconds ?? 0)) > 0,
    ),
    stars: merged(one.stars, other.stars ?? {}, (stars, than) => stars > than),
  };
}

interface Played extends Moment {
  readonly day: number;
}

/** A journey east can skip a date. It breaks no streak, if by the clock that was left behind none was missed. */
function follows(later: Played, earlier: Played): boolean {
  return Math.min(later.day, dayAt({ at: later.at, offset: earlier.offset })) <= earlier.day + 1;
}

/** In days. The current one lasts until a whole day has gone by unplayed. */
export function streaksOf({ days }: Progress, now: Moment): { current: number; longest: number } {
  const played = Object.entries(days)
    .map(([day, moment]): Played => ({ ...moment, day: Number(day) }))
    .sort((one, other) => one.day - other.day);
  let [run, longest] = [0, 0];
  played.forEach((one, index) => {
    const before = played[index - 1];
    run = before && follows(one, before) ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  const last = played.at(-1);
  return { current: last && follows({ ...now, day: dayAt(now) }, last) ? run : 0, longest };
}

/** The first level that has no star; one past the last, if all have. */
export function nextLevel({ stars }: Progress): number {
  let level = 1;
  while (stars[level]) level++;
  return level;
}

export function starCount({ stars }: Progress): number {
  return Object.values(stars).reduce((sum, own) => sum + own, 0);
}
