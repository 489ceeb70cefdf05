import { randomInt } from 'node:crypto';
import type { Random } from '@gridhall/shared/core/random';
import type { Clock } from '@gridhall/shared/sync/ports';

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    // A timeout of 0 would still wait a millisecond.
    if (milliseconds <= 0) {
      const immediate = setImmediate(action);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(action, milliseconds);
    return () => clearTimeout(timeout);
  },
};

const FRACTION_STEPS = 2 ** 32;

/** Unpredictable, since room codes and hidden boards are drawn from it. */
export const systemRandom: Random = {
  below: (bound) => randomInt(bound),
  fraction: () => randomInt(FRACTION_STEPS) / FRACTION_STEPS,
};
