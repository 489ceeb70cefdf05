import { MOST_LAG_MS } from '../../walking/lag';
import { NOTICE_MS } from './pace';
import type { RaceTableView } from '../../view-types';

export type VisibleItems = Pick<RaceTableView, 'items' | 'coming'>;

/**
 * Scramble's items as a step made now will find them, `arrival` being when it reaches the server. An
 * announcement is sent early and held back here, so a slow line and a quick one get the same warning.
 */
export function itemsOnArrival(
  { items, coming }: VisibleItems,
  arrival: number,
  at: number | null,
): VisibleItems {
  // One that is due underfoot is as good as taken.
  const due = coming.filter((item) => item.at <= arrival && item.cell !== at);
  return {
    items: [...items, ...due.map(({ cell }) => cell)],
    coming: coming.filter((item) => item.at > arrival && item.at - arrival <= NOTICE_MS - MOST_LAG_MS),
  };
}
