import type { MemberId } from '../../activities/activity';
import { itemAt, updateAt } from '../../core/lists';
import { unknownEvent } from '../../core/unknown-event';
import { tableAt, withTable, type Room, type Table, type TableId } from '../state';
import {
  groupPlayedFor,
  HALL,
  isClass,
  type Class,
  type Classroom,
  type ClassTable,
  type HeldEdit,
  type LessonRun,
  type TableResult,
} from './state';

export type ClassEvent =
  | { readonly type: 'class-opened'; readonly classroom: Classroom }
  | { readonly type: 'class-set'; readonly changes: Partial<Omit<Classroom, 'runs' | 'held' | 'askedNames'>> }
  | { readonly type: 'run-began'; readonly run: LessonRun }
  | { readonly type: 'run-counted'; readonly run: number; readonly counts: boolean }
  | { readonly type: 'table-opened'; readonly table: ClassTable }
  | { readonly type: 'result-recorded'; readonly table: TableId; readonly result: TableResult }
  | { readonly type: 'tables-closed'; readonly tables: readonly TableId[] }
  | { readonly type: 'sent-to-table'; readonly members: readonly MemberId[]; readonly table: TableId }
  | { readonly type: 'grouped'; readonly member: MemberId; readonly group: number }
  | { readonly type: 'clocks-stopped'; readonly tables: readonly TableId[]; readonly at: number }
  | { readonly type: 'clocks-started'; readonly at: number }
  | { readonly type: 'hold-back-set'; readonly table: TableId; readonly heldBack: boolean }
  /** A null name takes the request away. */
  | { readonly type: 'name-asked'; readonly member: MemberId; readonly name: string | null }
  | { readonly type: 'name-refused'; readonly member: MemberId; readonly name: string }
  /** These seats were never used. Their devices may take new ones. */
  | { readonly type: 'seats-cleared'; readonly members: readonly MemberId[] }
  | { readonly type: 'edit-held'; readonly edit: HeldEdit }
  | { readonly type: 'edit-judged'; readonly id: number }
  /** `member` takes over the secret of `newcomer`, who is gone. */
  | { readonly type: 'seat-moved'; readonly member: MemberId; readonly newcomer: MemberId }
  | { readonly type: 'code-set'; readonly code: string };

const PERSONAL = ['arrived', 'left', 'profile-set', 'name-asked', 'name-refused'] as const;

/** Whether an event is about one member alone. In a class it then changes no table, and no other pupil's seat. */
export function isPersonal<Event extends { readonly type: string }>(
  event: Event,
): event is Event & { readonly type: (typeof PERSONAL)[number]; readonly member: MemberId } {
  return PERSONAL.some((type) => type === event.type);
}

export function evolveClass(room: Room, event: ClassEvent): Room {
  if (event.type === 'class-opened') return { ...room, classroom: event.classroom };
  if (!isClass(room)) throw unknownEvent(event);
  const { classroom, members, tables } = room;
  const changed = (changes: Partial<Classroom>): Room => ({
    ...room,
    classroom: { ...classroom, ...changes },
  });

  switch (event.type) {
    case 'class-set':
      return withChanges(room, event.changes);
    case 'run-began':
      return changed({ runs: [...classroom.runs, event.run] });
    case 'run-counted': {
      const round = { ...itemAt(classroom.runs, event.run).round, isForFun: !event.counts };
      return changed({ runs: updateAt(classroom.runs, event.run, { round }) });
    }
    case 'table-opened':
      return sentToTable(
        { ...room, tables: [...tables, event.table], tablesOpened: event.table.id + 1 },
        event.table.assignment.roster,
        event.table.id,
      );
    case 'result-recorded': {
      const { run } = (tableAt(room, event.table) as ClassTable).assignment;
      const results = [...itemAt(classroom.runs, run).results, event.result];
      return withAssignment(changed({ runs: updateAt(classroom.runs, run, { results }) }), event.table, {
        isRecorded: true,
      });
    }
    case 'tables-closed': {
      const closed = new Set(event.tables);
      return {
        ...room,
        tables: tables.filter(({ id }) => !closed.has(id)),
        members: members.map((member) => (closed.has(member.table) ? { ...member, table: HALL } : member)),
      };
    }
    case 'sent-to-table':
      return sentToTable(room, event.members, event.table);
    case 'grouped': {
      const { member, group } = event;
      const groups = classroom.groups.map((one) =>
        one.includes(member) ? one.filter((other) => other !== member) : one,
      );
      groups[group] = [...(groups[group] ?? []), member];
      return withChanges(room, { groups }, [member]);
    }
    case 'clocks-stopped':
      return {
        ...room,
        tables: tables.map((table) =>
          event.tables.includes(table.id) ? { ...table, pausedAt: event.at } : table,
        ),
      };
    case 'clocks-started':
      return { ...room, tables: tables.map((table) => restarted(table, event.at)) };
    case 'hold-back-set':
      return withAssignment(room, event.table, { isHeldBack: event.heldBack });
    case 'name-asked': {
      const { member, name } = event;
      const others = classroom.askedNames.filter((asked) => asked.member !== member);
      return changed({
        askedNames: name === null ? others : [...others, { member, name }],
        refusedNames: classroom.refusedNames.filter((refused) => refused.member !== member),
      });
    }
    case 'name-refused': {
      const { member, name } = event;
      return changed({ refusedNames: [...classroom.refusedNames, { member, name }] });
    }
    case 'seats-cleared': {
      const cleared = new Set(event.members);
      return {
        ...room,
        members: members.map((member) =>
          cleared.has(member.id) ? { ...member, removed: true, seatHash: '' } : member,
        ),
      };
    }
    case 'edit-held':
      return changed({ held: [...classroom.held, event.edit], lastHeldId: event.edit.id });
    case 'edit-judged':
      return changed({ held: classroom.held.filter(({ id }) => id !== event.id) });
    case 'seat-moved': {
      const [old, fresh] = [itemAt(members, event.member), itemAt(members, event.newcomer)];
      const swapped = updateAt(members, old.id, { seatHash: fresh.seatHash });
      return { ...room, members: updateAt(swapped, fresh.id, { seatHash: old.seatHash, wasMoved: true }) };
    }
    case 'code-set':
      return { ...room, code: event.code };
    default:
      throw unknownEvent(event);
  }
}

/** An edit or a shuffle must not rewrite the past, so the runs and tables first note what was true of them. */
function withChanges(room: Class, changes: Partial<Classroom>, moved?: readonly MemberId[]): Room {
  const { classroom } = room;
  const runs = changes.lesson
    ? classroom.runs.map((run) => ({ lesson: classroom.lesson, ...run }))
    : classroom.runs;
  const tables = changes.groups
    ? room.tables.map((table) => withGroupsNoted(classroom, table, moved))
    : room.tables;
  return { ...room, tables, classroom: { ...classroom, runs, ...changes } };
}

function withGroupsNoted(classroom: Classroom, table: Table, moved?: readonly MemberId[]): Table {
  const { assignment } = table;
  const members = assignment?.roster.filter((member) => moved?.includes(member) ?? true) ?? [];
  if (!assignment || members.length === 0) return table;
  const noted = members.map((member) => [member, groupPlayedFor(classroom, assignment, member)] as const);
  return {
    ...table,
    assignment: { ...assignment, playsFor: { ...assignment.playsFor, ...Object.fromEntries(noted) } },
  };
}

function sentToTable(room: Room, ids: readonly MemberId[], table: TableId): Room {
  const moved = new Set(ids);
  const members = room.members.map((member) => (moved.has(member.id) ? { ...member, table } : member));
  const { assignment } = tableAt(room, table);
  const joining = ids.filter((id) => members[id]?.role === 'player' && !assignment?.roster.includes(id));
  if (!assignment || joining.length === 0) return { ...room, members };
  return withAssignment({ ...room, members }, table, { roster: [...assignment.roster, ...joining] });
}

function withAssignment(room: Room, id: TableId, changes: Partial<ClassTable['assignment']>): Room {
  return withTable(room, id, (table) => ({
    ...table,
    assignment: table.assignment && { ...table.assignment, ...changes },
  }));
}

function restarted(table: Table, at: number): Table {
  if (table.pausedAt === null) return table;
  return { ...table, pausedAt: null, clockOffset: table.clockOffset + at - table.pausedAt };
}
