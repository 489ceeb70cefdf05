import type { Notice } from '@gridhall/shared/activities/activity';
import { deadlinesOf, jobsOwed, type Deadline, type RoomJob } from '@gridhall/shared/room/notices';
import type { Room, TableId } from '@gridhall/shared/room/state';
import type { World } from './ports';

/** The longest that one timer runs. A deadline further off is approached in stages. */
const LONGEST_WAIT_MS = 60_000;
/** A deadline that changed nothing, as when its rule threw, is tried again only after this long. */
const RETRY_MS = 1000;

interface Employer {
  readonly roomId: string;
  /** The room as decided so far. */
  room(): Room;
  /** Its work is given the time at which it was put off. */
  beforeCommit(work: (now: number) => void): void;
  meet(deadline: Deadline): void;
  /** False if its rule threw. */
  notify(table: TableId, notice: Notice): boolean;
  reportProgress(table: TableId, fraction: number): void;
}

/** Keeps a timer for a room's next deadline, and a worker on each job that it is owed. Neither is stored. */
export class Errands {
  readonly #world: World;
  readonly #employer: Employer;
  readonly #jobs = new Map<string, AbortController>();
  #timer: { readonly at: number; cancel(): void } | null = null;
  #unmetAt: number | null = null;

  constructor(world: World, employer: Employer) {
    this.#world = world;
    this.#employer = employer;
  }

  /** Brings the timer and the workers in line with the room. */
  review(): void {
    const room = this.#employer.room();
    this.#setTimer(deadlinesOf(room)[0]?.at ?? null);
    this.#keepJobs(jobsOwed(room));
  }

  stop(): void {
    this.#setTimer(null);
    this.#keepJobs([]);
  }

  #setTimer(at: number | null): void {
    if (at === (this.#timer?.at ?? null)) return;
    this.#timer?.cancel();
    this.#timer = null;
    if (at === null) return;
    const { clock } = this.#world;
    const wait = Math.max(at === this.#unmetAt ? RETRY_MS : 0, at - clock.now());
    const cancel = clock.after(Math.min(wait, LONGEST_WAIT_MS), () => {
      this.#timer = null;
      // The review after that commit sets the next timer.
      this.#employer.beforeCommit((now) => this.#meetDeadlines(now));
    });
    this.#timer = { at, cancel };
  }

  #meetDeadlines(now: number): void {
    const room = this.#employer.room();
    const due = deadlinesOf(room).filter(({ at }) => at <= now);
    for (const deadline of due) this.#employer.meet(deadline);
    this.#unmetAt = this.#employer.room() === room ? (due[0]?.at ?? null) : null;
  }

  #keepJobs(owed: readonly RoomJob[]): void {
    for (const [key, controller] of this.#jobs) {
      if (owed.some((job) => job.key === key)) continue;
      controller.abort();
      this.#jobs.delete(key);
    }
    for (const job of owed) if (!this.#jobs.has(job.key)) void this.#run(job);
  }

  async #run({ key, table, id, activity, input }: RoomJob): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#jobs.set(key, controller);
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.#employer.reportProgress(table, fraction);
    };
    onProgress(0);
    let notice: Notice;
    try {
      notice = {
        type: 'job-done',
        id,
        result: await this.#world.runJob(
          { activity, input },
          { roomId: this.#employer.roomId, signal, onProgress },
        ),
      };
    } catch (error) {
      if (!signal.aborted) this.#world.log.warn({ err: error, activity }, 'A job failed');
      notice = { type: 'job-failed', id };
    }
    if (signal.aborted) return;
    // Forgotten first: if the table has turned away meanwhile, the job is run again when it turns back.
    this.#jobs.delete(key);
    // A result that can't be taken in is a failure too, or the table would wait for it for ever.
    if (!this.#employer.notify(table, notice) && notice.type === 'job-done')
      this.#employer.notify(table, { type: 'job-failed', id });
  }
}
