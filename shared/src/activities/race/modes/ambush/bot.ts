import { range } from '../../../../core/lists';
import { shuffled, type Random } from '../../../../core/random';
import { cellsOfRoute, ITEM_POINTS } from '../../../../traps/board';
import type { Level } from '../../../bots';
import { nextLeg, type Outing } from '../../bots/planner';
import type { BotSight } from '../mode';
import { outingOf } from '../own-copy';
import type { PlanCommand } from '../written-routes';
import { whyNotHide } from './hiding';

/** How many routes a bot imagines. Where they run tells it where rivals will walk, and where they will hide traps. */
const IMAGINED: Readonly<Record<Level, number>> = { easy: 1, medium: 4, hard: 16 };
/** How much a bot fears a cell that every route crosses, as a share of a trap's cost. */
const WARINESS: Readonly<Record<Level, number>> = { easy: 0, medium: 0.2, hard: 0.6 };
/** So that a bot's traps can't be foretold. */
const WHIM: Readonly<Record<Level, number>> = { easy: 2, medium: 0.6, hard: 0.25 };

export function ambushPlan(sight: BotSight, level: Level, random: Random): PlanCommand {
  const { course, table } = sight;
  const outings = range(IMAGINED[level]).map(() => wander(sight, random));
  const walked = outings.map(({ route }) => new Set(cellsOfRoute(course.board, course.start, route)));
  const heat = course.board.tiles.map((_, cell) =>
    whyNotHide(course, cell) ? -Infinity : walked.filter((cells) => cells.has(cell)).length / walked.length,
  );

  const worths = outings.map(({ score }, index) => {
    const risk = [...(walked[index] ?? [])].reduce((sum, cell) => sum + Math.max(0, heat[cell] ?? 0) ** 2, 0);
    return score - risk * WARINESS[level] * ITEM_POINTS;
  });
  const text = outings[worths.indexOf(Math.max(...worths))]?.route ?? '';
  const traps = shuffled(range(heat.length), random)
    .map((cell) => ({ cell, appeal: (heat[cell] ?? 0) + random.fraction() * WHIM[level] }))
    .filter(({ appeal }) => appeal > -Infinity)
    .sort((one, other) => other.appeal - one.appeal)
    .slice(0, table.trapsEach)
    .map(({ cell }) => cell);
  return { type: 'plan', text, traps, ready: true };
}

/** From gem to gem, not always to the nearest. */
function wander(sight: BotSight, random: Random): Outing {
  let outing = outingOf(sight);
  for (let next: Outing | null = outing; next; next = nextLeg(sight.course.board, outing, 'easy', random))
    outing = next;
  return outing;
}
