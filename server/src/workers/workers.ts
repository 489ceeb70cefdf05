import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Limits } from '../limits';
import type { Meter } from '../meter';
import type { JobRunner } from '../rooms/ports';
import { QueueFull } from './fair-queue';
import { JobStopped, Pool, type Requester } from './pool';
import type * as tasks from './tasks';

type Tasks = typeof tasks;
type PoolName = 'games' | 'printing' | 'files';

const POOL_OF: Readonly<Record<keyof Tasks | 'activityJob', PoolName>> = {
  activityJob: 'games',
  makeDaily: 'games',
  makeCopies: 'printing',
  makePdf: 'printing',
  readFile: 'files',
  writeReport: 'files',
  writeTerm: 'files',
};

/** Runs slow work off the thread that keeps the rooms. Printing has its own pool, so nothing else waits for a PDF. */
export class Workers {
  readonly #pools: Readonly<Record<PoolName, Pool>>;
  readonly #meter: Meter;

  constructor(workerFile: string, limits: Limits, meter: Meter) {
    this.#pools = {
      games: new Pool(workerFile, limits, { queue: 'room-jobs', time: 'job-seconds' }),
      printing: new Pool(workerFile, limits, { queue: 'file-jobs', time: 'job-seconds' }),
      files: new Pool(workerFile, limits, { queue: 'file-jobs', time: 'file-seconds' }),
    };
    this.#meter = meter;
  }

  get unfinishedCount(): number {
    return Object.values(this.#pools).reduce((sum, pool) => sum + pool.unfinishedCount, 0);
  }

  readonly runJob: JobRunner = async (job, { roomId, signal, onProgress }) => {
    const { port1, port2 } = new MessageChannel();
    port1.on('message', onProgress);
    try {
      return await this.#run('activityJob', { ...job, progress: port2 }, { owner: roomId, signal }, [port2]);
    } finally {
      port1.close();
    }
  };

  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    requester: Requester,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return this.#run(name, input, requester);
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.close()));
  }

  async #run<Value>(
    name: keyof typeof POOL_OF,
    input: unknown,
    requester: Requester,
    ports: MessagePort[] = [],
  ): Promise<Value> {
    const pool = this.#pools[POOL_OF[name]];
    try {
      return await pool.run<Value>(name, input, requester, ports);
    } catch (error) {
      if (error instanceof QueueFull) this.#meter.limitHit(pool.queueLimit);
      if (error instanceof JobStopped) this.#meter.limitHit(error.limit);
      throw error;
    }
  }
}
