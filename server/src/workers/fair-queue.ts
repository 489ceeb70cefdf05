export class QueueFull extends Error {
  override readonly name = 'QueueFull';
  readonly max: number;

  constructor(max: number) {
    super(`${max} jobs are already waiting for a worker.`);
    this.max = max;
  }
}

export interface Capacity {
  /** How many jobs run at once, whoever they are for. */
  readonly workers: number;
  /** How many more may run, for owners that have none running. */
  readonly spares: number;
  /** Running and waiting together. */
  readonly jobs: number;
}

interface Job {
  start(): Promise<unknown>;
  reject(reason: unknown): void;
}

interface Share {
  readonly waiting: Job[];
  running: number;
  /** The number of the last job that it started, or 0. */
  lastTurn: number;
}

/**
 * Shares workers between owners. A running job can't be interrupted, so taking turns is not enough: a few spare
 * workers are kept for owners that have nothing running, and their jobs start at once beside the long ones.
 */
export class FairQueue {
  readonly #capacity: Capacity;
  readonly #shares = new Map<string, Share>();
  #running = 0;
  #waiting = 0;
  #turns = 0;

  constructor(capacity: Capacity) {
    this.#capacity = capacity;
  }

  get size(): number {
    return this.#running + this.#waiting;
  }

  /** `signal` takes a waiting job out of the queue. Once `work` has begun, stopping is up to it. */
  run<Value>(owner: string, work: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const share = this.#shares.get(owner) ?? { waiting: [], running: 0, lastTurn: 0 };
      if (this.size >= this.#capacity.jobs) this.#makeRoomFor(share);
      const job: Job = { start: () => work().then(resolve, reject), reject };
      signal?.addEventListener('abort', () => this.#drop(share, job, signal.reason), { once: true });
      this.#shares.set(owner, share);
      share.waiting.push(job);
      this.#waiting++;
      this.#advance();
    });
  }

  /** The owner with the most jobs loses its newest, so that nobody can keep others out by filling the queue. */
  #makeRoomFor(newcomer: Share): void {
    const full = new QueueFull(this.#capacity.jobs);
    const largest = [...this.#shares.values()].reduce(
      (most, share) => (share.waiting.length > 0 && sizeOf(share) > sizeOf(most) ? share : most),
      newcomer,
    );
    const newest = largest.waiting.at(-1);
    if (!newest || sizeOf(largest) <= sizeOf(newcomer) + 1) throw full;
    this.#drop(largest, newest, full);
  }

  #drop(share: Share, job: Job, reason: unknown): void {
    if (!share.waiting.includes(job)) return;
    share.waiting.splice(share.waiting.indexOf(job), 1);
    this.#waiting--;
    job.reject(reason);
  }

  /** Starts every job that may start. */
  #advance(): void {
    for (const [owner, share] of this.#shares) if (sizeOf(share) === 0) this.#shares.delete(owner);
    const { workers, spares } = this.#capacity;
    for (let share = this.#nextInTurn(); share; share = this.#nextInTurn()) {
      if (this.#running >= workers + (share.running === 0 ? spares : 0)) return;
      void this.#startOldest(share);
    }
  }

  /** Of the owners with a job waiting: the one with the fewest running, and then the one served longest ago. */
  #nextInTurn(): Share | undefined {
    return [...this.#shares.values()]
      .filter(({ waiting }) => waiting.length > 0)
      .sort((one, other) => one.running - other.running || one.lastTurn - other.lastTurn)[0];
  }

  async #startOldest(share: Share): Promise<void> {
    const job = share.waiting.shift();
    this.#waiting--;
    this.#running++;
    share.running++;
    share.lastTurn = ++this.#turns;
    await job?.start();
    this.#running--;
    share.running--;
    this.#advance();
  }
}

function sizeOf({ running, waiting }: Share): number {
  return running + waiting.length;
}
