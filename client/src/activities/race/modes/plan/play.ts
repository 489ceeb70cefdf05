import { raceText as t } from '../../../../i18n/generated/race';
import { explain } from '../../../../i18n/refusals';
import { isForBoard } from '../../../../traps/steering';
import ChangePlan from '../ChangePlan.svelte';
import PlanMarks from '../PlanMarks.svelte';
import type { News } from '../play';
import { WrittenPlay } from '../written-play';
import PlanForm from './PlanForm.svelte';

/** The route can be typed too, with loops. */
export class PlanPlay extends WrittenPlay {
  override readonly parts = { Marks: PlanMarks, Form: PlanForm, Finished: ChangePlan };

  override urgentNews(): News | null {
    const { problem } = this.planner;
    return problem && { text: explain(t.refusals, problem), tone: 'problem' };
  }

  override hint(): string {
    return t.hints.plan({ example: this.planner.example });
  }

  override onKey(event: KeyboardEvent): void {
    if (!isForBoard(event)) return;
    if (event.key === 'Backspace') this.planner.takeBack();
    if (event.key === 'Enter' && this.planner.route) this.planner.send(true);
  }
}
