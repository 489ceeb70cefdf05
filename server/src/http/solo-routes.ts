import { placesInTheme } from '@gridhall/shared/themes/themes';
import { createHash } from 'node:crypto';
import { rulesOf } from '@gridhall/shared/activities/rules';
import type { SoloResult } from '@gridhall/shared/activities/solo-rules';
import { accept, refuse } from '@gridhall/shared/core/result';
import { idSchema, parseWith } from '@gridhall/shared/core/schema';
import { tableOf, type Round } from '@gridhall/shared/room/state';
import type { ChallengeView, MadeChallenge, Results } from '@gridhall/shared/solo/puzzles';
import {
  challengeRequestSchema,
  playRequestSchema,
  resultsRequestSchema,
  soloRoomSchema,
} from '@gridhall/shared/solo/requests';
import express, { type Router } from 'express';
import type { Rooms } from '../rooms/rooms';
import { isRoundOf, Openings } from '../solo/openings';
import { findChallenge, keepChallenge, type Challenge } from '../storage/solo';
import type { Store } from '../storage/store';
import { systemClock } from '../system';
import type { Workers } from '../workers/workers';
import { answer, turnDown } from './answer';
import { liveRouter, MOVING, type Reply, type Seated } from './live-router';
import type { RequestGuard } from './request-guard';

const ID_LENGTH = 12;
/** In plain requests, for one that may write a puzzle. */
const WRITE_COST = 10;

const roundOf = ({ live, member }: Seated): Round => tableOf(live.committed, member.id).round;

function resultOf(seated: Seated): SoloResult | null {
  const { activity, state } = roundOf(seated);
  return rulesOf(activity).solo?.result(state, seated.member.id) ?? null;
}

/** Playing alone. A puzzle is named by the player and started by the server, so its answers never travel. */
export function soloRoutes(rooms: Rooms, store: Store, workers: Workers, guard: RequestGuard): Router {
  const { database } = store;
  const { router, route, seatedBy } = liveRouter(rooms, store, guard);
  const openings = new Openings(database, workers);

  router.post('/solo', express.json(), async (request, response) => {
    const body = parseWith(soloRoomSchema, request.body);
    if (!body.ok) return turnDown(response, body.refusal);
    const barred = await guard.whyNotVisit(request);
    if (barred) return turnDown(response, barred);
    const { seat, activity } = body.value;
    answer(response, await rooms.create(seat, { activity, setup: {}, isSolo: true }), (code) =>
      response.status(201).json({ code }),
    );
  });

  router.post('/challenges/:id', async (request, response) => {
    const id = parseWith(idSchema, request.params.id);
    const challenge = id.ok ? await database.read((db) => findChallenge(db, id.value)) : null;
    if (!id.ok || !challenge) return turnDown(response, { code: 'challenge-not-found' });
    response.json({
      puzzle: challenge.puzzle ?? { kind: 'challenge', id: id.value },
      activity: challenge.opening.activity,
      result: { ...challenge.result, walk: null },
    } satisfies ChallengeView);
  });

  route('solo', playRequestSchema, async ({ seat, puzzle, isCareful }, request) => {
    const overspent = await guard.whyNotSpend(request, WRITE_COST);
    if (overspent) return refuse(overspent);
    const seated = await seatedBy(seat, request);
    if (!seated.ok) return seated;
    const opening = await openings.find(puzzle, systemClock.now());
    if (!opening.ok) return opening;
    const round = roundOf(seated.value);
    // A puzzle that is already at the table carries on.
    if (!isRoundOf(opening.value, round)) {
      const { live, member } = seated.value;
      if (isCareful && rulesOf(round.activity).solo?.isHalfPlayed(round.state, member.id))
        return refuse({ code: 'half-played' });
      const refusal = await live.act(member.id, { type: 'start', after: round.number, ...opening.value });
      if (refusal) return refusal === 'shut' ? MOVING : refuse(refusal);
    }
    return accept({ round: roundOf(seated.value).number });
  });

  route('results', resultsRequestSchema, async ({ seat, challenge: id }, request): Reply<Results> => {
    const seated = await seatedBy(seat, request);
    if (!seated.ok) return seated;
    const challenge = id === undefined ? null : await database.read((db) => findChallenge(db, id));
    const own = resultOf(seated.value);
    const round = roundOf(seated.value);
    const rival = own && challenge && isRoundOf(challenge.opening, round) ? challenge.result : null;
    return accept({
      own,
      rival: rival && (own?.isSettled ? rival : { ...rival, walk: null }),
      met: own && placesInTheme(rulesOf(round.activity).summary(round.state).words),
    });
  });

  route('challenge', challengeRequestSchema, async ({ seat, puzzle }, request): Reply<MadeChallenge> => {
    const overspent = await guard.whyNotSpend(request, WRITE_COST);
    if (overspent) return refuse(overspent);
    const seated = await seatedBy(seat, request);
    if (!seated.ok) return seated;
    const { roomId, live } = seated.value;
    // A class's puzzles are its teacher's to give out.
    if (live.committed.classroom) return refuse({ code: 'not-in-a-class' });
    const [round, result, now] = [roundOf(seated.value), resultOf(seated.value), systemClock.now()];
    const setup = rulesOf(round.activity).solo?.again(round.state);
    if (!result || !setup) return refuse({ code: 'not-finished' });
    const found = puzzle && (await openings.find(puzzle, now));
    const named = found?.ok && isRoundOf(found.value, round) ? found.value : null;
    // Publishing words of one's own is what the password is for.
    if (!named && seated.value.member.isAlone) return refuse({ code: 'solo-room' });
    const challenge: Challenge = {
      opening: named ?? { activity: round.activity, setup },
      result,
      puzzle: named && puzzle && puzzle.kind !== 'challenge' ? puzzle : null,
    };
    const body = JSON.stringify(challenge);
    // Named by its content, so that asking twice gives one link.
    const id = createHash('sha256').update(roomId).update(body).digest('base64url').slice(0, ID_LENGTH);
    const isKept = await database.write((db) =>
      keepChallenge(db, { id, room_id: roomId, made_at: now, body }),
    );
    return isKept ? accept({ id, result }) : refuse({ code: 'not-found' });
  });
  return router;
}
