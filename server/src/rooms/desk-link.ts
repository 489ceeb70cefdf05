import type { Hello } from '@gridhall/shared/protocol/messages';
import { idInSeat, seatHashOf } from '@gridhall/shared/room/class/sitting/state';
import type { Knock } from '@gridhall/shared/room/door';
import { passesFor, provenBy } from '../desks/passes';
import { readRoll } from '../desks/roll';
import { hashOf } from '../desks/secrets';
import type { Database } from '../storage/store';
import type { LiveRoom } from './live-room';

// What a room in memory must ask of the desks' tables.

export interface Arrival {
  readonly knock: Knock;
  /** The hash of the pass that let them in, if one did. */
  readonly pass: string | undefined;
}

/** Who a hello is from, once any pass has been exchanged for the seat that it proves. */
export async function arrivalOf(
  database: Database,
  roomId: string,
  room: LiveRoom,
  code: string,
  hello: Hello,
): Promise<Arrival> {
  const { seat, sponsor, mustExist = false } = hello;
  const shown = hashOf(sponsor ?? seat);
  const proven = room.hasSeat(shown) ? undefined : await database.read((db) => provenBy(db, roomId, shown));
  if (proven) await followClass(database, roomId, room, room.rollRevision);
  const pass = proven && shown;
  if (!sponsor) return { pass, knock: { code, mustExist, seatHash: proven ?? shown } };
  // A sitting's projector has no secret of its own, so that it ends with its teacher's pass.
  const teacher = idInSeat('teacher', proven ?? '');
  const seatHash = teacher === null ? hashOf(seat) : seatHashOf('projector', teacher);
  return { pass, knock: { code, mustExist, seatHash, sponsorHash: proven ?? shown } };
}

/** Gives a sitting its class's roll, unless that is still at the revision that is `known`. */
export async function followClass(
  database: Database,
  roomId: string,
  room: LiveRoom,
  known: number | null,
): Promise<void> {
  if (!room.isSitting) return;
  const roll = await database.read((db) => readRoll(db, roomId, known));
  if (roll === 'gone') room.sayDeleted();
  else if (roll !== 'unchanged') room.takeRoll(roll);
}

export async function endLapsedPasses(database: Database, roomId: string, room: LiveRoom): Promise<void> {
  const inUse = room.passesInUse;
  if (inUse.length === 0) return;
  const valid = await database.read((db) => passesFor(db, roomId));
  room.endPasses(inUse.filter((hash) => !valid.has(hash)));
}
