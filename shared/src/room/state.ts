import type { MemberId, Viewer } from '../activities/activity';
import type { ActivityName } from '../activities/catalog';
import { itemAt } from '../core/lists';
import type { Assignment, Classroom } from './class/state';
import { isUnderWay, NEW_PARTY, type Party } from './party/state';
import type { Profile } from './profile';

export type Role = 'host' | 'player' | 'spectator';
export type TableId = number;

/** Whoever made the room. They can't be removed or stop being a host, so their link always restores control. */
export const FOUNDER: MemberId = 0;
export const MAX_MEMBERS = 500;

export interface Member extends Profile {
  readonly id: MemberId;
  readonly role: Role;
  readonly table: TableId;
  /** The hash of the secret that proves this seat. */
  readonly seatHash: string;
  readonly present: boolean;
  /** A removed member stays on record, as the author of their words and so that their seat stays shut. */
  readonly removed: boolean;
  /** Set on the removed record that keeps the old secret of a seat which has moved to another device. */
  readonly wasMoved?: true;
  /** Set on the founder of a room that was made with no password. Nobody else is ever let in. */
  readonly isAlone?: true;
  /** For a host who has dropped: until when, on the wall clock, nobody stands in for them. */
  readonly awaitedUntil: number | null;
}

/** One run of an activity at a table. */
export interface Round {
  /** Unique at its table. Commands name it, so that a late one can't land in the next round. */
  readonly number: number;
  readonly activity: ActivityName;
  readonly state: unknown;
  /** A cup chose its settings, so they don't carry over to a round that someone starts. */
  readonly isOfCup?: true;
}

export interface Table {
  readonly id: TableId;
  readonly round: Round;
  /** The last round of each other activity. */
  readonly shelf: readonly Round[];
  /** How far the table's clock is behind the wall clock, in milliseconds. */
  readonly clockOffset: number;
  /** When, on the wall clock, the table's clock was stopped; null while it runs. */
  readonly pausedAt: number | null;
  /** Null among friends, and in a class's hall. */
  readonly assignment: Assignment | null;
}

export interface Room {
  readonly code: string;
  readonly locked: boolean;
  /** By id. */
  readonly members: readonly Member[];
  /** Those in use, in the order of their ids. A room of friends has one, and a class closes each when it is done with. */
  readonly tables: readonly Table[];
  /** How many there have ever been, which is the next one's id. */
  readonly tablesOpened: number;
  /** Null among friends. */
  readonly classroom: Classroom | null;
  /** A class has no use for it. */
  readonly party: Party;
  /** The commit that sets this erases the room. */
  readonly deleted: boolean;
}

export const UNOPENED_ROOM: Room = {
  code: '',
  locked: false,
  members: [],
  tables: [],
  tablesOpened: 0,
  classroom: null,
  party: NEW_PARTY,
  deleted: false,
};

/** -1 for a table that has been closed. */
function indexOfTable({ tables }: Room, id: TableId): number {
  let [low, high] = [0, Math.min(id, tables.length - 1)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (itemAt(tables, middle).id < id) low = middle + 1;
    else high = middle;
  }
  return tables[low]?.id === id ? low : -1;
}

export function findTable(room: Room, id: TableId): Table | undefined {
  return room.tables[indexOfTable(room, id)];
}

export function tableAt(room: Room, id: TableId): Table {
  return itemAt(room.tables, indexOfTable(room, id));
}

// This runs at every move, so it copies field by field: spreading a copy of a copy is slow.
export function withTable(room: Room, id: TableId, change: (table: Table) => Table): Room {
  const { code, locked, members, tablesOpened, classroom, party, deleted } = room;
  const index = indexOfTable(room, id);
  const tables = room.tables.with(index, change(itemAt(room.tables, index)));
  return { code, locked, members, tables, tablesOpened, classroom, party, deleted };
}

export function tableOf(room: Room, member: MemberId): Table {
  return tableAt(room, itemAt(room.members, member).table);
}

export function roundsOf(table: Table): Round[] {
  return [table.round, ...table.shelf];
}

export function viewerOf(room: Room, id: MemberId): Viewer {
  // A class's rounds are started by its lesson, and not from inside an activity.
  if (room.classroom) return { id, directs: false };
  const { role } = itemAt(room.members, id);
  // A cup needs nobody to stand in for its host.
  const isInHand = room.members.some(isHosting) || isUnderWay(room.party.cup);
  return { id, directs: role === 'host' || (role === 'player' && !isInHand) };
}

function isHosting({ role, present, removed, awaitedUntil }: Member): boolean {
  return role === 'host' && !removed && (present || awaitedUntil !== null);
}

export function playersAt(room: Room, table: TableId): MemberId[] {
  const plays = (role: Role): boolean => role === 'player' || (role === 'host' && !room.classroom);
  return room.members
    .filter((member) => member.table === table && member.present && plays(member.role))
    .map((member) => member.id);
}
