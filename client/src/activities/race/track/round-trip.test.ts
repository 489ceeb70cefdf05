import { expect, it } from 'vitest';
import { RoundTrip } from './round-trip';

it('times overlapping steps, goes by the quickest, and makes up for no more than 300 ms', () => {
  const trip = new RoundTrip();
  trip.noteSent(0);
  trip.noteSent(900);
  trip.notePending(3, 950);
  expect(trip.milliseconds).toBe(0);
  trip.notePending(1, 1000);
  expect(trip.milliseconds).toBe(300);
  trip.notePending(0, 1060);
  expect(trip.milliseconds).toBe(160);
});
