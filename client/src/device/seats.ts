import type { MemberId } from '@gridhall/shared/activities/activity';
import { newSecret } from '../headless/secret';
import { deviceStorage, tabStorage } from './storage';

/** A seat that this browser can go back to. */
export interface KnownSeat {
  readonly seat: string;
  /** Null if it hasn't been sat in since the browser began to note that. */
  readonly member: MemberId | null;
}

type Members = Record<string, MemberId>;

const keyOf = (code: string): string => `seat:${code}`;
const membersKeyOf = (code: string): string => `seat:${code}:members`;

/** This tab's own seat if it has one, and else the device's, which is made on first use. */
export function seatFor(code: string): string {
  const seat = tabStorage.get<string>(keyOf(code)) ?? deviceStorage.get<string>(keyOf(code));
  if (seat) return seat;
  const fresh = newSecret();
  keepSeat(code, fresh);
  return fresh;
}

export function keepSeat(code: string, seat: string): void {
  deviceStorage.set(keyOf(code), seat);
  tabStorage.remove(keyOf(code));
}

export function hasTabSeat(code: string): boolean {
  return tabStorage.get(keyOf(code)) !== null;
}

/** Gives this tab alone a seat: a new one unless it is named. */
export function takeTabSeat(code: string, seat = newSecret()): void {
  if (seat === deviceStorage.get(keyOf(code))) tabStorage.remove(keyOf(code));
  else tabStorage.set(keyOf(code), seat);
}

/** Keeps a private link's seat on the device; or, in a browser that has a seat already, only in this tab. */
export function keepLinkedSeat(code: string, seat: string, member: MemberId): void {
  const isBorrowed = (deviceStorage.get(keyOf(code)) ?? seat) !== seat;
  if (!isBorrowed) return keepSeat(code, seat);
  takeTabSeat(code, seat);
  tabStorage.set(membersKeyOf(code), { ...tabStorage.get<Members>(membersKeyOf(code)), [seat]: member });
}

/** Notes who a seat is, so that the browser can offer to go back to it. */
export function noteSeat(code: string, seat: string, member: MemberId): void {
  // A borrowed browser must not keep a host's seat once the tab has closed.
  if (tabStorage.get<Members>(membersKeyOf(code))?.[seat] !== undefined) return;
  deviceStorage.set(membersKeyOf(code), {
    ...deviceStorage.get<Members>(membersKeyOf(code)),
    [seat]: member,
  });
}

/** This browser's seats in a room, apart from one. The device's own comes first. */
export function otherSeats(code: string, apartFrom: string): KnownSeat[] {
  const members = {
    ...deviceStorage.get<Members>(membersKeyOf(code)),
    ...tabStorage.get<Members>(membersKeyOf(code)),
  };
  const own = deviceStorage.get<string>(keyOf(code));
  return [...new Set([...(own ? [own] : []), ...Object.keys(members)])]
    .filter((seat) => seat !== apartFrom)
    .map((seat) => ({ seat, member: members[seat] ?? null }));
}

/** For a secret that the room turned away before it became a seat. */
export function dropUnusedSeat(code: string, seat: string): void {
  if (deviceStorage.get(keyOf(code)) === seat) deviceStorage.remove(keyOf(code));
}

/** When a room has a new code, the seats kept under its old one are good under that too, unless it has its own. */
export function carrySeats(from: string, to: string): void {
  for (const storage of [deviceStorage, tabStorage]) {
    for (const key of storage.keysStartingWith(keyOf(from))) {
      const newKey = key.replace(from, to);
      storage.set(newKey, storage.get(newKey) ?? storage.get(key));
    }
  }
}

/** Calls back if another tab is in this seat. Returns a way to stop answering other tabs' calls. */
export function watchForOtherTabs(seat: string, onFound: () => void): () => void {
  const channel = new BroadcastChannel(`gridhall:${seat}`);
  channel.onmessage = ({ data }) => (data === 'anyone?' ? channel.postMessage('here') : onFound());
  channel.postMessage('anyone?');
  return () => channel.close();
}
