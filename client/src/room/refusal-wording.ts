import type { Refusal } from '@gridhall/shared/core/result';
import { common, roomText } from '../i18n/generated/frame';
import { roomRefusals } from '../i18n/generated/roomRefusals';
import { explainIfKnown } from '../i18n/refusals';

/** Null for an activity's own refusal, which its screen words, and for a late move, which `LateMoves` tells of. */
export function sayRoomRefusal(refusal: Refusal): string | null {
  if (refusal.code === 'round-over') return null;
  return explainIfKnown(
    [roomRefusals, { 'players-only': roomText.playersOnly }, common.requestRefusals],
    refusal,
  );
}
