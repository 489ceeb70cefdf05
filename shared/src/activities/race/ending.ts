import { itemsIn } from '../../core/pile';
import { cellsOfRoute, cellsWith } from '../../traps/board';
import { positionAfter } from '../../traps/walk';
import { followedBy } from './evolve';
import { SCRAMBLE_GOAL } from './pace';
import { standingsOf, totalsOf } from './ranking';
import { readRoute } from './route-text';
import { showsRivals } from './settings';
import type { Course, PlayedPlan, RaceEvent, Racer, RaceState, RoundRecord } from './types';

/** Ends the race as it stands. In Plan, this is when the routes are played. */
export function end(state: RaceState, course: Course, now: number): RaceEvent[] {
  const played: RaceEvent[] =
    state.settings.mode === 'plan'
      ? [{ type: 'plans-played', plans: state.racers.map((racer) => playPlan(course, racer)) }]
      : [];
  return followedBy(state, played, (after) => [{ type: 'ended', record: recordOf(after, course, now) }]);
}

/** Some events, and then the end of the race if they have decided it. */
export function endingIfDone(
  state: RaceState,
  course: Course,
  events: RaceEvent[],
  now: number,
): RaceEvent[] {
  const hasGoal = state.settings.mode === 'scramble' && course.endsAt === null;
  // Whoever has just stepped is still racing, which spares most moves a look ahead.
  if (!hasGoal && events.at(-1)?.type === 'stepped') return events;
  return followedBy(state, events, (after) => {
    const isWon = hasGoal && after.racers.some(({ score }) => score >= SCRAMBLE_GOAL);
    return isWon || after.racers.every((racer) => racer.isFinished) ? end(after, course, now) : [];
  });
}

function playPlan({ board, budget }: Course, { member, start, plan }: Racer): PlayedPlan {
  const read = readRoute(plan, board, start, budget ?? 0);
  const written = read.ok ? read.value : '';
  // As in Classic, a racer stops at the last item, whatever the plan says next.
  const cells = cellsOfRoute(board, start, written);
  const arrivals = cellsWith(board, 'item').map((item) => cells.indexOf(item));
  const route = arrivals.includes(-1) ? written : written.slice(0, Math.max(...arrivals));
  const { at, score } = positionAfter(board, start, route);
  return { member, route, at, score };
}

function recordOf(state: RaceState, course: Course, now: number): RoundRecord {
  const { settings, racers, records, sightings, seriesRound } = state;
  const { mode, bots } = settings;
  const last = records.at(-1);
  const standings = standingsOf(
    mode,
    racers.map(({ member, score, route }) => ({ member, score, moves: route.length })),
  );
  return {
    number: (last?.number ?? 0) + 1,
    mode,
    bots,
    isOpen: showsRivals(settings),
    course,
    endedAt: now,
    entrants: racers.length,
    runs: racers.map(({ member, start, score, route, stepTimes, itemTimes }) => ({
      member,
      start,
      score,
      route,
      stepTimes: itemsIn(stepTimes),
      itemTimes: itemsIn(itemTimes),
    })),
    sightings: itemsIn(sightings),
    standings,
    totals: totalsOf(mode, [...(seriesRound > 0 && last ? last.totals : []), ...standings]),
    review: null,
  };
}
