import type { AddressedCue, MemberId } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import { itemAt } from '../core/lists';
import { parseWith } from '../core/schema';
import { rudeTextIn } from './class/pupils/pupils';
import { HALL, isClass } from './class/state';
import { classPart, classSeatPart } from './class/views/viewing';
import type { RoomEvent } from './events';
import { findTable, tableAt, viewerOf, type Room, type Table, type TableId } from './state';
import type { View } from './view';

// Each part is built field by field, so that a new secret in the state stays there by default.

export function roomPart(room: Room): View['room'] {
  const { code, locked, members } = room;
  const { cup, bots, gamesWon, cupsWon, reactions } = room.party;
  return {
    party: { cup, bots, gamesWon, cupsWon, reactions },
    classroom: isClass(room) ? classPart(room) : null,
    code,
    locked,
    members: members.map(({ id, name, trait, animal, colour, role, present, removed }) => {
      return { id, name, trait, animal, colour, role, present, removed };
    }),
  };
}

/** The table that a member sees: their own, unless a pause has hidden it. */
export function shownTable(room: Room, id: MemberId): TableId {
  const { role, table } = itemAt(room.members, id);
  return role === 'player' && room.classroom?.phase === 'paused' ? HALL : table;
}

/** Whether a member's view follows every table, as a teacher's and a projector's do. */
function oversees(room: Room, id: MemberId): boolean {
  return isClass(room) && itemAt(room.members, id).role !== 'player';
}

export function tablePart({ round, clockOffset }: Table): View['table'] {
  const view = rulesOf(round.activity).tableView(round.state) as View['table']['view'];
  return { round: round.number, activity: round.activity, clockOffset, view };
}

export function seatPart(room: Room, member: MemberId): View['seat'] {
  const { round } = tableAt(room, shownTable(room, member));
  const viewer = viewerOf(room, member);
  const view = rulesOf(round.activity).seatView(round.state, viewer) as View['seat']['view'];
  return {
    member,
    directs: viewer.directs,
    view,
    classroom: isClass(room) ? classSeatPart(room, member) : null,
  };
}

/** What a run of events means for those watching. */
export interface News {
  /** Members or rounds have changed, so any part of any view may have. */
  everything: boolean;
  readonly tables: Map<TableId, TableNews>;
}

interface TableNews {
  /** Whose seat views may have changed. */
  readonly touched: Set<MemberId | 'table'>;
  readonly cues: AddressedCue[];
}

/** `room` is the state after the events. */
export function newsOf(room: Room, events: readonly RoomEvent[]): News {
  const news: News = { everything: false, tables: new Map() };
  for (const event of events) {
    if (event.type !== 'played') {
      news.everything = true;
      continue;
    }
    const round = findTable(room, event.table)?.round;
    if (round?.number !== event.round) continue;
    const rules = rulesOf(round.activity);
    const table: TableNews = news.tables.get(event.table) ?? { touched: new Set(), cues: [] };
    news.tables.set(event.table, table);
    const touched = rules.touches(event.event, round.state);
    for (const member of touched === 'table' ? [touched] : touched) table.touched.add(member);
    table.cues.push(...rules.cues(event.event));
  }
  return news;
}

/** Whether a member's own part of the view may have changed. `room` is the state after the news. */
export function touchesSeat({ everything, tables }: News, room: Room, member: MemberId): boolean {
  const touched = tables.get(shownTable(room, member))?.touched;
  return (
    everything || touched?.has('table') || touched?.has(member) || (tables.size > 0 && oversees(room, member))
  );
}

/** A member's cursor or drag, if their table may see it now; else null. */
export function shownPresence(room: Room, member: MemberId, round: number, presence: unknown): unknown {
  const table = shownTable(room, member);
  const current = tableAt(room, table).round;
  if (current.number !== round || itemAt(room.members, member).role === 'spectator') return null;
  const schema = rulesOf(current.activity).presence?.(current.state);
  const parsed = schema && parseWith(schema, presence);
  if (!parsed?.ok) return null;
  // Or a rude word would show while it is being typed, before it could be held.
  return isClass(room) && rudeTextIn(room, table, parsed.value) !== null ? null : parsed.value;
}
