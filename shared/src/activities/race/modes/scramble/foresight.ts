import type { MemberId } from '../../../activity';
import { MOST_LAG_MS } from '../../walking/lag';
import { NOTICE_MS } from './pace';
import type { ComingItem, PhotoFinish, RaceTableView, TricksView } from '../../view-types';

export type VisibleItems = Pick<RaceTableView, 'items' | 'coming'>;

/**
 * Scramble's items as a step made now will find them, `arrival` being when it reaches the server. An
 * announcement is sent early and held back here, so a slow line and a quick one get the same warning. With
 * tricks, a gem that a rival has taken likewise stays in sight for as long as it still scores.
 */
export function itemsOnArrival(
  { items, coming, tricks }: VisibleItems & Pick<RaceTableView, 'tricks'>,
  arrival: number,
  at: number | null,
  member: MemberId | null = null,
): VisibleItems {
  // One that is due underfoot is as good as taken.
  const due = coming.filter((item) => item.at <= arrival && item.cell !== at);
  const shareable = (tricks?.photoFinishes ?? []).filter(
    (one) => one.cell !== at && isShareable(one, arrival, member),
  );
  return {
    items: [...new Set([...items, ...[...due, ...shareable].map(({ cell }) => cell)])],
    coming: coming.filter((item) => item.at > arrival && item.at - arrival <= NOTICE_MS - MOST_LAG_MS),
  };
}

/** The same for the gift. It is null until it may be shown. */
export function giftOnArrival(
  tricks: Pick<TricksView, 'gift' | 'openedGift'> | undefined,
  arrival: number,
  member: MemberId | null,
): ComingItem | null {
  const { gift = null, openedGift = null } = tricks ?? {};
  if (gift) return gift.at - arrival <= NOTICE_MS - MOST_LAG_MS ? gift : null;
  return openedGift && isShareable(openedGift, arrival, member) ? { cell: openedGift.cell, at: 0 } : null;
}

function isShareable({ until, scored }: PhotoFinish, arrival: number, member: MemberId | null): boolean {
  return member !== null && until >= arrival && !scored.includes(member);
}
