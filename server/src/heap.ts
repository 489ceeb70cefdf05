import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 grows its young generation to 32 MB and lets the old one quadruple between collections, which is
 * more than all the rooms of a busy server need. These two flags are read at each collection, so they work on a
 * process that is already running.
 */
const LIMITS = '--semi-space-growth-factor=1 --heap-growing-percent=30';

export function keepHeapSmall(): void {
  // A young generation this small is collected in less time than it takes to wake other threads, and only when full.
  setFlagsFromString(`${LIMITS} --no-parallel-scavenge --no-minor-gc-task`);
  // V8 resets the growth factor whenever it makes another heap.
  process.on('worker', (worker) => worker.once('online', () => setFlagsFromString(LIMITS)));
}
