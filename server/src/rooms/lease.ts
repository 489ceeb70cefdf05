import { LEASE_MS } from '../storage/store';
import type { World } from './ports';

/** After a crash, a table's clock goes back at most this far. */
const RENEW_MS = 500;

interface LeaseHolder {
  /** Whether there are rooms whose running should be noted. */
  isBusy(): boolean;
  /** Other nodes may now claim this one's rooms. */
  onLost(): void;
}

/**
 * Keeps this process registered as a live node. The lease only decides who should have a room, and when to
 * tell clients to look elsewhere. What keeps a room's log safe is the store's fence.
 */
export class Lease {
  /** Changes whenever the lease is lost, so that work begun under one isn't finished under the next. */
  term = 0;
  isHeld = false;
  /** Set when the store has failed, until a renewal works. */
  isFailing = false;

  readonly #world: World;
  readonly #holder: LeaseHolder;
  #renewing: Promise<void> | null = null;
  #cancelRenewal: () => void = () => undefined;
  #cancelLapse: () => void = () => undefined;
  #isEnded = false;

  constructor(world: World, holder: LeaseHolder) {
    this.#world = world;
    this.#holder = holder;
  }

  /** Rejects if the lease isn't held and can't be taken. */
  async hold(): Promise<void> {
    if (!this.isHeld) await this.#renewOnce();
  }

  async end(): Promise<void> {
    this.#isEnded = true;
    await this.#renewing?.catch(() => undefined);
    this.#cancelRenewal();
    this.#cancelLapse();
    if (this.isHeld) await this.#world.store.leave(this.#world.clock.now());
    this.isHeld = false;
  }

  #renewOnce(): Promise<void> {
    return (this.#renewing ??= this.#renew().finally(() => {
      this.#renewing = null;
      this.#schedule();
    }));
  }

  async #renew(): Promise<void> {
    const { clock, contact, store } = this.#world;
    if (this.#isEnded) return;
    const askedAt = clock.now();
    if (this.isHeld && !(await store.renew(askedAt))) this.#lose();
    if (!this.isHeld) await store.join(contact, askedAt);
    [this.isHeld, this.isFailing] = [true, false];
    this.#cancelLapse();
    if (store.isShared) this.#cancelLapse = clock.after(askedAt + LEASE_MS - clock.now(), () => this.#lose());
  }

  #schedule(): void {
    const { clock, log, store } = this.#world;
    this.#cancelRenewal();
    if (this.#isEnded) return;
    this.#cancelRenewal = clock.after(RENEW_MS, () => {
      // Alone and idle, it leaves the disk in peace.
      if (!store.isShared && !this.#holder.isBusy() && !this.isFailing) return this.#schedule();
      this.#renewOnce().catch((error: unknown) => {
        this.isFailing = true;
        log.warn({ err: error }, 'Could not renew the lease');
      });
    });
  }

  #lose(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    this.term++;
    this.#world.log.warn('Lost the lease, and gave up every room');
    this.#holder.onLost();
  }
}
