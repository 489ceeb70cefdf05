import { isBot } from '../bots';
import { AWAY_PATIENCE_MS, FINALE_MS } from '../waits';
import { deadlineOf } from './players';
import type { WordRound } from './types';

/**
 * Short of a host's command, a round ends only here: when time is up, or nothing is left to wait for.
 * `sharedDoneAt` is for a list that the players share, and is left out where each has a copy.
 */
export function endOfRound({ phase, course, players }: WordRound, sharedDoneAt?: number): number {
  if (phase !== 'playing' || !course) return Infinity;
  let timeUp = deadlineOf(course, course) ?? Infinity;
  let [lastFinish, lastReturn, isAnyoneWaiting] = [-Infinity, -Infinity, false];
  for (const player of players) {
    const { member, withdrawn, finishedAt, awaySince } = player;
    // Nobody waits for a bot.
    if (isBot(member)) continue;
    if (finishedAt !== null) {
      lastFinish = Math.max(lastFinish, finishedAt + FINALE_MS);
      isAnyoneWaiting ||= awaySince === null;
    } else if (!withdrawn) {
      timeUp = Math.max(timeUp, deadlineOf(course, player) ?? Infinity);
      lastReturn = Math.max(lastReturn, (awaySince ?? Infinity) + AWAY_PATIENCE_MS);
    }
  }
  // Patience only runs out for someone who is here and waiting, so a round never ends for want of everyone.
  const mayEnd = lastFinish > -Infinity && (isAnyoneWaiting || lastReturn === -Infinity);
  return Math.min(timeUp, sharedDoneAt ?? (mayEnd ? Math.max(lastFinish, lastReturn) : Infinity));
}

/** The first of some times, as a deadline. */
export function soonest(...times: number[]): number | null {
  const first = Math.min(...times);
  return first === Infinity ? null : first;
}
