import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '@gridhall/shared/core/random';
import { joinRoom, until, type Session } from '../../client/src/headless';
import { openTerm, type Device } from '../support/desk';
import { begun, find, lessonOf, UNTIMED_HUNT } from '../support/pupils';

const NAMES = ['Ana', 'Ben', 'Cai'];
const WORDS = ['volcano', 'lava', 'crater', 'magma'];
const RETRY_MS = 200;
const RETRIES = 400;

/** Tries again until a fault has passed, as a person would. */
async function insist<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === RETRIES) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** A class that sits one short lesson after another, so that sittings end during the faults. */
export class Term {
  /** By each sitting's code, what each pupil played for. */
  readonly #played = new Map<string, number[]>();
  readonly #work: Promise<void>;
  #isStopped = false;

  private constructor(
    private readonly url: string,
    private readonly term: Awaited<ReturnType<typeof openTerm>>,
    random: Random,
  ) {
    this.#work = (async () => {
      while (!this.#isStopped) await this.#sit(random);
    })();
    // The audit throws it, once the servers can be cleared away.
    this.#work.catch(() => undefined);
  }

  static async begin(url: string, random: Random) {
    return new Term(url, await openTerm({ url }, NAMES), random);
  }

  stop() {
    this.#isStopped = true;
  }

  /** Compares the gradebook with what was played. A sitting whose setting went unanswered must have no marks. */
  async audit() {
    this.stop();
    await this.#work;
    const { sittings, pupils } = await insist(() => this.term.ask('open-class'));
    const findings = { marks: this.#played.size * NAMES.length, marksLost: 0, marksWrong: 0 };
    const codes: string[] = sittings.map(({ code }: any) => code);
    for (const code of this.#played.keys()) if (!codes.includes(code)) findings.marksLost += NAMES.length;
    for (const [column, code] of codes.entries()) {
      for (const [row, { grades }] of pupils.entries()) {
        const [{ percent, isFinished }, played] = [grades[column], this.#played.get(code)?.[row] ?? null];
        if (played !== null && (percent === null || !isFinished)) findings.marksLost++;
        else if (percent !== played) findings.marksWrong++;
      }
    }
    return findings;
  }

  async #sit(random: Random) {
    const { ask, teacher, pupils, classCode } = this.term;
    const { code } = await insist(() => ask('set-lesson', { lesson: lessonOf([UNTIMED_HUNT]), dueAt: null }));
    const sessions: Session[] = [];
    const enter = async (device: Device, path: string, body: object) => {
      const { seat } = await insist(() => device.ask(path, body));
      const asBrowser = sessions.length % 2 === 0;
      const session = joinRoom({ url: this.url, code, seat }, { compact: asBrowser, fewMembers: asBrowser });
      sessions.push(session);
      await until(session, ({ view }) => view);
      return session;
    };
    try {
      const host = await enter(teacher, 'desk/seat', { code });
      const hunters = await Promise.all(
        pupils.map(({ device }) => enter(device, 'pupil/seat', { classCode, code })),
      );
      host.teach({ type: 'next', runs: 0 });
      const counts = hunters.map(() => 1 + random.below(WORDS.length - 1));
      await Promise.all(
        hunters.map(async (hunter, index) => {
          await begun(hunter, 'hunt');
          const refusals: string[] = [];
          hunter.on({ refused: ({ code }) => refusals.push(code) });
          // The countdown stands still during an outage, so a pupil may be told that it is too early.
          do {
            refusals.length = 0;
            find(hunter, ...WORDS.slice(0, counts[index]));
            await until(hunter, ({ status }) => status === 'saved');
            await sleep(RETRY_MS);
          } while (refusals.includes('too-early'));
        }),
      );
      host.teach({ type: 'next', runs: 1 });
      await until(host, ({ confirmed }) => confirmed!.room.classroom!.phase === 'finished');
      this.#played.set(
        code,
        counts.map((count) => (100 * count) / WORDS.length),
      );
    } finally {
      for (const session of sessions) session.close();
    }
  }
}
