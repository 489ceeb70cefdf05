import type { Refusal, Result } from '@gridhall/shared/core/result';
import { on } from 'svelte/events';
import { keepAsking } from '../../desk/keep-asking';
import { until } from '../../headless/rooms';
import { insist } from '../../room/live-requests';
import type { RoomState } from '../../room/room-state.svelte';
import { askForTexts } from './live-requests';

const SAVE_AFTER_MS = 1000;
/** Each save waits whole in the browser's storage until the connection is back. */
const OFFLINE_SAVE_AFTER_MS = 10_000;
const REFRESH_MS = 20_000;

/** A student's code for each task. It is saved as it is typed, for as long as the component that made this lives. */
export class Drafts {
  /** Null until the server has said what it has, so that nothing can be typed over that. */
  texts = $state.raw<Readonly<Record<string, string>> | null>(null);

  readonly #room: RoomState;
  #unsaved: Record<string, string> = {};
  #timer: number | undefined;

  constructor(room: RoomState) {
    this.#room = room;
    $effect(() => {
      const stops = [
        insist(
          () => this.#refresh(),
          () => undefined,
        ),
        // The student may have carried on elsewhere, and one key pressed here would then undo all that.
        keepAsking(REFRESH_MS, () => this.#refresh()),
        on(window, 'focus', () => void this.#refresh()),
        on(window, 'pagehide', () => this.save()),
        on(document, 'visibilitychange', () => this.save()),
        () => this.save(),
      ];
      return () => stops.forEach((stop) => stop());
    });
  }

  async #refresh(): Promise<Result<unknown, Refusal>> {
    const { session } = this.#room;
    // What has been typed, here or on an earlier page, must land first.
    await until(session, ({ status }) => status === 'saved' || status === 'closed');
    const before = this.texts;
    const isSettled = this.#timer === undefined && session.pendingCount === 0;
    const kept = await askForTexts(this.#room, this.#room.me.id);
    if (kept.ok && (before === null || isSettled) && this.texts === before)
      this.texts = Object.fromEntries(kept.value.map(({ name, text }) => [name, text]));
    return kept;
  }

  write(name: string, text: string): void {
    if (text === this.texts?.[name]) return;
    this.texts = { ...this.texts, [name]: text };
    this.#unsaved[name] = text;
    const wait = this.#room.status === 'reconnecting' ? OFFLINE_SAVE_AFTER_MS : SAVE_AFTER_MS;
    this.#timer ??= window.setTimeout(() => this.save(), wait);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [name, text] of Object.entries(this.#unsaved))
      this.#room.session.send({ type: 'keep-text', name, text });
    this.#unsaved = {};
  }
}
