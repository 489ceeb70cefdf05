import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { StepQueue } from './step-queue';

let made: string;
let queue: StepQueue;

beforeEach(() => {
  vi.useFakeTimers();
  made = '';
  // Up is blocked, and so takes no time.
  queue = new StepQueue((move) => {
    made += move;
    return move === 'U' ? 0 : 150;
  });
});
afterEach(() => vi.useRealTimers());

it('steps at once, keeps three quicker presses in order, and drops the rest', () => {
  for (const move of ['R', 'U', 'D', 'L', 'R'] as const) queue.add(move);
  vi.advanceTimersByTime(149);
  expect(made).toBe('R');
  vi.advanceTimersByTime(1);
  expect(made).toBe('RUD');
  vi.runAllTimers();
  expect(made).toBe('RUDL');
});

it('makes no step after a held key is let go', () => {
  for (let held = 0; held < 390; held += 30) {
    queue.add('R', true);
    vi.advanceTimersByTime(30);
  }
  expect(made).toBe('RRR');
  vi.runAllTimers();
  expect(made).toBe('RRR');
});

it('carries nothing into the next round', () => {
  queue.add('R');
  queue.add('D');
  queue.clear();
  queue.add('L');
  vi.runAllTimers();
  expect(made).toBe('RL');
});
