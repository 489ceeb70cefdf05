import { summaryOf } from './results';
import { currentRun, liveTablesOfRun, type Class, type ClassTable } from './state';
import type { RoundClock } from './view';

export function currentTables(room: Class): [number, ClassTable][] {
  return liveTablesOfRun(room, currentRun(room.classroom));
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
