import type { PlayerSummary } from '../../activities/summary';
import { itemAt } from '../../core/lists';
import type { TableId } from '../state';
import { summaryOf } from './results';
import { currentRun, HALL, liveTablesOfRun, type Class, type ClassTable } from './state';
import type { RoundClock } from './view';

export function currentTables(room: Class): [number, ClassTable][] {
  return liveTablesOfRun(room, currentRun(room.classroom));
}

/** Without those who have moved on to another group's table, so that nobody is counted twice. */
export function playersAt({ tables, members }: Class, table: TableId): PlayerSummary[] {
  const { players } = summaryOf(itemAt(tables, table).round);
  return players.filter(({ member }) => [table, HALL].includes(itemAt(members, member).table));
}

export function clockOf(room: Class): RoundClock {
  const running = currentTables(room).flatMap(([, table]) => (summaryOf(table.round).isOver ? [] : [table]));
  // The first to have begun keeps the class's time. A latecomer's table runs on after it.
  const [first] = running;
  const endsAt = first ? summaryOf(first.round).endsAt : null;
  return {
    endsAt: first && endsAt !== null ? endsAt + first.clockOffset : null,
    pausedAt: first?.pausedAt ?? null,
  };
}
