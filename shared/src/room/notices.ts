import type { Context, Job, MemberId, Notice } from '../activities/activity';
import type { ActivityName } from '../activities/catalog';
import { rulesOf } from '../activities/rules';
import { itemAt } from '../core/lists';
import type { Random } from '../core/random';
import { awaitHost, stopAwaitingHosts } from './absent-host';
import { evolveRoom, type RoomEvent } from './events';
import { findTable, playersAt, roundsOf, tableAt, type Role, type Room, type TableId } from './state';

/** The world outside the room at the moment of a decision. */
export interface Moment {
  /** The wall clock, in milliseconds. */
  readonly now: number;
  readonly random: Random;
}

export function contextAt(room: Room, table: TableId, { now, random }: Moment): Context {
  const own = tableAt(room, table);
  return {
    now: (own.pausedAt ?? now) - own.clockOffset,
    random,
    players: () => playersAt(room, table),
    products: () => roundsOf(own).flatMap(({ activity, state }) => rulesOf(activity).product?.(state) ?? []),
  };
}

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
  return [event, ...wait, ...notify(evolveRoom(room, event), member.table, event, moment)];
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
  /** Null for the room's own: the end of the wait for a host. */
  readonly table: TableId | null;
  /** On the wall clock. */
  readonly at: number;
}

/** The earliest first. */
export function deadlinesOf(room: Room): Deadline[] {
  const deadlines: Deadline[] = [];
  for (const { awaitedUntil: at } of room.classroom ? [] : room.members)
    if (at !== null) deadlines.push({ table: null, at });
  room.tables.forEach(({ id: table, round, clockOffset, pausedAt }) => {
    const deadline = pausedAt === null ? (rulesOf(round.activity).deadline?.(round.state) ?? null) : null;
    if (deadline !== null) deadlines.push({ table, at: deadline + clockOffset });
  });
  return deadlines.sort((one, other) => one.at - other.at);
}

export function meetDeadline(room: Room, { table }: Deadline, moment: Moment): RoomEvent[] {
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

export function jobsOwed(room: Room): RoomJob[] {
  const owed: RoomJob[] = [];
  room.tables.forEach(({ id: table, round: { activity, number, state } }) => {
    for (const job of rulesOf(activity).jobs?.(state) ?? [])
      owed.push({ ...job, key: `${table}:${number}:${job.id}`, table, activity });
  });
  return owed;
}
