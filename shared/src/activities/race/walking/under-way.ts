import type { RaceTableView } from '../view-types';

/** How many rounds of the series are over. */
export function roundsPlayed({ phase, seriesRound }: RaceTableView): number {
  return phase === 'over' ? seriesRound + 1 : seriesRound;
}

/** Whether leaving the race now would lose something: a round being prepared or played, or the rest of a series. */
export function isUnderWay(view: RaceTableView): boolean {
  const played = roundsPlayed(view);
  return (
    view.phase === 'preparing' || view.phase === 'racing' || (played > 0 && played < view.settings.rounds)
  );
}
