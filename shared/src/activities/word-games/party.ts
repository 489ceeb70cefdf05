import type { GameResult } from '../party-rules';
import type { PuzzleRound } from './finding';

export const RESULTS_MS = 4000;

export function resultOf({
  phase,
  settings,
  standings,
  players,
  course,
}: PuzzleRound): GameResult<never> | null {
  if (phase !== 'over' || !course) return null;
  const first = Math.min(...players.flatMap(({ finds }) => finds.map(({ at }) => at)));
  return {
    places:
      settings.mode === 'together' || !settings.liveStandings
        ? []
        : standings.map(({ member, place, found }) => ({ member, place, score: found })),
    feats: [
      ...players.map(({ member, finds }) => ({
        award: 'longest',
        member,
        count: Math.max(0, ...finds.map(({ line, isGiven }) => (isGiven ? 0 : line.length))),
      })),
      ...players
        .filter(({ finds }) => finds[0]?.at === first)
        .map(({ member }) => ({
          award: 'quickest',
          member,
          count: Math.max(1, Math.round((first - course.startsAt) / 1000)),
        })),
    ],
    endingMs: RESULTS_MS,
    next: null,
  };
}
