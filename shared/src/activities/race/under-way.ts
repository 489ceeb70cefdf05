import type { RaceTableView } from './view-types';

/** Whether leaving the race now would lose something: a round being prepared or played, or the rest of a series. */
export function isUnderWay({ phase, seriesRound, settings }: RaceTableView): boolean {
  if (phase === 'over') return seriesRound + 1 < settings.rounds;
  return phase !== 'lobby' || seriesRound > 0;
}
