/** How long one sender's letters may take in one tick. The rest wait for the next, so that others get a turn. */
const SLICE_MS = 5;
/** The same for the whole room, so that other rooms get a turn. */
const ROOM_SLICE_MS = 8;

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

  /** Opens the letters in order, along with any that are posted meanwhile. False if the room's time ran out first. */
  drain(): boolean {
    const spent = new Map<Sender | null, number>();
    const putOff: Letter[] = [];
    let [reached, spentInAll] = [0, 0];
    for (const letter of this.#letters) {
      if (spentInAll >= ROOM_SLICE_MS) break;
      reached++;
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
      // One slow letter is its sender's backlog, and must not make others wait behind it.
      spentInAll += Math.min(took, ROOM_SLICE_MS / 4);
      sender?.charge(took);
    }
    const rest = this.#letters.slice(reached);
    const slowSenders = new Set(putOff.map(({ sender }) => sender));
    const isPutOff = ({ sender }: Letter): boolean => slowSenders.has(sender);
    // Those that are put off go last and count from now, or the room's time would run backwards.
    const arrivedAt = this.#clocks.now();
    const last = [...putOff, ...rest.filter(isPutOff)].map((letter) => ({ ...letter, arrivedAt }));
    this.#letters = [...rest.filter((letter) => !isPutOff(letter)), ...last];
    return rest.length === 0;
  }
}
