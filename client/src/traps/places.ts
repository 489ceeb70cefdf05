import { itemAt } from '@gridhall/shared/core/lists';

export const PLACES = ['meadow', 'desert', 'snow', 'cave', 'night'] as const;
export type Place = (typeof PLACES)[number];

/** Each round in a room lies somewhere other than the last. Rounds are counted from 1. */
export function placeOf(round: number): Place {
  return itemAt(PLACES, (round - 1) % PLACES.length);
}
