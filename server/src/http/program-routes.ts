import { rulesOf } from '@gridhall/shared/activities/rules';
import { accept, refuse } from '@gridhall/shared/core/result';
import { idSchema, parseWith } from '@gridhall/shared/core/schema';
import type { ProgramLink } from '@gridhall/shared/protocol/program-link';
import { liveRequestSchema, programRequestSchema } from '@gridhall/shared/protocol/schemas';
import type { RoomCommand } from '@gridhall/shared/room/commands';
import { tableOf } from '@gridhall/shared/room/state';
import type { Router } from 'express';
import type { InferOutput } from 'valibot';
import { giveProgramLink, makerOfProgramLink } from '../desks/program-links';
import type { Rooms } from '../rooms/rooms';
import { Allowances } from '../socket/allowances';
import type { Store } from '../storage/store';
import { readTexts } from '../storage/texts';
import { liveRouter, MOVING, UNKNOWN, type Reply, type Seated } from './live-router';
import type { RequestGuard } from './request-guard';

/** Enough for anyone who compiles between checks. A shell loop must not fill a class's log. */
const LINK_COMMANDS_A_SECOND = 3;

/** Members' own programs: their texts, and the links that they play by. */
export function programRoutes(rooms: Rooms, store: Store, guard: RequestGuard): Router {
  const { database } = store;
  const { router, route, seatedIn, seatedBy } = liveRouter(rooms, store, guard);
  const allowances = new Allowances(LINK_COMMANDS_A_SECOND);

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

  route('link', liveRequestSchema, async ({ seat, isNew = false }, request): Reply<ProgramLink> => {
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
): Reply {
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
