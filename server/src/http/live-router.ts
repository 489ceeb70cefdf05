import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import { parseWith } from '@gridhall/shared/core/schema';
import { MAX_MESSAGE_BYTES } from '@gridhall/shared/protocol/messages';
import { parseCode } from '@gridhall/shared/room/code';
import type { Member } from '@gridhall/shared/room/state';
import express, { Router, type Request } from 'express';
import type { GenericSchema } from 'valibot';
import { provenBy } from '../desks/passes';
import { hashOf } from '../desks/secrets';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import type { Store } from '../storage/store';
import { answer, turnDown } from './answer';
import type { RequestGuard } from './request-guard';

export interface Seated {
  readonly roomId: string;
  readonly live: LiveRoom;
  readonly member: Member;
}

export type Reply<Value = unknown> = Promise<Result<Value, Refusal>>;

export const UNKNOWN = refuse({ code: 'unknown-link' });
/** The room is on its way to another node, or back from a fault. */
export const MOVING = refuse({ code: 'room-moving' });

export interface LiveRouter {
  readonly router: Router;
  readonly route: <Body>(
    name: string,
    schema: GenericSchema<unknown, Body>,
    handle: (body: Body, request: Request) => Reply,
  ) => void;
  /** `hash` is of a seat, or of a pass. */
  readonly seatedIn: (roomId: string, hash: string) => Reply<Seated>;
  readonly seatedBy: (seat: string, request: Request) => Reply<Seated>;
}

/** For requests that need a room in memory. Like sockets, they name it in the address, and are forwarded to its node. */
export function liveRouter(rooms: Rooms, store: Store, guard: RequestGuard): LiveRouter {
  const { database } = store;
  const router = Router();

  function route<Body>(
    name: string,
    schema: GenericSchema<unknown, Body>,
    handle: (body: Body, request: Request) => Reply,
  ): void {
    router.post(`/live/${name}`, express.json({ limit: MAX_MESSAGE_BYTES }), async (request, response) => {
      const body = parseWith(schema, request.body);
      if (!body.ok) return turnDown(response, body.refusal);
      const result = await handle(body.value, request);
      if (result === UNKNOWN) {
        const barred = await guard.whyNotGuess(request);
        await guard.noteWrongGuess(request);
        return turnDown(response, barred ?? { code: 'unknown-link' });
      }
      answer(response.set('Cache-Control', 'no-store'), result, (value) => response.json(value));
    });
  }

  async function seatedIn(roomId: string, hash: string): Reply<Seated> {
    const live = await rooms.live(roomId);
    if (!live) return MOVING;
    const seatHash = (await database.read((db) => provenBy(db, roomId, hash))) ?? hash;
    const member = live.committed.members.find((one) => one.seatHash === seatHash && !one.removed);
    return member ? accept({ roomId, live, member }) : UNKNOWN;
  }

  async function seatedBy(seat: string, { query }: Request): Reply<Seated> {
    const roomId = await store.findRoom(parseCode(typeof query.room === 'string' ? query.room : '') ?? '');
    return roomId ? seatedIn(roomId, hashOf(seat)) : UNKNOWN;
  }

  return { router, route, seatedIn, seatedBy };
}
