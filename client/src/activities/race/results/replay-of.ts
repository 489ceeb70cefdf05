import { MOVE_BY_MOVE } from '@gridhall/shared/activities/race/results/replay';
import type { RoundRecord } from '@gridhall/shared/activities/race/types';
import type { ReplayScreen } from '../modes/replay';
import * as replays from '../modes/replays';

const OF_MODE: Partial<Record<string, ReplayScreen>> = replays;

export function replayOf({ mode }: RoundRecord): ReplayScreen {
  return OF_MODE[mode] ?? MOVE_BY_MOVE;
}
