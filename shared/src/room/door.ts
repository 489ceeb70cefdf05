import * as v from 'valibot';
import type { MemberId } from '../activities/activity';
import type { ActivityName } from '../activities/catalog';
import { rulesOf } from '../activities/rules';
import { pick } from '../core/random';
import { accept, refuse, type Refusal, type Result } from '../core/result';
import { parseWith } from '../core/schema';
import { seededRandom } from '../core/seeded';
import { setHomework } from './class/homework';
import { checkLesson, lessonSchema } from './class/lessons/lesson-schema';
import { welcomePupil, type ClassDecisions } from './class/pupils/seating';
import { idInSeat, type Review } from './class/sitting/state';
import { isClass, newClassroom } from './class/state';
import { Decisions } from './decisions';
import type { RoomEvent } from './events';
import type { Moment } from './context';
import { attendance } from './notices';
import { COLOURS, drawProfile, type Profile } from './profile';
import { FOUNDER, MAX_MEMBERS, UNOPENED_ROOM, type Member, type Role, type Room } from './state';

/** So that a projector can be opened on a class that is full. */
const SPARE_SEATS = 5;

export type DoorRefusal =
  | { readonly code: 'room-locked' }
  | { readonly code: 'room-full'; readonly max: number }
  | { readonly code: 'room-not-found' }
  | { readonly code: 'removed' }
  | { readonly code: 'seat-moved' }
  | { readonly code: 'not-sponsored' }
  | { readonly code: 'homework-closed' }
  | { readonly code: 'unknown-seat' }
  /** It is a sitting of a class, or that class's own code. Only a pass from the class lets anyone in. */
  | { readonly code: 'card-needed'; readonly classCode: string };

export interface Founding {
  readonly seatHash: string;
  readonly activity: ActivityName;
  readonly setup: unknown;
  /** It is locked for good, with only its founder inside. */
  readonly isSolo?: true;
  /** For a lesson of a class that lasts; with `dueAt`, homework. */
  readonly sitting?: {
    readonly classId: string;
    readonly classCode: string;
    readonly dueAt: number | null;
    readonly isPractice?: true;
    readonly review?: Review;
  };
}

export interface Knock {
  readonly seatHash: string;
  /** Set for a private link: a seat that doesn't exist is then refused rather than made. */
  readonly mustExist: boolean;
  /** The code that was used, which may be one that the room no longer gives out. */
  readonly code: string;
  /** A host's seat, to let this one in as a spectator. */
  readonly sponsorHash?: string;
}

/** A new room's first events. Its founder is seated, and has yet to arrive. */
export function openRoom(code: string, founding: Founding, moment: Moment): Result<RoomEvent[], Refusal> {
  if (founding.activity === 'class') return openClass(code, founding, moment);
  const rules = rulesOf(founding.activity);
  const setup = parseWith(rules.setups, founding.setup);
  if (!setup.ok) return setup;
  const actor = { id: FOUNDER, directs: true };
  const state = rules.start(setup.value, {
    ...moment,
    players: () => [FOUNDER],
    products: () => [],
    actor,
    previous: null,
  });
  if (!state.ok) return state;
  const founder = newMember(UNOPENED_ROOM, founding.seatHash, 'host', moment);
  const { isSolo } = founding;
  return accept([
    { type: 'opened', code, round: { number: 1, activity: founding.activity, state: state.value } },
    { type: 'joined', member: isSolo ? { ...founder, isAlone: true } : founder },
    ...(isSolo ? [{ type: 'lock-set', locked: true } as const] : []),
  ]);
}

function openClass(
  code: string,
  { seatHash, setup, sitting }: Founding,
  moment: Moment,
): Result<RoomEvent[], Refusal> {
  const parsed = parseWith(v.strictObject({ lesson: lessonSchema }), setup);
  const lesson = parsed.ok ? checkLesson(parsed.value.lesson) : parsed;
  if (!lesson.ok) return lesson;
  const steps = new Decisions(UNOPENED_ROOM, moment) as ClassDecisions;
  steps.add(
    { type: 'opened', code, round: { number: 1, activity: 'class', state: null } },
    { type: 'class-opened', classroom: newClassroom(lesson.value) },
    { type: 'joined', member: newMember(UNOPENED_ROOM, seatHash, 'host', moment) },
  );
  if (!sitting) return accept(steps.events);
  const { dueAt, isPractice, review, ...ofClass } = sitting;
  const kind = isPractice ? 'practice' : dueAt === null ? 'lesson' : 'homework';
  const terms = { revision: -1, support: {}, extensions: {}, endsAt: null, checkedAt: moment.now };
  steps.add({
    type: 'class-set',
    changes: { sitting: { ...ofClass, ...terms, kind }, ...(review && { review }) },
  });
  const refusal = dueAt === null ? null : setHomework(steps, { type: 'set-homework', until: dueAt });
  return refusal ? refuse(refusal) : accept(steps.events);
}

/** Seats someone: in their own seat if they have one, which no lock or new code stops, and else in a new one. */
export function admit(
  room: Room,
  knock: Knock,
  moment: Moment,
): Result<{ member: MemberId; events: RoomEvent[] }, DoorRefusal> {
  const known = room.members.find((member) => member.seatHash === knock.seatHash);
  if (known?.removed) return refuse({ code: known.wasMoved ? 'seat-moved' : 'removed' });
  if (known?.present) return accept({ member: known.id, events: [] });
  const refusal = known ? null : whyNotNew(room, knock, moment);
  if (refusal) return refuse(refusal);

  const member = known ?? newMember(room, knock.seatHash, roleOf(knock), moment);
  const steps = new Decisions(room, moment);
  if (!known) steps.add({ type: 'joined', member });
  steps.add(...attendance(steps.room, { type: 'arrived', member: member.id }, moment));
  if (isClass(room) && member.role === 'player') welcomePupil(steps as ClassDecisions, member.id);
  return accept({ member: member.id, events: steps.events });
}

function roleOf({ seatHash, sponsorHash }: Knock): Role {
  if (sponsorHash) return 'spectator';
  return idInSeat('teacher', seatHash) === null ? 'player' : 'host';
}

function whyNotNew(room: Room, knock: Knock, { now }: Moment): DoorRefusal | null {
  const { code, seatHash, mustExist, sponsorHash } = knock;
  const sitting = room.classroom?.sitting;
  if (sitting) {
    if (idInSeat('pupil', seatHash) !== null) return room.locked ? { code: 'room-locked' } : null;
    const isStaff = (idInSeat('teacher', seatHash) ?? idInSeat('projector', seatHash)) !== null;
    if (isStaff) return null;
    return mustExist ? { code: 'unknown-seat' } : { code: 'card-needed', classCode: sitting.classCode };
  }
  if (mustExist) return { code: 'unknown-seat' };
  if (room.members[FOUNDER]?.isAlone) return { code: 'room-locked' };
  if (seated(room).length >= MAX_MEMBERS + (sponsorHash ? SPARE_SEATS : 0))
    return { code: 'room-full', max: MAX_MEMBERS };
  if (sponsorHash) return isHostSeat(room, sponsorHash) ? null : { code: 'not-sponsored' };
  if (code !== room.code) return { code: 'room-not-found' };
  if (room.locked) return { code: 'room-locked' };
  const { phase, homework } = room.classroom ?? {};
  return phase === 'homework' && homework && now >= homework.until ? { code: 'homework-closed' } : null;
}

export function isHostSeat(room: Room, seatHash: string): boolean {
  return seated(room).some((member) => member.seatHash === seatHash && member.role === 'host');
}

function seated(room: Room): Member[] {
  return room.members.filter((member) => !member.removed);
}

function ownProfile(seatHash: string): Profile {
  const random = seededRandom(seatHash);
  return { ...drawProfile([], random), colour: pick(COLOURS, random) };
}

function newMember(room: Room, seatHash: string, role: Role, { random }: Moment): Member {
  // A pupil with a card is the same animal all term.
  const profile =
    idInSeat('pupil', seatHash) === null ? drawProfile(seated(room), random) : ownProfile(seatHash);
  return {
    ...profile,
    id: room.members.length,
    role,
    table: 0,
    seatHash,
    present: false,
    removed: false,
    awaitedUntil: null,
  };
}
