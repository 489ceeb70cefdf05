import { cellsWith, type Move } from '@gridhall/shared/traps/board';
import { positionAfter } from '@gridhall/shared/traps/walk';
import { raceText as t } from '../../../../i18n/generated/race';
import { explain } from '../../../../i18n/refusals';
import { isForBoard } from '../../track/steering';
import { Play, type ItemsInSight, type News } from '../play';
import ChangePlan from './ChangePlan.svelte';
import PlanForm from './PlanForm.svelte';
import PlanMarks from './PlanMarks.svelte';
import { Planner } from './planner.svelte';

/** Arrows and taps write a route, and nobody moves until the round ends. */
export class PlanPlay extends Play {
  override readonly parts = { Marks: PlanMarks, Form: PlanForm, Finished: ChangePlan };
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

  override urgentNews(): News | null {
    const { problem } = this.planner;
    return problem && { text: explain(t.refusals, problem), tone: 'problem' };
  }

  override hint(): string {
    return t.hints.plan({ example: this.planner.example });
  }

  override whileWaiting(): string {
    return t.plan.waiting;
  }

  override press(move: Move): void {
    this.planner.add(move);
  }

  override onKey(event: KeyboardEvent): void {
    if (!isForBoard(event)) return;
    if (event.key === 'Backspace') this.planner.takeBack();
    if (event.key === 'Enter' && this.planner.route) this.planner.send(true);
  }
}
