import type { PlayerSummary } from '../../activities/summary';
import { itemAt } from '../../core/lists';
import { currentRun, HALL, liveTablesOfRun, type Class, type ClassTable } from './state';
import { summaryOf } from './views/summaries';
import type { RoundClock } from './views/view';

export function currentTables(room: Class): ClassTable[] {
  return liveTablesOfRun(room, currentRun(room.classroom));
}

/** Without those who have moved on to another group's table, so that nobody is counted twice. */
export function playersStillAt({ members }: Class, { id, round }: ClassTable): PlayerSummary[] {
  return summaryOf(round).players.filter(({ member }) => [id, HALL].includes(itemAt(members, member).table));
}

export function clockOf(room: Class): RoundClock {
  // The first to have begun keeps the class's time. A latecomer's table runs on after it.
  const first = currentTables(room).find(({ round }) => !summaryOf(round).isOver);
  const endsAt = first ? summaryOf(first.round).endsAt : null;
  return {
    endsAt: first && endsAt !== null ? endsAt + first.clockOffset : null,
    pausedAt: first?.pausedAt ?? null,
  };
}
