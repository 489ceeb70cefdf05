import { rulesOf } from '../../../activities/rules';
import type { Summary } from '../../../activities/summary';
import { remembered } from '../../../core/remember';
import type { Round } from '../../state';

/** Worked out once for each state, so that a table where nothing happens costs nothing. */
export const summaryOf = remembered((round: Round): Summary => rulesOf(round.activity).summary(round.state));

export function isGameOver(round: Round): boolean {
  const { game } = rulesOf(round.activity);
  return game !== undefined && (game.isOver?.(round.state) ?? summaryOf(round).isOver);
}

export function hasJobs({ activity, state }: Round): boolean {
  return (rulesOf(activity).jobs?.(state).length ?? 0) > 0;
}

/** False too if no puzzle or board could be made. */
export function isUnfinished(round: Round): boolean {
  const { hasBegun, isOver } = summaryOf(round);
  return !isOver && (hasBegun || hasJobs(round));
}
