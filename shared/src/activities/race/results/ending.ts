import { followedBy } from '../evolve';
import type { Racing } from '../modes/mode';
import { modeOf } from '../modes/mode-of';
import { standingsOf } from './ranking';
import { showsRivals } from '../settings';
import type { RaceEvent, RaceState, RoundRecord, Tally } from '../types';

/** Ends the race as it stands. */
export function end(race: Racing, now: number): RaceEvent[] {
  const finale = (modeOf(race.settings).finale?.(race) ?? []) as RaceEvent[];
  return followedBy(race, finale, (after) => [{ type: 'ended', record: recordOf(after as Racing, now) }]);
}

/** Some events, and then the end of the race if they have decided it. */
export function endingIfDone(race: Racing, events: RaceEvent[], now: number): RaceEvent[] {
  const goal = modeOf(race.settings).goal?.(race.course) ?? null;
  // Whoever has just stepped is still racing, which spares most moves a look ahead.
  if (goal === null && events.at(-1)?.type === 'stepped') return events;
  return followedBy(race, events, (after) => {
    const isWon = goal !== null && after.racers.some(({ score }) => score >= goal);
    return isWon || after.racers.every((racer) => racer.isFinished) ? end(after as Racing, now) : [];
  });
}

export function talliesOf({ settings, racers }: RaceState): Tally[] {
  return racers.map(({ member, score, route, part }) => {
    const tieBreak = modeOf(settings).tieBreak?.(part, score);
    return { member, score, moves: route.length, ...(tieBreak !== undefined && { tieBreak }) };
  });
}

function recordOf(race: Racing, now: number): RoundRecord {
  const { settings, course, racers, records, seriesRound } = race;
  const mode = modeOf(settings);
  const last = records.at(-1);
  const standings = standingsOf(talliesOf(race), mode.compare);
  const record: RoundRecord = {
    number: (last?.number ?? 0) + 1,
    mode: settings.mode,
    bots: settings.bots,
    isOpen: showsRivals(settings, mode.traits),
    course,
    endedAt: now,
    entrants: racers.length,
    runs: racers.map(({ member, start, score, route }) => ({
      member,
      start,
      score,
      route,
      stepTimes: [],
      itemTimes: [],
    })),
    sightings: [],
    standings,
    totals: standingsOf([...(seriesRound > 0 && last ? last.totals : []), ...standings], mode.compare),
    review: null,
  };
  return mode.record?.(race, record) ?? record;
}
