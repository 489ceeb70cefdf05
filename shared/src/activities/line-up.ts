import type { MemberId } from './activity';

/** -1 for someone who isn't playing. A class lines up in the order that it joined, so each is at or just before their id. */
export function indexOfMember(players: readonly { readonly member: MemberId }[], member: MemberId): number {
  for (let index = Math.min(member, players.length - 1); index >= 0; index--)
    if (players[index]?.member === member) return index;
  return players.findIndex((player) => player.member === member);
}
