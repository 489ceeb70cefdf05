import { expect, it } from 'vitest';
import { isOnTime, mergeProgress, NO_PROGRESS, streaksOf } from './progress';
import { dayAt, type Moment } from './puzzles';

/** A time as a clock shows it, with that clock's offset. */
function at(time: string): Moment {
  return { at: Date.parse(`2027-01-${time}`), offset: -60 * Number(time.slice(-6, -3)) };
}

const played = (...times: string[]) => ({
  ...NO_PROGRESS,
  days: Object.fromEntries(times.map((time) => [dayAt(at(time)), at(time)])),
});

it.each([
  ['across midnight', ['04T23:58+01:00', '05T00:02+01:00'], '05T00:03+01:00', 2],
  ['until the next day is over', ['04T09:00+01:00'], '05T23:59+01:00', 1],
  ['no longer', ['04T23:59+01:00'], '06T00:01+01:00', 0],
  ['from after a missed day', ['01T12:00+00:00', '02T23:59+00:00', '04T00:01+00:00'], '04T09:00+00:00', 1],
  ['over a date that a flight skips', ['04T20:00-08:00', '06T09:00+11:00'], '06T10:00+11:00', 2],
  ['on a date that a flight brings back', ['05T09:00+11:00', '06T08:00+11:00'], '05T15:00-08:00', 2],
])('a streak runs %s', (_, times, now, days) => {
  expect(streaksOf(played(...times), at(now)).current).toBe(days);
});

it('counts a puzzle that is finished just after its midnight, and no earlier day', () => {
  const day = dayAt(at('04T12:00+01:00'));
  expect(['05T00:10+01:00', '05T08:00+01:00'].map((time) => isOnTime(day, at(time)))).toEqual([true, false]);
});

it('merges two devices to the better of each, in either order', () => {
  const best = (score: number, seconds: number) => ({ score, outOf: 8, seconds });
  const one = {
    ...played('04T09:00+00:00'),
    bests: { a: best(8, 90), b: best(7, 10) },
    stars: { 1: 3, 2: 1 },
  };
  const other = {
    ...played('05T09:00+00:00'),
    bests: { a: best(8, 60), b: best(8, 99) },
    stars: { 2: 2, 3: 1 },
  };
  const both = {
    ...played('04T09:00+00:00', '05T09:00+00:00'),
    bests: other.bests,
    stars: { 1: 3, 2: 2, 3: 1 },
  };
  expect([mergeProgress(one, other), mergeProgress(other, one)]).toEqual([both, both]);
});
