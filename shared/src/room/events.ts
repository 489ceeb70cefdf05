import type { MemberId } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import { itemAt, updateAt } from '../core/lists';
import { evolveClass, type ClassEvent } from './class/events';
import { evolveParty, type PartyEvent } from './party/state';
import type { Profile } from './profile';
import {
  roundsOf,
  withTable,
  type Member,
  type Role,
  type Room,
  type Round,
  type Table,
  type TableId,
} from './state';

export type RoomEvent =
  | ClassEvent
  | PartyEvent
  | { readonly type: 'opened'; readonly code: string; readonly round: Round }
  | { readonly type: 'joined'; readonly member: Member }
  | { readonly type: 'arrived' | 'left' | 'removed'; readonly member: MemberId }
  | { readonly type: 'host-awaited'; readonly member: MemberId; readonly until: number | null }
  | { readonly type: 'profile-set'; readonly member: MemberId; readonly profile: Partial<Profile> }
  | { readonly type: 'role-set'; readonly member: MemberId; readonly role: Role }
  | { readonly type: 'lock-set'; readonly locked: boolean }
  | { readonly type: 'deleted' }
  /** The room was loaded after being out of memory, or its server down, for this many milliseconds. */
  | { readonly type: 'woke'; readonly downtime: number }
  | { readonly type: 'round-started'; readonly table: TableId; readonly round: Round }
  | { readonly type: 'round-resumed'; readonly table: TableId; readonly round: number }
  | { readonly type: 'played'; readonly table: TableId; readonly round: number; readonly event: unknown };

export function evolveRoom(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case 'opened':
      return {
        ...room,
        code: event.code,
        tablesOpened: 1,
        tables: [{ id: 0, round: event.round, shelf: [], clockOffset: 0, pausedAt: null, assignment: null }],
      };
    case 'joined':
      return { ...room, members: [...room.members, event.member] };
    case 'arrived':
    case 'left':
      return withMember(room, event.member, { present: event.type === 'arrived' });
    case 'removed':
      return withMember(room, event.member, { present: false, removed: true });
    case 'host-awaited':
      return withMember(room, event.member, { awaitedUntil: event.until });
    case 'profile-set':
      return withMember(room, event.member, event.profile);
    case 'role-set':
      return withMember(room, event.member, { role: event.role });
    case 'lock-set':
      return { ...room, locked: event.locked };
    case 'deleted':
      return { ...room, deleted: true };
    case 'woke':
      return {
        ...room,
        members: room.members.map((member) => ({ ...member, present: false })),
        tables: room.tables.map((table) =>
          table.pausedAt === null ? { ...table, clockOffset: table.clockOffset + event.downtime } : table,
        ),
      };
    case 'round-started':
      return withTable(room, event.table, (table) => turnedTo(table, event.round));
    case 'round-resumed':
      return withTable(room, event.table, (table) => turnedTo(table, roundNumbered(table, event.round)));
    case 'played':
      return withTable(room, event.table, (table) => afterPlay(table, event.round, event.event));
    case 'party-changed':
    case 'reacted':
      return { ...room, party: evolveParty(room.party, event) };
    default:
      return evolveClass(room, event);
  }
}

function withMember(room: Room, id: MemberId, changes: Partial<Member>): Room {
  return { ...room, members: updateAt(room.members, id, changes) };
}

function roundNumbered(table: Table, number: number): Round {
  const rounds = roundsOf(table);
  return itemAt(
    rounds,
    rounds.findIndex((round) => round.number === number),
  );
}

function turnedTo(table: Table, round: Round): Table {
  return { ...table, round, shelf: roundsOf(table).filter((other) => other.activity !== round.activity) };
}

function afterPlay(table: Table, number: number, event: unknown): Table {
  const evolved = (round: Round): Round => {
    if (round.number !== number) return round;
    return { ...round, state: rulesOf(round.activity).evolve(round.state, event) };
  };
  const { id, round, shelf, clockOffset, pausedAt, assignment } = table;
  if (number !== round.number) return { ...table, shelf: shelf.map(evolved) };
  return { id, round: evolved(round), shelf, clockOffset, pausedAt, assignment };
}
