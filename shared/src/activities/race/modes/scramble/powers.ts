import { ITEM_POINTS } from '../../../../traps/board';
import type { MemberId } from '../../../activity';
import type { Power, TricksView } from '../../view-types';
import { BOOTS_STEP_MS, STEP_MS } from './pace';

// What a view's tricks mean at a moment. The server, its bots and the browser share it.

function hasPower(tricks: TricksView | undefined, member: MemberId, power: Power, now: number): boolean {
  return Boolean(
    tricks?.powers.some(
      (one) => one.member === member && one.power === power && (one.until ?? Infinity) > now,
    ),
  );
}

export function stepMsOf(tricks: TricksView | undefined, member: MemberId, now: number): number {
  return hasPower(tricks, member, 'boots', now) ? BOOTS_STEP_MS : STEP_MS;
}

export function gemPointsAt(doubleFrom: number | null | undefined, now: number): number {
  return now >= (doubleFrom ?? Infinity) ? 2 * ITEM_POINTS : ITEM_POINTS;
}
