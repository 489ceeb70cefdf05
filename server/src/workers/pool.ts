import { availableParallelism } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import type { LimitName, Limits } from '../limits';
import { FairQueue } from './fair-queue';

const WORKERS = Math.max(2, availableParallelism() - 1);
const SPARES = 2;

/** Who a job is for. */
export interface Requester {
  /** Jobs with the same owner share one turn. */
  readonly owner: string;
  /** Stops the job, waiting or running. */
  readonly signal?: AbortSignal;
}

type JobRefusal =
  | { readonly code: 'took-too-long'; readonly maxSeconds: number }
  | { readonly code: 'out-of-memory'; readonly maxMegabytes: number };

/** A job was stopped at its limit of time or memory. */
export class JobStopped extends Error {
  override readonly name = 'JobStopped';
  readonly limit: LimitName;
  readonly refusal: JobRefusal;

  constructor(limit: LimitName, refusal: JobRefusal) {
    super(`A job was stopped at the limit ${limit}.`);
    this.limit = limit;
    this.refusal = refusal;
  }
}

/** Which limits hold for a pool. */
interface PoolLimits {
  readonly queue: LimitName;
  readonly time: LimitName;
}

/** Worker threads, shared fairly, that give each job only so much time and memory. */
export class Pool {
  readonly queueLimit: LimitName;
  readonly #timeLimit: LimitName;
  readonly #workerFile: string;
  readonly #limits: Limits;
  readonly #queue: FairQueue;
  #threads: Promise<Piscina> | null = null;
  #isClosed = false;

  constructor(workerFile: string, limits: Limits, { queue, time }: PoolLimits) {
    this.queueLimit = queue;
    this.#timeLimit = time;
    this.#workerFile = workerFile;
    this.#limits = limits;
    this.#queue = new FairQueue({ workers: WORKERS, spares: SPARES, jobs: limits[queue] });
  }

  get unfinishedCount(): number {
    return this.#queue.size;
  }

  /** Calls the worker file's export `name`. */
  run<Value>(
    name: string,
    input: unknown,
    { owner, signal }: Requester,
    ports: MessagePort[],
  ): Promise<Value> {
    return this.#queue.run(owner, () => this.#runNow<Value>(name, input, ports, signal), signal);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#threads)?.destroy();
  }

  async #runNow<Value>(
    name: string,
    input: unknown,
    transferList: MessagePort[],
    signal?: AbortSignal,
  ): Promise<Value> {
    if (this.#isClosed) throw new Error('The workers have stopped.');
    const threads = await (this.#threads ??= this.#newThreads());
    signal?.throwIfAborted();
    const [maxSeconds, maxMegabytes] = [this.#limits[this.#timeLimit], this.#limits['job-megabytes']];
    const stopper = new AbortController();
    signal?.addEventListener('abort', () => stopper.abort(signal.reason), { once: true });
    // Counted from here, so that nobody is refused for the time that others kept them waiting.
    const timer = setTimeout(
      () => stopper.abort(new JobStopped(this.#timeLimit, { code: 'took-too-long', maxSeconds })),
      Math.min(maxSeconds * 1000, 2 ** 31 - 1),
    );
    try {
      return (await threads.run(input, { name, signal: stopper.signal, transferList })) as Value;
    } catch (error) {
      stopper.signal.throwIfAborted();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new JobStopped('job-megabytes', { code: 'out-of-memory', maxMegabytes });
    } finally {
      clearTimeout(timer);
    }
  }

  async #newThreads(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const threads = new Piscina({
      filename: this.#workerFile,
      minThreads: 0,
      maxThreads: WORKERS + SPARES,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: this.#limits['job-megabytes'] },
      // Moves go before jobs. Only Linux can lower one thread's priority without the whole process's.
      niceIncrement: process.platform === 'linux' ? 10 : 0,
    });
    // A thread that dies between jobs is replaced. Unheard, its error would end the process.
    return threads.on('error', () => undefined);
  }
}
