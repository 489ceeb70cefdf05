import type { Allowance } from '../word-games/allowance';

/** In Grab, a word also scores for anyone who marks it this soon after its finder, so that lag decides less. */
export const SHARE_MS = 500;

/** More than a hand can use up, but a 10×10 grid's 1,470 lines take a script 24 minutes. */
export const MISSES: Allowance = { interval: 1000, burst: 20 };
export const REACTING: Allowance = { interval: 1500, burst: 4 };
