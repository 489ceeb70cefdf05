import { expect, it } from 'vitest';
import { afterAsking, dayOf, isKnown, mergedRecall, NEVER_ASKED } from './recall';

const after = (...askings: [day: number, isRecalled: boolean][]) =>
  askings.reduce((recall, [day, isRecalled]) => afterAsking(recall, isRecalled, day), NEVER_ASKED);

it('is known once it has been recalled on two different days', () => {
  expect(isKnown(after([1, true], [1, true], [2, false]))).toBe(false);
  expect(isKnown(after([1, true], [2, false], [3, true]))).toBe(true);
  expect(isKnown(mergedRecall(after([1, true]), after([2, true])))).toBe(true);
});

it('comes back at once after a miss, and later with each day that it is right', () => {
  expect(after([1, true], [2, false]).dueDay).toBe(2);
  expect(
    [after([1, true]), after([1, true], [1, true]), after([1, true], [2, true])].map(({ dueDay }) => dueDay),
  ).toEqual([2, 2, 5]);
});

it('begins a day at the class’s own midnight', () => {
  const [evening, morning] = ['2026-03-02T23:30Z', '2026-03-03T00:30Z'].map(Date.parse) as [number, number];
  expect([dayOf(morning, 0) - dayOf(evening, 0), dayOf(morning, 360) - dayOf(evening, 360)]).toEqual([1, 0]);
});
