import type { Notice } from '@gridhall/shared/activities/activity';
import type { RoomJob } from '@gridhall/shared/room/notices';
import type { TableId } from '@gridhall/shared/room/state';
import type { World } from './ports';

type JobNotice = Extract<Notice, { type: 'job-done' | 'job-failed' }>;

interface JobListener {
  onProgress(table: TableId, fraction: number): void;
  /** `take` gives the notice when the room is ready for it, or null if the job has been called off by then. */
  onEnd(table: TableId, take: () => JobNotice | null): void;
}

/** Keeps a worker on each job that a room is owed. Jobs derive from the room's state, so none is stored. */
export class RoomJobs {
  readonly #world: World;
  readonly #roomId: string;
  readonly #listener: JobListener;
  readonly #running = new Map<string, AbortController>();

  constructor(world: World, roomId: string, listener: JobListener) {
    this.#world = world;
    this.#roomId = roomId;
    this.#listener = listener;
  }

  /** Starts those that aren't running, and stops any other. */
  keep(owed: readonly RoomJob[]): void {
    for (const [key, controller] of this.#running) {
      if (owed.some((job) => job.key === key)) continue;
      controller.abort();
      this.#running.delete(key);
    }
    for (const job of owed) if (!this.#running.has(job.key)) void this.#run(job);
  }

  async #run({ key, table, id, activity, input, isQuiet }: RoomJob): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#running.set(key, controller);
    const onProgress = (fraction: number): void => {
      if (!signal.aborted && !isQuiet) this.#listener.onProgress(table, fraction);
    };
    onProgress(0);
    let notice: JobNotice;
    try {
      const result = await this.#world.runJob(
        { activity, input },
        { roomId: this.#roomId, signal, onProgress },
      );
      notice = { type: 'job-done', id, result };
    } catch (error) {
      if (signal.aborted) return;
      this.#world.log.warn({ err: error, activity }, 'A job failed');
      notice = { type: 'job-failed', id };
    }
    this.#listener.onEnd(table, () => {
      if (signal.aborted) return null;
      // If the table has turned to another activity meanwhile, the job runs again when it turns back.
      this.#running.delete(key);
      return notice;
    });
  }
}
