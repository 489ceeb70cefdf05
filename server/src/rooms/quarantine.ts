import type { Clock } from '@gridhall/shared/sync/ports';

/** How long a room's bug is held against it. */
export const QUARANTINE_MS = 60_000;

/**
 * Keeps a room with a bug from loading over and over. Its first bug may be chance, so it loads again. After a
 * second within a minute, it stays shut for a minute.
 */
export class Quarantine {
  readonly #clock: Clock;
  readonly #suspects = new Map<string, { readonly isShut: boolean; cancelPardon(): void }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  holds(roomId: string): boolean {
    return this.#suspects.get(roomId)?.isShut ?? false;
  }

  noteBug(roomId: string): void {
    const suspect = this.#suspects.get(roomId);
    suspect?.cancelPardon();
    const cancelPardon = this.#clock.after(QUARANTINE_MS, () => this.#suspects.delete(roomId));
    this.#suspects.set(roomId, { isShut: suspect !== undefined, cancelPardon });
  }

  /** So that no timer keeps a stopping process alive. */
  clear(): void {
    for (const suspect of this.#suspects.values()) suspect.cancelPardon();
    this.#suspects.clear();
  }
}
