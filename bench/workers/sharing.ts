import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, isShowing, joinRoom, until } from '../../client/src/headless';
import type { Result, Session, Ticket } from '../../client/src/headless';
import type { TestServer } from '../../e2e/support/server';
import { range } from '../../shared/src/core/lists';
import type { Refusal } from '../../shared/src/core/result';
import type { Lesson, LessonRound } from '../../shared/src/room/class/lessons/lesson';
import { READY_HUNT } from '../../shared/src/room/class/lessons/ready-lessons';
import { arrange } from '../../shared/src/wordsearch/arrange/arrange';
import type { Draft } from '../../shared/src/wordsearch/draft';
import { draftWith, square, wordsTotalling } from '../../shared/src/wordsearch/testing/drafts';
import { secondsFor, trials, type Plan } from './trials';

const PUPILS = 30;
/** Long enough for the big jobs to have taken their workers. */
const HEAD_START_MS = 500;
const WORDS = wordsTotalling(150, 'lesson').map((label) => ({ label }));

interface Waits {
  /** For the small job. */
  readonly small: number;
  /** For the last of the big ones, to show that they were still running. */
  readonly big: number;
}

export async function sharing(plan: Plan): Promise<Record<string, string | number>[]> {
  const [poster, sheet] = [arranged(1400, 50), arranged(100, 15)];
  const printTwoSets = (server: TestServer): Promise<unknown> =>
    Promise.all(range(2).map(() => ask(server, 'pdf', { draft: poster, copies: 40 }, 'AAAAAA')));
  const cases: Record<string, (server: TestServer) => Promise<Waits>> = {
    [`A class’s puzzle, while ${PUPILS} pupils of another arrange at Smallest`]: puzzleBehindArranging,
    'A report, behind two PDFs of 40 copies at 50 × 50': async (server) => {
      const { code, seat } = (await openClass(server, READY_HUNT, 3)).ticket;
      const report = (): Promise<void> => ask(server, `rooms/${code}/report`, { seat, format: 'xlsx' }, code);
      return race(() => printTwoSets(server), report);
    },
    'Another room’s worksheet, behind the same two': (server) =>
      race(
        () => printTwoSets(server),
        () => ask(server, 'pdf', { draft: sheet }, 'BBBBBB'),
      ),
  };
  const rows = [];
  for (const [name, trial] of Object.entries(cases)) {
    const waits = await trials(plan, trial);
    rows.push({
      Job: name,
      Seconds: Math.max(...waits.map(({ small }) => small)),
      'Seconds for the big jobs': Math.max(...waits.map(({ big }) => big)),
    });
  }
  return rows;
}

async function race(big: () => Promise<unknown>, small: () => Promise<unknown>): Promise<Waits> {
  const waits = await Promise.all([secondsFor(big), sleep(HEAD_START_MS).then(() => secondsFor(small))]);
  return { big: waits[0], small: waits[1] };
}

async function puzzleBehindArranging(server: TestServer): Promise<Waits> {
  const builders = await openClass(server, { activity: 'build' }, PUPILS);
  const hunters = await openClass(server, READY_HUNT, 1);
  builders.teacher.teach({ type: 'next', runs: 0 });
  await Promise.all(
    builders.pupils.map((pupil) => until(pupil, ({ view }) => view && isShowing(view, 'build'))),
  );
  for (const pupil of builders.pupils) {
    pupil.play({ type: 'add-list', id: 'list', entries: WORDS });
    pupil.play({ type: 'configure', settings: { sizing: 'smallest' } });
    await until(pupil, ({ pendingCount }) => pendingCount === 0);
  }
  return race(
    () => Promise.all(builders.pupils.map(arrangeSmallest)),
    () => {
      hunters.teacher.teach({ type: 'next', runs: 0 });
      return Promise.all(
        hunters.pupils.map((pupil) =>
          until(pupil, ({ view }) => view && isShowing(view, 'hunt') && view.table.view.course),
        ),
      );
    },
  );
}

async function arrangeSmallest(pupil: Session): Promise<void> {
  const isArranging = ({ confirmed }: Session): boolean =>
    confirmed !== null && isShowing(confirmed, 'build') && confirmed.table.view.arranger !== null;
  pupil.play({ type: 'arrange' });
  await until(pupil, isArranging);
  await until(pupil, () => !isArranging(pupil));
}

async function openClass(
  server: TestServer,
  round: LessonRound,
  size: number,
): Promise<{ ticket: Ticket; teacher: Session; pupils: Session[] }> {
  const lesson: Lesson = { title: 'Bench', language: 'en', words: WORDS, groupSize: 1, rounds: [round] };
  const ticket = valueOf(await createRoom(server.url, 'class', { lesson }));
  const teacher = joinRoom(ticket);
  const pupils = range(size).map(() => joinRoom({ url: server.url, code: ticket.code }));
  for (const session of [teacher, ...pupils]) {
    server.onDispose(() => session.close());
    session.on({
      refused({ code }) {
        throw new Error(`A command was refused: ${code}`);
      },
    });
    await until(session, ({ view }) => view);
  }
  return { ticket, teacher, pupils };
}

/** As a browser would ask from that room's page. */
async function ask({ url }: TestServer, path: string, body: object, room: string): Promise<void> {
  const reply = await fetch(`${url}api/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Referer: `${url}r/${room}` },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path} was refused: ${await reply.text()}`);
  await reply.arrayBuffer();
}

function arranged(letters: number, side: number): Draft {
  const draft = draftWith(wordsTotalling(letters, 'printed'), square(side));
  return valueOf(arrange(draft, { seed: '', sizing: 'fixed' })).draft;
}

function valueOf<Value>(result: Result<Value, Refusal>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}
