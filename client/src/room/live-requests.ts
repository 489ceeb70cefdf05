import type { Refusal, Result } from '@gridhall/shared/core/result';
import { post } from '../headless/http';
import { BASE } from '../router.svelte';
import type { RoomState } from './room-state.svelte';

const RETRY_MS = 3000;

export function askRoom<Value>(
  { view, seat }: RoomState,
  name: string,
  body = {},
): Promise<Result<Value, Refusal>> {
  return post(new URL(`api/live/${name}?room=${view.room.code}`, BASE), { ...body, seat });
}

/** Asks until it is answered. Returns a way to stop. */
export function insist<Value>(
  request: () => Promise<Result<Value, Refusal>>,
  take: (value: Value) => void,
): () => void {
  let timer: number | undefined;
  let isWanted = true;
  async function attempt(): Promise<void> {
    const result = await request();
    if (!isWanted) return;
    if (result.ok) take(result.value);
    else timer = window.setTimeout(() => void attempt(), RETRY_MS);
  }
  void attempt();
  return () => {
    isWanted = false;
    clearTimeout(timer);
  };
}
