import { diff, type Patch } from '@gridhall/shared/protocol/patch';
import type { Roll } from '@gridhall/shared/room/class/sitting/state';
import { findTable, tableAt, type Room, type Table, type TableId } from '@gridhall/shared/room/state';
import type { View } from '@gridhall/shared/room/view';
import { roomPart, tablePart } from '@gridhall/shared/room/viewing';

/** The list of members is apart, since some are told of only a few. */
export interface RoomPatches {
  readonly members: Patch;
  readonly rest: Patch;
}

export const NO_ROOM_PATCHES: RoomPatches = { members: [], rest: [] };

/** The parts of a view that many see, as they were last sent. */
export class SharedViews {
  room: View['room'];
  /** For the tables that someone has watched. */
  readonly #tables = new Map<TableId, { table: Table; part: View['table'] }>();

  constructor(room: Room) {
    this.room = roomPart(room);
  }

  tablePart(room: Room, id: TableId): View['table'] {
    const table = tableAt(room, id);
    const sent = this.#tables.get(id);
    if (sent?.table === table) return sent.part;
    const part = tablePart(table);
    this.#tables.set(id, { table, part });
    return part;
  }

  updateRoom(room: Room, names: Roll['names']): RoomPatches {
    const { members, ...rest } = this.room;
    this.room = roomPart(room, names);
    return {
      members: diff(members, this.room.members, ['room', 'members']),
      rest: diff(rest, { ...this.room, members: undefined }, ['room']),
    };
  }

  forgetClosedTables(room: Room): void {
    for (const id of this.#tables.keys()) if (!findTable(room, id)) this.#tables.delete(id);
  }

  /** For a table that is being watched. */
  updateTable(room: Room, id: TableId): Patch {
    const [sent, table] = [this.#tables.get(id), findTable(room, id)];
    if (!sent || !table || sent.table === table) return [];
    const before = sent.part;
    sent.table = table;
    sent.part = tablePart(table);
    return before.round === sent.part.round ? diff(before, sent.part, ['table']) : [[['table'], sent.part]];
  }
}
