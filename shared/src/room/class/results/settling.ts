import { itemAt } from '../../../core/lists';
import type { RoomEvent } from '../../events';
import { findTable, type TableId } from '../../state';
import { isPersonal } from '../events';
import { isGame } from '../lessons/lesson';
import { resultAt } from './results';
import { classTables, currentRun, isDeserted, isRunOf, type Class, type ClassTable } from '../state';
import { hasJobs, isGameOver, isUnfinished, summaryOf } from '../views/summaries';

/** Records the result of each game that a decision has ended, and closes each table that is no longer needed. */
export function settleTables(room: Class, decided: readonly RoomEvent[]): RoomEvent[] {
  const events: RoomEvent[] = [];
  const closing: TableId[] = [];
  for (const table of tablesAffected(room, decided)) {
    const { run, isRecorded } = table.assignment;
    // What pupils have made stays: a swap may play it, and a phone may yet bring an edit to it.
    if (!isGame(itemAt(room.classroom.runs, run).round)) continue;
    // A worker may yet find the par that the scores are measured by.
    if (hasJobs(table.round) && summaryOf(table.round).hasBegun) continue;
    const isNeeded = !isDeserted(room, table) && isGameNeeded(room, table);
    if (!isRecorded && (summaryOf(table.round).isOver || !isNeeded))
      events.push({ type: 'result-recorded', table: table.id, result: resultAt(room, table) });
    if (!isNeeded) closing.push(table.id);
  }
  return closing.length > 0 ? [...events, { type: 'tables-closed', tables: closing }] : events;
}

/** A move can only end its own table's game, so it costs the same however many tables there are. */
function tablesAffected(room: Class, decided: readonly RoomEvent[]): ClassTable[] {
  const ended: ClassTable[] = [];
  for (const event of decided) {
    if (event.type === 'played') {
      const table = findTable(room, event.table) as ClassTable;
      if (isGameOver(table.round) && table.assignment && !ended.includes(table)) ended.push(table);
    } else if (!isPersonal(event)) return classTables(room);
  }
  return ended;
}

/** While the dashboard shows it, a pupil is looking at it, or it is homework to carry on with. */
function isGameNeeded({ classroom, members }: Class, { id, round, assignment }: ClassTable): boolean {
  const { run, roster } = assignment;
  if (run === currentRun(classroom)) return true;
  if (roster.some((member) => members[member]?.table === id && !members[member].removed)) return true;
  return classroom.homework !== null && isRunOf(classroom.homework, run) && isUnfinished(round);
}
