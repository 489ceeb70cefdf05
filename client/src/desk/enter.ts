import { takeTabSeat } from '../device/seats';
import { router } from '../router.svelte';
import { askDesk, orWarn } from './requests';

/** A pass is kept only by the tab, since the cookie can always earn it again. */
export function enterOnPass(code: string, seat: string, { replace = false } = {}): void {
  takeTabSeat(code, seat);
  router.go(`r/${code}`, { replace });
}

export async function enterAsHost(code: string): Promise<void> {
  const pass = await orWarn(askDesk('seat', { code }));
  if (pass) enterOnPass(code, pass.seat);
}

/** Reads a secret from the address's fragment, and takes it out of the address bar and the history. */
export function takeFragment(): URLSearchParams {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash) router.readdress(router.path);
  return fragment;
}
