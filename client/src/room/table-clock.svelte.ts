import type { RoomState } from './room-state.svelte';

const TICK_MS = 100;

/** The table's clock, ticking for as long as the component that made it lives. */
export class TableClock {
  now = $state(0);

  constructor(room: RoomState) {
    this.now = room.session.now();
    $effect(() => {
      const ticking = setInterval(() => {
        // A round goes on while this device is offline. It stands still only if the server says that play has.
        if (room.trouble?.code !== 'cannot-save') this.now = room.session.now();
      }, TICK_MS);
      return () => clearInterval(ticking);
    });
  }

  /** Whole seconds until a time, rounded up; 0 once it has passed. */
  secondsUntil(time: number): number {
    return Math.max(0, Math.ceil((time - this.now) / 1000));
  }
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
