import { parseWith } from '@gridhall/shared/core/schema';
import { MAX_SETUP_BYTES } from '@gridhall/shared/protocol/messages';
import { newRoomSchema, reportRequestSchema } from '@gridhall/shared/protocol/schemas';
import { reportOf } from '@gridhall/shared/room/class/results/report';
import { isClass } from '@gridhall/shared/room/class/state';
import express, { Router } from 'express';
import type { Rooms } from '../rooms/rooms';
import type { Workers } from '../workers/workers';
import { answer, turnDown } from './answer';
import { ROOM_READ_COST, type RequestGuard } from './request-guard';

export function roomRoutes(rooms: Rooms, workers: Workers, guard: RequestGuard): Router {
  const router = Router();
  router.post('/rooms', express.json({ limit: MAX_SETUP_BYTES }), async (request, response) => {
    const body = parseWith(newRoomSchema, request.body);
    if (!body.ok) return turnDown(response, body.refusal);
    const { seat, password, activity, setup } = body.value;
    const barred = await guard.whyNotMake(request, password);
    if (barred) return turnDown(response, barred);
    answer(response, await rooms.create(seat, { activity, setup }), (code) =>
      response.status(201).json({ code }),
    );
  });

  router.post('/rooms/:code/report', express.json(), async (request, response) => {
    const body = parseWith(reportRequestSchema, request.body);
    if (!body.ok) return turnDown(response, body.refusal);
    const { seat, format, language, separator } = body.value;
    const overspent = await guard.whyNotSpend(request, ROOM_READ_COST);
    if (overspent) return turnDown(response, overspent);
    const room = await rooms.readAsHost(request.params.code, seat);
    if (!room.ok) {
      const barred = await guard.whyNotGuess(request);
      await guard.noteWrongGuess(request);
      return turnDown(response, barred ?? room.refusal);
    }
    if (!isClass(room.value)) return turnDown(response, { code: 'not-a-class' });
    const report = reportOf(room.value);
    if (format === 'json') return void response.json(report);
    const file = await workers.run(
      'writeReport',
      { report, format, language, separator },
      { owner: room.value.code },
    );
    response.type(format).send(Buffer.from(file));
  });
  return router;
}
