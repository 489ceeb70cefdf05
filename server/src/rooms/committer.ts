import type { Append } from '../storage/store';
import type { World } from './ports';

/** Busy rooms commit on a common beat: each on the last one that keeps its oldest news within the longest wait. */
const BEAT_MS = 20;
const LONGEST_WAIT_MS = 2 * BEAT_MS;
/** A room that hasn't written for this long doesn't wait for the beat. */
const QUIET_MS = 250;
/** A room that is kept behind for good must not stop the server closing. */
const MOST_TICKS_TO_FLUSH = 100;

/** What a room has decided since its last commit. */
export interface Batch {
  /** Null when there is nothing to store, only people to answer. */
  readonly append: Append | null;
  committed(): void;
  /** The write was fenced off, or its outcome is unknown. */
  failed(reason: unknown): void;
}

/** Neither it nor its batches may throw, since every room shares one queue. */
export interface Writer {
  takeBatch(): Batch | null;
}

/** Commits many rooms' news in one transaction, since the cost of a commit is nearly all in its sync. */
export class Committer {
  readonly #world: World;
  /** Those with news, and when each is due. */
  readonly #waiting = new Map<Writer, number>();
  readonly #wroteAt = new WeakMap<Writer, number>();
  #timer: { readonly dueAt: number; cancel(): void } | null = null;
  #isAnyBehind = false;
  #queue: Promise<void> = Promise.resolve();

  constructor(world: World) {
    this.#world = world;
  }

  /** A writer that `isBehind` has only stepped aside for the others, and waits for no beat. */
  request(writer: Writer, isBehind = false): void {
    if (this.#waiting.has(writer) && !isBehind) return;
    this.#isAnyBehind ||= isBehind;
    const now = this.#world.clock.now();
    const isQuiet = now - (this.#wroteAt.get(writer) ?? -Infinity) >= QUIET_MS;
    const dueAt = isQuiet || isBehind ? now : now - (now % BEAT_MS) + LONGEST_WAIT_MS;
    this.#waiting.set(writer, dueAt);
    this.#wakeBy(dueAt);
  }

  /** Commits all that is waiting, after any commit that is under way. */
  async flush(): Promise<void> {
    for (let ticks = 0; ticks < MOST_TICKS_TO_FLUSH; ticks++) {
      this.#isAnyBehind = false;
      await this.#enqueue(Infinity);
      if (!this.#isAnyBehind) return;
    }
  }

  #wakeBy(dueAt: number): void {
    if (dueAt >= (this.#timer?.dueAt ?? Infinity)) return;
    const { clock } = this.#world;
    this.#timer?.cancel();
    const wait = Math.min(dueAt - clock.now(), LONGEST_WAIT_MS);
    this.#timer = { dueAt, cancel: clock.after(wait, () => void this.#enqueue(dueAt)) };
  }

  #enqueue(dueBy: number): Promise<void> {
    this.#queue = this.#queue.then(() => this.#commit(this.#takeBatches(dueBy)));
    return this.#queue;
  }

  /** Of those due by a time, or by now if the last commit has made this one late. */
  #takeBatches(dueBy: number): Batch[] {
    const now = this.#world.clock.now();
    const batches: Batch[] = [];
    let nextAt = Infinity;
    this.#waiting.forEach((dueAt, writer) => {
      const wasClockPutBack = dueAt > now + LONGEST_WAIT_MS;
      if (dueAt > Math.max(dueBy, now) && !wasClockPutBack) return void (nextAt = Math.min(nextAt, dueAt));
      const batch = writer.takeBatch();
      if (batch) batches.push(batch);
      // Only now, since a room may decide more as its batch is taken.
      this.#waiting.delete(writer);
      this.#wroteAt.set(writer, now);
    });
    this.#timer?.cancel();
    this.#timer = null;
    this.#wakeBy(nextAt);
    return batches;
  }

  async #commit(batches: readonly Batch[]): Promise<void> {
    const appends = batches.map(({ append }) => append).filter((append) => append !== null);
    let results: boolean[];
    try {
      results = appends.length > 0 ? await this.#store(appends) : [];
    } catch (error) {
      for (const batch of batches) batch.failed(error);
      return;
    }
    const fenced = new Set(appends.filter((_, index) => !results[index]));
    for (const batch of batches) {
      if (batch.append && fenced.has(batch.append))
        batch.failed(new Error('Another process has claimed the room.'));
      else batch.committed();
    }
  }

  async #store(appends: readonly Append[]): Promise<boolean[]> {
    const { clock, meter, store } = this.#world;
    const started = performance.now();
    let results: boolean[] | null = null;
    try {
      return (results = await store.append(appends, clock.now()));
    } finally {
      meter.commit((performance.now() - started) / 1000, results !== null);
    }
  }
}
