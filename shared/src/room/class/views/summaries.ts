import { rulesOf } from '../../../activities/rules';
import type { Summary } from '../../../activities/summary';
import type { Round } from '../../state';

const summaries = new WeakMap<Round, Summary>();

/** Worked out once for each state, so that a table where nothing happens costs nothing. */
export function summaryOf(round: Round): Summary {
  const summary = summaries.get(round) ?? rulesOf(round.activity).summary(round.state);
  summaries.set(round, summary);
  return summary;
}

export function hasJobs({ activity, state }: Round): boolean {
  return (rulesOf(activity).jobs?.(state).length ?? 0) > 0;
}

/** False too if no puzzle or board could be made. */
export function isUnfinished(round: Round): boolean {
  const { hasBegun, isOver } = summaryOf(round);
  return !isOver && (hasBegun || hasJobs(round));
}
