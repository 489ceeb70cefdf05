import type { ActivityName } from '@gridhall/shared/activities/catalog';
import { deviceStorage } from './storage';

export interface RecentRoom {
  readonly code: string;
  readonly activity: ActivityName;
  /** Empty when the room has no title. */
  readonly title: string;
  readonly visitedAt: number;
}

const KEPT = 8;

let lastCode: string | null = null;

/** The latest first. */
export function recentRooms(): RecentRoom[] {
  return deviceStorage.get<RecentRoom[]>('recent') ?? [];
}

/** The room that this page has just come out of, unless it has gone. */
export function roomJustLeft(): string | null {
  return recentRooms().find(({ code }) => code === lastCode)?.code ?? null;
}

/** A null title keeps the one from before, since not every activity has one. */
export function noteVisit(code: string, activity: ActivityName, title: string | null): void {
  lastCode = code;
  const rooms = recentRooms();
  const known = rooms.find((room) => room.code === code);
  const visit: RecentRoom = { code, activity, title: title ?? known?.title ?? '', visitedAt: Date.now() };
  deviceStorage.set('recent', [visit, ...rooms.filter((room) => room !== known)].slice(0, KEPT));
}

/** The room that this device last made from a play link. */
export function roomOpenedFrom(link: string): string | null {
  return deviceStorage.get<string>(`link:${link}`);
}

export function noteOpenedLink(link: string, code: string): void {
  deviceStorage.set(`link:${link}`, code);
}

export function forgetRoom(code: string): void {
  for (const key of deviceStorage.keysStartingWith('link:'))
    if (deviceStorage.get(key) === code) deviceStorage.remove(key);
  deviceStorage.set(
    'recent',
    recentRooms().filter((room) => room.code !== code),
  );
}
