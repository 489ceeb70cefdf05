import type { MemberId } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import { itemAt } from '../core/lists';
import { remembered } from '../core/remember';
import { parseWith } from '../core/schema';
import { rudeTextIn } from './class/pupils/pupils';
import { nameOnRoll } from './class/sitting/roll';
import type { Roll } from './class/sitting/state';
import { HALL, isClass } from './class/state';
import { classPart, classSeatPart } from './class/views/viewing';
import { tableAt, viewerOf, type Member, type Room, type Table, type TableId } from './state';
import type { MemberView, View } from './view';

// Each part is built field by field, so that a new secret in the state stays there by default.

/** `names` are a sitting's, which are shown and never stored. */
export function roomPart(room: Room, names: Roll['names'] = NO_NAMES): View['room'] {
  const { code, locked, members } = room;
  const { cup, bots, gamesWon, cupsWon, reactions } = room.party;
  return {
    party: { cup, bots, gamesWon, cupsWon, reactions },
    classroom: isClass(room) ? classPart(room) : null,
    code,
    locked,
    members: members.map((member) => memberView(member, names)),
  };
}

const NO_NAMES: Roll['names'] = {};

const memberView = remembered((member: Member, names: Roll['names']): MemberView => {
  const { id, trait, animal, colour, role, present, removed } = member;
  return { id, name: nameOnRoll(member, names), trait, animal, colour, role, present, removed };
});

/** The table that a member sees: their own, unless a pause has hidden it. */
export function shownTable(room: Room, id: MemberId): TableId {
  const { role, table } = itemAt(room.members, id);
  return role === 'player' && room.classroom?.phase === 'paused' ? HALL : table;
}

/** Whether a member's view follows every table, as a teacher's and a projector's do. */
export function oversees(room: Room, id: MemberId): boolean {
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
