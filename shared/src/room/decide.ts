import type { MemberId } from '../activities/activity';
import { rulesOf } from '../activities/rules';
import { itemAt } from '../core/lists';
import { accept, refuse, type Refusal, type Result } from '../core/result';
import { parseWith } from '../core/schema';
import { isBeingPlayed } from './absent-host';
import type { ClassRefusal } from './class/commands';
import { teach } from './class/decide';
import { nextHomework } from './class/homework';
import { askProfile, stopPupil } from './class/pupils/pupils';
import { isClass, type Class } from './class/state';
import { roomCommandSchema, type RoomCommand, type RoomRefusal } from './commands';
import { Decisions } from './decisions';
import type { RoomEvent } from './events';
import type { Moment } from './context';
import { attendance, changeOfRole } from './notices';
import { decideParty } from './party/decide';
import { isUnderWay } from './party/state';
import { playAt } from './play';
import { startRound } from './rounds';
import {
  FOUNDER,
  roundsOf,
  tableAt,
  viewerOf,
  type Member,
  type Room,
  type Round,
  type Table,
  type TableId,
} from './state';

type Decision = Result<RoomEvent[], Refusal>;
type Command<Type extends RoomCommand['type']> = Extract<RoomCommand, { type: Type }>;

const refuseRoom = (refusal: RoomRefusal | ClassRefusal): Decision => refuse(refusal);

/** What comes of a member's command, straight off the wire. */
export function decideRoom(room: Room, sender: MemberId, input: unknown, moment: Moment): Decision {
  const parsed = parseWith(roomCommandSchema, input);
  if (!parsed.ok) return parsed;
  const command = parsed.value;
  const actor = itemAt(room.members, sender);
  if (actor.removed) return refuseRoom({ code: 'players-only' });
  // The server stores the text itself, since an event could never be erased.
  if (command.type === 'keep-text')
    return actor.role === 'spectator' ? refuseRoom({ code: 'players-only' }) : accept([]);
  const inClass = isClass(room) && decideInClass(room, actor, command, moment);
  if (inClass) return inClass;
  if (command.type === 'teach' || command.type === 'next-homework')
    return refuseRoom({ code: 'not-a-class' });
  if (command.type === 'party') {
    const steps = new Decisions(room, moment);
    const refusal = decideParty(steps, actor, command.command);
    return refusal ? refuseRoom(refusal) : accept(steps.events);
  }
  if (command.type === 'play') return play(room, actor, command, moment);
  if (command.type === 'start') return start(room, actor, command, moment);
  if (command.type === 'set-profile') {
    return accept([{ type: 'profile-set', member: actor.id, profile: command.profile }]);
  }
  // Anyone may give up their own seat, as a television does. Only a host gives it back.
  const stepsAside =
    command.type === 'set-role' && command.member === actor.id && command.role === 'spectator';
  return actor.role === 'host' || stepsAside
    ? govern(room, command, moment)
    : refuseRoom({ code: 'host-only' });
}

/** A class has its own rule for some commands. Null for the others. */
function decideInClass(room: Class, actor: Member, command: RoomCommand, moment: Moment): Decision | null {
  const steps = new Decisions(room, moment);
  const outcome = (refusal: Refusal | null): Decision => (refusal ? refuse(refusal) : accept(steps.events));
  const isHost = actor.role === 'host';
  switch (command.type) {
    case 'teach':
      return isHost ? outcome(teach(steps, actor.id, command.command)) : refuseRoom({ code: 'host-only' });
    case 'party':
      return refuseRoom({ code: 'not-in-a-class' });
    case 'delete':
    case 'remove':
      return isHost && room.classroom.sitting ? refuseRoom({ code: 'desk-decides' }) : null;
    case 'start':
    case 'set-role':
      return refuseRoom({ code: isHost ? 'not-in-a-class' : 'host-only' });
    case 'set-profile':
    case 'next-homework':
      if (isHost && command.type === 'set-profile') return null;
      if (actor.role !== 'player') return refuseRoom({ code: 'players-only' });
      return outcome(
        command.type === 'set-profile'
          ? askProfile(steps, actor.id, command.profile)
          : nextHomework(steps, actor.id),
      );
    default:
      return null;
  }
}

/** The round that a command names. An edit made offline still reaches its draft after its author has moved on. */
function roundNamed(
  room: Room,
  actor: Member,
  number: number,
): { table: TableId; round: Round; isLate: boolean } | null {
  const own = tableAt(room, actor.table);
  if (own.round.number === number) return { table: actor.table, round: own.round, isLate: false };
  const isEarlier = ({ round, assignment }: Table): boolean =>
    round.number === number && Boolean(assignment?.roster.includes(actor.id) || actor.role === 'host');
  const table = room.classroom ? room.tables.find(isEarlier) : own;
  const round = table && roundsOf(table).find((one) => one.number === number);
  return round && rulesOf(round.activity).keepsWork ? { table: table.id, round, isLate: true } : null;
}

function play(
  room: Room,
  actor: Member,
  { round: number, command }: Command<'play'>,
  moment: Moment,
): Decision {
  if (actor.role === 'spectator') return refuseRoom({ code: 'players-only' });
  const named = roundNamed(room, actor, number);
  if (!named) return refuseRoom({ code: 'round-over' });
  const { table, round, isLate } = named;
  const parsed = parseWith(rulesOf(round.activity).commands, command);
  if (!parsed.ok) return parsed;

  const isPupil = isClass(room) && actor.role === 'player';
  const stopped = isPupil ? stopPupil(new Decisions(room, moment), actor.id, table, parsed.value) : null;
  const decision = stopped ?? playAt(room, table, round, actor.id, parsed.value, moment);
  // An earlier draft may be the key to the game in play, and even a bare "no" would tell where its words lie.
  return isLate && !decision.ok ? accept([]) : decision;
}

function start(
  room: Room,
  member: Member,
  { after, activity, setup }: Command<'start'>,
  moment: Moment,
): Decision {
  const actor = viewerOf(room, member.id);
  if (!actor.directs) return refuseRoom({ code: 'host-only' });
  const table = tableAt(room, member.table);
  if (after !== table.round.number) return refuseRoom({ code: 'round-over' });
  if (member.role !== 'host' && isBeingPlayed(table.round)) return refuseRoom({ code: 'host-only' });

  const started = startRound(room, member.table, { activity, setup, actor }, moment);
  // Turning to anything else is the end of a cup.
  return started.ok && isUnderWay(room.party.cup)
    ? accept([...started.value, { type: 'party-changed', changes: { cup: null } }])
    : started;
}

function govern(
  room: Room,
  command: Command<'set-lock' | 'set-role' | 'remove' | 'delete'>,
  moment: Moment,
): Decision {
  if (room.members[FOUNDER]?.isAlone && command.type !== 'delete') return refuseRoom({ code: 'solo-room' });
  if (command.type === 'set-lock') return accept([{ type: 'lock-set', locked: command.locked }]);
  if (command.type === 'delete') return accept([{ type: 'deleted' }]);
  const { member } = command;
  if (room.members[member]?.removed !== false) return refuseRoom({ code: 'no-such-member' });
  if (member === FOUNDER) return refuseRoom({ code: 'founder-stays' });
  if (command.type === 'set-role') return accept(changeOfRole(room, member, command.role, moment));
  return accept(attendance(room, { type: 'removed', member }, moment));
}
