import type { ActivityName, Catalog } from '@gridhall/shared/activities/catalog';
import type { Refusal } from '@gridhall/shared/core/result';
import { keepSeat, takeTabSeat } from '../device/seats';
import { createRoom, type Ticket } from '../headless/rooms';
import type { RequestRefusal } from '../headless/http';
import { common } from '../i18n/generated/frame';
import { explain } from '../i18n/refusals';
import { BASE, router } from '../router.svelte';
import { messages } from '../ui/messages.svelte';
import { withPassword } from './server-password';

/** Makes a room and goes into it as its host, or says why not. */
export async function openRoom<Name extends ActivityName>(
  activity: Name,
  setup: Catalog[Name]['setup'],
): Promise<void> {
  const ticket = await withPassword((password) => createRoom(BASE, activity, setup, { password }));
  if (ticket.ok) enterRoom(ticket.value);
  else messages.warn(sayRequestRefusal(ticket.refusal));
}

/** In a new seat, unless one of this browser's is named. */
export function joinAsSomeoneElse(code: string, seat?: string): void {
  takeTabSeat(code, seat);
  router.go(`r/${code}`, { replace: true });
}

export function enterRoom({ code, seat }: Ticket, { replace = false } = {}): void {
  keepSeat(code, seat);
  router.go(`r/${code}`, { replace });
}

export function sayRequestRefusal(refusal: Refusal): string {
  // The page checks what it sends, so an activity's own refusal means that the two disagree.
  const known = refusal.code in common.requestRefusals ? refusal : { code: 'malformed', field: refusal.code };
  return explain(common.requestRefusals, known as RequestRefusal);
}
