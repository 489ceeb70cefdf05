/** How long one sender's letters may take in one tick. The rest wait for the next, so that others get a turn. */
const SLICE_MS = 5;

/** Whoever posts letters that must stay in order. */
export interface Sender {
  /** Called with the processor time that each of its letters took. */
  charge(milliseconds: number): void;
}

interface Letter {
  /** Null for the server's own: a deadline, or a job's result. */
  readonly sender: Sender | null;
  readonly arrivedAt: number;
  open(arrivedAt: number): void;
}

export interface MailboxClocks {
  /** The time of day. */
  now(): number;
  /** For timing work. */
  stopwatch(): number;
}

/**
 * The one queue in front of a room. Everything that can change the room waits here until the room's tick, which
 * comes just before it commits. A letter counts from when it arrived, unless its sender's backlog puts it off.
 */
export class Mailbox {
  readonly #clocks: MailboxClocks;
  #letters: Letter[] = [];

  constructor(clocks: MailboxClocks) {
    this.#clocks = clocks;
  }

  get isEmpty(): boolean {
    return this.#letters.length === 0;
  }

  /** `open` must not throw. */
  post(sender: Sender | null, open: (arrivedAt: number) => void): void {
    this.#letters.push({ sender, open, arrivedAt: this.#clocks.now() });
  }

  /** Opens the letters in order, along with any that are posted meanwhile. */
  drain(): void {
    const spent = new Map<Sender | null, number>();
    const putOff: Letter[] = [];
    for (const letter of this.#letters) {
      const { sender } = letter;
      const spentSoFar = spent.get(sender) ?? 0;
      if (sender && spentSoFar >= SLICE_MS) {
        putOff.push(letter);
        continue;
      }
      const started = this.#clocks.stopwatch();
      letter.open(letter.arrivedAt);
      const took = this.#clocks.stopwatch() - started;
      spent.set(sender, spentSoFar + took);
      sender?.charge(took);
    }
    // They count from now, or the room's time would run backwards.
    this.#letters = putOff.map((letter) => ({ ...letter, arrivedAt: this.#clocks.now() }));
  }
}
