import type { MemberId } from './activity';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
/** How hard a board is to solve, or a bot to beat. */
export type Level = (typeof LEVELS)[number];

export const MAX_BOTS = 7;

/** Bots count down from -1, so that they can never be taken for a member of the room. */
export function botId(index: number): MemberId {
  return -1 - index;
}

export function botIndex(member: MemberId): number {
  return -1 - member;
}

export function isBot(member: MemberId): boolean {
  return member < 0;
}

export function levelOfBot(
  { bots }: { readonly bots: readonly Level[] },
  member: MemberId,
): Level | undefined {
  return bots[botIndex(member)];
}
