import type { RoomCommand } from '@gridhall/shared/room/commands';
import type { Session } from '@gridhall/shared/sync/session';
import { roundText } from '../i18n/generated/frame';

/** An activity's own sentence for its commands that came too late, or null to leave them to the plain count. */
type Describe = (commands: readonly unknown[]) => string | null;

const LATE_CODES = ['not-playing', 'round-over'];

/**
 * Tells a player of moves that reached the server after their round had ended. The page said that it was
 * keeping them, so they must not just vanish.
 */
export class LateMoves {
  /** Stays until it is dismissed, since whoever was offline may not be looking. */
  note = $state<string | null>(null);
  #commands: unknown[] = [];
  #describe: Describe | null = null;
  /** Whether what is pending has waited for a connection. A page starts with whatever its outbox held. */
  #hasWaited = true;

  constructor(session: Session) {
    session.on({
      change: () => {
        if (session.status === 'reconnecting') this.#hasWaited = true;
        // Refusals are told just after the change that they belong to.
        if (session.status === 'saved') queueMicrotask(() => (this.#hasWaited = false));
      },
      refused: ({ code }, command) => LATE_CODES.includes(code) && this.#add(command),
    });
    if (session.status === 'saved') queueMicrotask(() => (this.#hasWaited = false));
  }

  /** For the screen in view. Returns a way to stop. */
  describeWith(describe: Describe): () => void {
    this.#describe = describe;
    return () => {
      if (this.#describe === describe) this.#describe = null;
    };
  }

  dismiss(): void {
    this.note = null;
    this.#commands = [];
  }

  #add(refused: RoomCommand): void {
    if (refused.type !== 'play') return;
    const commands = [...this.#commands, refused.command];
    // A step that just misses the buzzer is part of the game, and needs no notice.
    const note =
      this.#describe?.(commands) ?? (this.#hasWaited ? roundText.tooLate({ moves: commands.length }) : null);
    if (note === null) return;
    this.note = note;
    this.#commands = commands;
  }
}
