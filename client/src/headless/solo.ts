import type { Result } from '@gridhall/shared/core/result';
import type { RequestRefusal } from './http';
import { foundRoom, type Ticket } from './rooms';

/** Makes a room that nobody else can enter. It needs no password. */
export function createSoloRoom(
  url: string,
  activity: 'lounge' | 'code' = 'lounge',
): Promise<Result<Ticket, RequestRefusal>> {
  return foundRoom(url, 'api/solo', { activity });
}
