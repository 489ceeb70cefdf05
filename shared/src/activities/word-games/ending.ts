import { isBot } from '../bots';
import { AWAY_PATIENCE_MS, FINALE_MS } from '../waits';
import { deadlineOf } from './players';
import type { Entrant, WordRound } from './types';

/**
 * Short of a host's command, a round ends only here: when time is up, or nothing is left to wait for.
 * `sharedDoneAt` is for a list that the players share, and is left out where each has a copy.
 */
export function endOfRound({ phase, course, players }: WordRound, sharedDoneAt?: number): number {
  if (phase !== 'playing' || !course) return Infinity;
  // Nobody waits for a bot.
  const people = players.filter(({ member }) => !isBot(member));
  const stillPlaying = people.filter(({ withdrawn, finishedAt }) => !withdrawn && finishedAt === null);
  const timeUp = Math.max(...[course, ...stillPlaying].map((one) => deadlineOf(course, one) ?? Infinity));
  return Math.min(timeUp, sharedDoneAt ?? copiesDoneAt(people, stillPlaying));
}

/** The first of some times, as a deadline. */
export function soonest(...times: number[]): number | null {
  const first = Math.min(...times);
  return first === Infinity ? null : first;
}

function copiesDoneAt(players: readonly Entrant[], stillPlaying: readonly Entrant[]): number {
  const finishes = players.flatMap(({ finishedAt }) => (finishedAt === null ? [] : finishedAt + FINALE_MS));
  // Patience only runs out for someone who is here and waiting, so a round never ends for want of everyone.
  const isAnyoneWaiting = players.some(
    ({ finishedAt, awaySince }) => finishedAt !== null && awaySince === null,
  );
  if (finishes.length === 0 || (stillPlaying.length > 0 && !isAnyoneWaiting)) return Infinity;
  return Math.max(
    ...finishes,
    ...stillPlaying.map(({ awaySince }) => (awaySince ?? Infinity) + AWAY_PATIENCE_MS),
  );
}
