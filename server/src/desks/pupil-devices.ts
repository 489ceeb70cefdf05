import { randomInt, randomUUID } from 'node:crypto';
import { accept, refuse, type Refusal } from '@gridhall/shared/core/result';
import { parseCard } from '@gridhall/shared/desk/card';
import { MAX_PUPILS } from '@gridhall/shared/desk/limits';
import type { PupilAnswer, PupilRequests } from '@gridhall/shared/desk/requests';
import type { PupilPage } from '@gridhall/shared/desk/views';
import { PRACTICE } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { seatHashOf } from '@gridhall/shared/room/class/sitting/state';
import { parseCode } from '@gridhall/shared/room/code';
import type { InferOutput } from 'valibot';
import type { Db } from '../storage/store';
import { readGradebook } from './gradebook';
import { countWhere, overLimit, type Answer, type DeskParts } from './handlers';
import { openSitting } from './open-sitting';
import { emptyOutbox } from './outbox';
import { endDevices, givePass } from './passes';
import { readPractice } from './recalls';
import { findClass } from './roll';
import { hashOf, newSecret } from './secrets';
import { WAITING_MS } from './sweeping';

/** A request from a pupil's device. It has a cookie for each class, since a pupil may be in several. */
export interface Visitor extends DeskParts {
  readonly now: number;
  whyNotGuess(): Promise<Refusal | null>;
  tokenFor(classCode: string): string;
  setToken(classCode: string, token: string | null): void;
}

type VisitorHandlers = {
  readonly [Name in keyof PupilRequests]: (
    who: Visitor,
    request: InferOutput<PupilRequests[Name]>,
  ) => Answer<PupilAnswer<Name>>;
};

const PRACTICE_MS = 24 * 3_600_000;
const NO_CLASS = refuse({ code: 'room-not-found' });

async function pupilWith(db: Db, token: string, classId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('devices')
    .innerJoin('pupils', 'pupils.id', 'devices.pupil_id')
    .select('pupils.id')
    .where('token_hash', '=', hashOf(token))
    .where('roster_id', '=', classId)
    .executeTakeFirst();
  return row?.id;
}

async function signOut(db: Db, token: string, classId: string): Promise<void> {
  if (await pupilWith(db, token, classId)) await endDevices(db, 'token_hash', hashOf(token));
  await db
    .deleteFrom('applicants')
    .where('roster_id', '=', classId)
    .where('token_hash', '=', hashOf(token))
    .execute();
}

async function pageFor(
  db: Db,
  token: string,
  roster: { id: string; name: string },
  now: number,
): Promise<PupilPage> {
  // Asked first, so that someone who is let in this instant is never taken for a stranger.
  const applicant = await db
    .selectFrom('applicants')
    .select('number')
    .where('roster_id', '=', roster.id)
    .where('token_hash', '=', hashOf(token))
    .where('asked_at', '>', now - WAITING_MS)
    .executeTakeFirst();
  if (applicant) return { state: 'waiting', number: applicant.number };
  const id = await pupilWith(db, token, roster.id);
  const gradebook = id === undefined ? null : await readGradebook(db, roster.id, now, id);
  const pupil = gradebook?.pupils[0];
  if (!pupil) return { state: 'stranger' };
  const sittings = gradebook.sittings.map((sitting, index) => {
    const { played: _teachers, ...grade } = pupil.grades[index] ?? {
      percent: null,
      isFinished: false,
      hasBegun: false,
    };
    return { ...sitting, grade };
  });
  const { name, wordsMet, wordsAsked, wordsKnown, wordsMissed } = pupil;
  return {
    state: 'pupil',
    className: roster.name,
    name,
    sittings,
    wordsMet,
    wordsAsked,
    wordsKnown,
    wordsMissed,
  };
}

/** It is carried on with, since a new one would erase answers that it has yet to post. */
function unfinishedPractice(
  db: Db,
  classId: string,
  pupil: string,
  now: number,
): Promise<{ code: string } | undefined> {
  return db
    .selectFrom('sittings')
    .innerJoin('rooms', 'rooms.id', 'sittings.id')
    .leftJoin('marks', 'marks.sitting_id', 'sittings.id')
    .select('sittings.code')
    .where('roster_id', '=', classId)
    .where('practiser', '=', pupil)
    .where('due_at', '>', now)
    .where((row) => row(row.fn.coalesce('is_finished', row.lit(0)), '=', 0))
    .executeTakeFirst();
}

export const visitorHandlers: VisitorHandlers = {
  'use-card': (visitor, { card }) =>
    visitor.database.write(async (db) => {
      // An update, so that a card which is being replaced this instant opens nothing.
      const typed = parseCard(card) ?? '';
      const pupil = await db
        .updateTable('pupils')
        .set({ card: typed })
        .where('card', '=', typed)
        .returning(['id', 'roster_id'])
        .executeTakeFirst();
      if (!pupil) return refuse({ code: 'unknown-card' });
      const { code } = await db
        .selectFrom('rosters')
        .select('code')
        .where('id', '=', pupil.roster_id)
        .executeTakeFirstOrThrow();
      const old = visitor.tokenFor(code);
      // The same device keeps its seats, and with them any moves that it has yet to send.
      if ((await pupilWith(db, old, pupil.roster_id)) === pupil.id) return accept({ classCode: code });
      await signOut(db, old, pupil.roster_id);
      const token = newSecret();
      await db
        .insertInto('devices')
        .values({ token_hash: hashOf(token), desk_id: null, pupil_id: pupil.id, sealed_key: '' })
        .execute();
      visitor.setToken(code, token);
      return accept({ classCode: code });
    }),

  async open({ database, now, tokenFor, setToken, whyNotGuess }, { classCode }) {
    const code = parseCode(classCode) ?? '';
    const roster = await database.read((db) => findClass(db, code));
    const page = roster && (await database.read((db) => pageFor(db, tokenFor(code), roster, now)));
    // An address that has guessed too often must not learn which codes are classes.
    const barred = !page || page.state === 'stranger' ? await whyNotGuess() : null;
    if (barred) return refuse(barred);
    if (!page) return NO_CLASS;
    if (page.state === 'pupil') setToken(code, tokenFor(code));
    return accept(page);
  },

  apply: ({ database, now, tokenFor, setToken }, { classCode, name }) =>
    database.write(async (db) => {
      const code = parseCode(classCode) ?? '';
      const roster = await findClass(db, code);
      if (!roster) return NO_CLASS;
      await signOut(db, tokenFor(code), roster.id);
      if ((await countWhere(db, 'applicants', 'roster_id', roster.id)) >= MAX_PUPILS)
        return overLimit('applicants', MAX_PUPILS);
      const token = newSecret();
      await db
        .insertInto('applicants')
        .values({
          id: randomUUID(),
          roster_id: roster.id,
          token_hash: hashOf(token),
          name,
          number: randomInt(100, 1000),
          asked_at: now,
        })
        .execute();
      setToken(code, token);
      return accept(null);
    }),

  leave: ({ database, tokenFor, setToken }, { classCode }) =>
    database.write(async (db) => {
      const code = parseCode(classCode) ?? '';
      const roster = await findClass(db, code);
      if (!roster) return accept(null);
      await signOut(db, tokenFor(code), roster.id);
      setToken(code, null);
      return accept(null);
    }),

  async practise(visitor, { classCode }) {
    const { database, now, tokenFor } = visitor;
    await emptyOutbox(database);
    const code = parseCode(classCode) ?? '';
    const found = await database.read(async (db) => {
      const roster = await db.selectFrom('rosters').selectAll().where('code', '=', code).executeTakeFirst();
      const pupil = roster && (await pupilWith(db, tokenFor(code), roster.id));
      return roster && pupil ? { roster, pupil, words: await readPractice(db, roster.id, pupil) } : null;
    });
    if (!found) return refuse({ code: 'unknown-card' });
    const { roster, pupil, words } = found;
    const unfinished = await database.read((db) => unfinishedPractice(db, roster.id, pupil, now));
    if (unfinished) return accept(unfinished);
    const language = words[0]?.language;
    if (!language) return refuse({ code: 'nothing-to-practise' });
    const lesson = { ...PRACTICE, title: '', language, words: words.map(({ entry }) => entry) };
    return openSitting(visitor, {
      roster,
      deskId: roster.desk_id,
      lesson,
      dueAt: now + PRACTICE_MS,
      practiser: pupil,
    });
  },

  seat: ({ database, tokenFor }, { classCode, code }) =>
    database.write(async (db) => {
      const own = parseCode(classCode) ?? '';
      const roster = await findClass(db, own);
      const pupil = roster && (await pupilWith(db, tokenFor(own), roster.id));
      if (!roster || !pupil) return refuse({ code: 'unknown-card' });
      const sitting = await db
        .selectFrom('sittings')
        .select('id')
        .where('roster_id', '=', roster.id)
        .where('code', '=', parseCode(code) ?? '')
        .where((row) => row.or([row('practiser', 'is', null), row('practiser', '=', pupil)]))
        .orderBy('set_at', 'desc')
        .executeTakeFirst();
      return sitting
        ? accept(await givePass(db, tokenFor(own), sitting.id, seatHashOf('pupil', pupil)))
        : NO_CLASS;
    }),
};
