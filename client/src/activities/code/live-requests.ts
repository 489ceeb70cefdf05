import type { MemberId } from '@gridhall/shared/activities/activity';
import type { Refusal, Result } from '@gridhall/shared/core/result';
import type { ProgramLink } from '@gridhall/shared/protocol/program-link';
import type { KeptText } from '@gridhall/shared/room/texts';
import { post } from '../../headless/http';
import type { RoomState } from '../../room/room-state.svelte';
import { BASE } from '../../router.svelte';

const RETRY_MS = 3000;

function ask<Value>({ view, seat }: RoomState, name: string, body = {}): Promise<Result<Value, Refusal>> {
  return post(new URL(`api/live/${name}?room=${view.room.code}`, BASE), { ...body, seat });
}

export function askForTexts(room: RoomState, member: MemberId): Promise<Result<KeptText[], Refusal>> {
  return ask(room, 'texts', { member });
}

export function askForLink(room: RoomState, isNew = false): Promise<Result<ProgramLink, Refusal>> {
  return ask(room, 'link', { isNew });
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
