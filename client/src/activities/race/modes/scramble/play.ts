import { itemsOnArrival } from '@gridhall/shared/activities/race/modes/scramble/foresight';
import { STEP_MS, STEP_SLACK } from '@gridhall/shared/activities/race/modes/scramble/pace';
import { Play, type ItemsInSight } from '../play';

export class ScramblePlay extends Play {
  override readonly repeats = true;
  override readonly hasFinishButton = false;

  /** As they will be when a step made now reaches the server. */
  override itemsAt(now: number): ItemsInSight {
    return itemsOnArrival(this.runner.table, this.runner.arrival(now), this.at());
  }

  /** Past what the server would take in one bunch, the token waits here rather than be pulled back. */
  override pace(): number | null {
    return this.runner.room.session.pendingCount > STEP_SLACK ? null : STEP_MS;
  }
}
