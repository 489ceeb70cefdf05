import type { AddressedCue, MemberId } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import { isPersonal } from './class/events';
import type { RoomEvent } from './events';
import { findTable, type Room, type TableId } from './state';

/** What a run of events means for those watching. */
export interface News {
  /** Rounds or seats have changed, so any part of any view may have. */
  everything: boolean;
  /** Those in a class who have come, gone, or changed their look. That changes no other pupil's seat view. */
  readonly people: Set<MemberId>;
  readonly tables: Map<TableId, TableNews>;
}

export interface TableNews {
  /** Whose seat views may have changed. */
  readonly touched: Set<MemberId | 'table'>;
  readonly cues: AddressedCue[];
}

/** Whose seat views may have changed, short of everyone's. A table stands for all who are shown it. */
export function seatsTouched({ people, tables }: News): {
  members: MemberId[];
  tables: TableId[];
  overseers: boolean;
} {
  const touched = { members: [...people], tables: [] as TableId[], overseers: people.size + tables.size > 0 };
  tables.forEach((news, table) => {
    for (const member of news.touched) {
      if (member === 'table') touched.tables.push(table);
      else touched.members.push(member);
    }
  });
  return touched;
}

/** `room` is the state after the events. */
export function newsOf(room: Room, events: readonly RoomEvent[]): News {
  const news: News = { everything: false, people: new Set(), tables: new Map() };
  for (const event of events) {
    if (event.type !== 'played') {
      if (room.classroom && isPersonal(event)) news.people.add(event.member);
      else news.everything = true;
      continue;
    }
    const round = findTable(room, event.table)?.round;
    if (round?.number !== event.round) continue;
    const rules = rulesOf(round.activity);
    let table = news.tables.get(event.table);
    if (!table) news.tables.set(event.table, (table = { touched: new Set(), cues: [] }));
    const touched = rules.touches(event.event, round.state);
    for (const member of touched === 'table' ? [touched] : touched) table.touched.add(member);
    for (const cue of rules.cues(event.event)) table.cues.push(cue);
  }
  return news;
}
