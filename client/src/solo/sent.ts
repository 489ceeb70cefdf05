import { deviceStorage } from '../device/storage';

// People try their own link, and shouldn't then be told that they have tied with a friend.

const KEY = 'sent-challenges';
const MOST_KEPT = 50;

const sentIds = (): string[] => deviceStorage.get(KEY) ?? [];

export function noteSent(id: string): void {
  deviceStorage.set(KEY, [...new Set([id, ...sentIds()])].slice(0, MOST_KEPT));
}

export function wasSentFromHere(id: string): boolean {
  return sentIds().includes(id);
}
