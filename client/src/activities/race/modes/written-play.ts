import { cellsWith, type Move } from '@gridhall/shared/traps/board';
import { positionAfter } from '@gridhall/shared/traps/walk';
import { raceText as t } from '../../../i18n/generated/race';
import { Planner } from './planner.svelte';
import { Play, type ItemsInSight } from './play';

/** Arrows and taps write a route, and nobody moves until the round ends. */
export class WrittenPlay extends Play {
  override readonly hasFinishButton = false;
  override readonly draws = true;
  override readonly hasLongHints = true;
  readonly planner = new Planner(this.runner, this.course);

  override at(): number | null {
    return this.runner.own && this.planner.end;
  }

  override route(): string {
    return this.planner.route;
  }

  override movesUsed(): number {
    return this.planner.route.length;
  }

  override itemsAt(): ItemsInSight {
    const { board, start } = this.course;
    return { items: cellsWith(positionAfter(board, start, this.planner.route).board, 'item'), coming: [] };
  }

  override whileWaiting(): string {
    return t.plan.waiting;
  }

  override press(move: Move): void {
    this.planner.add(move);
  }
}
