import { rulesOf } from '@gridhall/shared/activities/rules';
import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import { idSchema, parseWith } from '@gridhall/shared/core/schema';
import { MAX_MESSAGE_BYTES } from '@gridhall/shared/protocol/messages';
import type { ProgramLink } from '@gridhall/shared/protocol/program-link';
import { liveRequestSchema, programRequestSchema } from '@gridhall/shared/protocol/schemas';
import { parseCode } from '@gridhall/shared/room/code';
import type { RoomCommand } from '@gridhall/shared/room/commands';
import { tableOf, type Member } from '@gridhall/shared/room/state';
import express, { Router, type Request } from 'express';
import type { GenericSchema, InferOutput } from 'valibot';
import { provenBy } from '../desks/passes';
import { giveProgramLink, makerOfProgramLink } from '../desks/program-links';
import { hashOf } from '../desks/secrets';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import { Allowances } from '../socket/allowances';
import type { Store } from '../storage/store';
import { readTexts } from '../storage/texts';
import { answer, turnDown } from './answer';
import type { RequestGuard } from './request-guard';

interface Seated {
  readonly roomId: string;
  readonly live: LiveRoom;
  readonly member: Member;
}

type Outcome<Value = unknown> = Promise<Result<Value, Refusal>>;

/** Enough for anyone who compiles between checks. A shell loop must not fill a class's log. */
const LINK_COMMANDS_A_SECOND = 3;

const UNKNOWN = refuse({ code: 'unknown-link' });
/** The room is on its way to another node, or back from a fault. */
const MOVING = refuse({ code: 'room-moving' });

/** Requests that need a room in memory. Like sockets, they name it in the address, and are forwarded to its node. */
export function liveRoutes(rooms: Rooms, store: Store, guard: RequestGuard): Router {
  const { database } = store;
  const router = Router();
  const allowances = new Allowances(LINK_COMMANDS_A_SECOND);

  function route<Body>(
    name: string,
    schema: GenericSchema<unknown, Body>,
    handle: (body: Body, request: Request) => Outcome,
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

  /** `hash` is of a seat, or of a pass. */
  async function seatedIn(roomId: string, hash: string): Outcome<Seated> {
    const live = await rooms.live(roomId);
    if (!live) return MOVING;
    const seatHash = (await database.read((db) => provenBy(db, roomId, hash))) ?? hash;
    const member = live.committed.members.find((one) => one.seatHash === seatHash && !one.removed);
    return member ? accept({ roomId, live, member }) : UNKNOWN;
  }

  async function seatedBy(seat: string, { query }: Request): Outcome<Seated> {
    const roomId = await store.findRoom(parseCode(typeof query.room === 'string' ? query.room : '') ?? '');
    return roomId ? seatedIn(roomId, hashOf(seat)) : UNKNOWN;
  }

  route('texts', liveRequestSchema, async ({ seat, member: named }, request) => {
    const seated = await seatedBy(seat, request);
    if (!seated.ok) return seated;
    const { roomId, live, member } = seated.value;
    const author = live.committed.members[named ?? member.id];
    if (!author) return refuse({ code: 'not-found' });
    const isTeacher = member.role === 'host' && live.committed.classroom !== null;
    if (author !== member && !isTeacher) return refuse({ code: 'host-only' });
    return accept(
      await database.read((db) => readTexts(db, roomId, { member: author.id, seatHash: author.seatHash })),
    );
  });

  route('link', liveRequestSchema, async ({ seat, isNew = false }, request): Outcome<ProgramLink> => {
    const seated = await seatedBy(seat, request);
    if (!seated.ok) return seated;
    const { roomId } = seated.value;
    return accept({ roomId, token: await database.write((db) => giveProgramLink(db, roomId, seat, isNew)) });
  });

  route('program', programRequestSchema, async (body, { query }) => {
    const roomId = parseWith(idSchema, query.id);
    if (!roomId.ok) return UNKNOWN;
    const maker = await database.read((db) => makerOfProgramLink(db, roomId.value, body.token));
    if (!maker) return UNKNOWN;
    const { allowance, close } = allowances.open(maker, performance.now());
    close();
    if ((body.command ?? body.text) && !allowance.trySpend(1, performance.now()))
      return refuse({ code: 'too-many-requests', max: 60 * LINK_COMMANDS_A_SECOND });
    const seated = await seatedIn(roomId.value, maker);
    return seated.ok ? playByLink(seated.value, body) : seated;
  });
  return router;
}

/** Lets through only what the member's activity allows a program, and answers with what it shows one. */
async function playByLink(
  { live, member }: Seated,
  { command, text }: InferOutput<typeof programRequestSchema>,
): Outcome {
  const { round } = tableOf(live.committed, member.id);
  const { program } = rulesOf(round.activity);
  if (!program) return refuse({ code: 'not-playing' });
  const commands: RoomCommand[] = [];
  if (text) {
    if (!program.texts.includes(text.name)) return refuse({ code: 'malformed', field: 'text.name' });
    commands.push({ type: 'keep-text', ...text });
  }
  if (command !== undefined) {
    const parsed = parseWith(program.commands, command);
    if (!parsed.ok) return parsed;
    commands.push({ type: 'play', round: round.number, command: parsed.value });
  }
  for (const one of commands) {
    const refusal = await live.act(member.id, one);
    if (refusal) return refusal === 'shut' ? MOVING : refuse(refusal);
  }
  const after = tableOf(live.committed, member.id).round;
  return after.number === round.number
    ? accept(program.view(after.state, member.id))
    : refuse({ code: 'round-over' });
}
