import type { Job, MemberId, Notice } from '../activities/activity';
import type { ActivityName } from '../activities/catalog';
import { rulesOf } from '../activities/rules';
import { itemAt } from '../core/lists';
import { awaitHost, stopAwaitingHosts } from './absent-host';
import { contextAt, type Moment } from './context';
import { Decisions } from './decisions';
import { evolveRoom, type RoomEvent } from './events';
import { cupDeadline, meetCupDeadline, TABLE, welcomeToCup } from './party/cup';
import { findTable, tableAt, type Role, type Room, type Table, type TableId } from './state';

/** What the activity at a table makes of a notice. */
export function notify(room: Room, table: TableId, notice: Notice, moment: Moment): RoomEvent[] {
  const round = findTable(room, table)?.round;
  if (!round) return [];
  return rulesOf(round.activity)
    .react(round.state, notice, contextAt(room, table, moment))
    .map((event) => ({ type: 'played', table, round: round.number, event }));
}

/** A member's coming or going, with what their table makes of it. */
export function attendance(
  room: Room,
  event: Extract<RoomEvent, { type: 'arrived' | 'left' | 'removed' }>,
  moment: Moment,
): RoomEvent[] {
  const member = itemAt(room.members, event.member);
  const wait = event.type === 'left' ? awaitHost(room, member, moment.now) : [];
  const after = evolveRoom(room, event);
  const cup = new Decisions(after, moment);
  if (event.type === 'arrived') welcomeToCup(cup, member.id);
  return [event, ...wait, ...notify(after, member.table, event, moment), ...cup.events];
}

/** To an activity, becoming a spectator is leaving, and becoming a player again is arriving. */
export function changeOfRole(room: Room, member: MemberId, role: Role, moment: Moment): RoomEvent[] {
  const event: RoomEvent = { type: 'role-set', member, role };
  const before = itemAt(room.members, member);
  const watches = role === 'spectator';
  if (!before.present || watches === (before.role === 'spectator')) return [event];
  const notice: Notice = watches ? { type: 'left', member, toWatch: true } : { type: 'arrived', member };
  return [event, ...notify(evolveRoom(room, event), before.table, notice, moment)];
}

export function wake(room: Room, downtime: number, moment: Moment): RoomEvent[] {
  const event: RoomEvent = { type: 'woke', downtime };
  const woken = evolveRoom(room, event);
  // After a restart the players may well be back before their host.
  const waits = room.members.flatMap((member) => awaitHost(room, member, moment.now));
  return [event, ...waits, ...woken.tables.flatMap(({ id }) => notify(woken, id, { type: 'woke' }, moment))];
}

export interface Deadline {
  /** Null for the room's own: the end of the wait for a host, or of a phase of its cup. */
  readonly table: TableId | null;
  readonly isCup?: true;
  /** On the wall clock. */
  readonly at: number;
}

/** The earliest first. */
export function deadlinesOf(room: Room): Deadline[] {
  const tables = room.tables.flatMap((table) => {
    const at = deadlineAt(table);
    return at === null ? [] : { table: table.id, at };
  });
  const own = ownDeadlines(room);
  // A game that ends just as its cup's time for it does is ended by its own rules.
  return [...own.filter(({ isCup }) => !isCup), ...tables, ...own.filter(({ isCup }) => isCup)].sort(
    (one, other) => one.at - other.at,
  );
}

/** On the wall clock. */
export function deadlineAt({ round, clockOffset, pausedAt }: Table): number | null {
  const deadline = pausedAt === null ? (rulesOf(round.activity).deadline?.(round.state) ?? null) : null;
  return deadline === null ? null : deadline + clockOffset;
}

/** Those of no table. */
export function ownDeadlines(room: Room): Deadline[] {
  const deadlines: Deadline[] = [];
  for (const { awaitedUntil: at } of room.classroom ? [] : room.members)
    if (at !== null) deadlines.push({ table: null, at });
  const cupAt = cupDeadline(room);
  if (cupAt !== null)
    deadlines.push({ table: null, isCup: true, at: cupAt + tableAt(room, TABLE).clockOffset });
  return deadlines;
}

export function meetDeadline(room: Room, { table, isCup }: Deadline, moment: Moment): RoomEvent[] {
  if (isCup) {
    const steps = new Decisions(room, moment);
    meetCupDeadline(steps);
    return steps.events;
  }
  return table === null
    ? stopAwaitingHosts(room, moment.now)
    : notify(room, table, { type: 'deadline' }, moment);
}

export interface RoomJob extends Job {
  /** Unique in the room. */
  readonly key: string;
  readonly table: TableId;
  readonly activity: ActivityName;
}

export function jobsAt({ id: table, round: { activity, number, state } }: Table): RoomJob[] {
  const jobs = rulesOf(activity).jobs?.(state) ?? [];
  return jobs.map((job) => ({ ...job, key: `${table}:${number}:${job.id}`, table, activity }));
}
