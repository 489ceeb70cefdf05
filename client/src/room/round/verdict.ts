import type { MemberId } from '@gridhall/shared/activities/activity';
import { roundText } from '../../i18n/generated/frame';
import type { Cast } from '../cast';

/** Who won a round between rivals, given all who came first. */
export function sayWinner([winner, rival]: readonly { member: MemberId }[], cast: Cast): string {
  if (!winner || rival) return roundText.tie;
  const { isMe, name } = cast(winner.member);
  return isMe ? roundText.youWin : roundText.wins({ name });
}
