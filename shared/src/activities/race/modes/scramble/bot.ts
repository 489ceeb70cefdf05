import { pick, shuffled, type Random } from '../../../../core/random';
import type { Board, Move } from '../../../../traps/board';
import { itemsOnArrival } from './foresight';
import type { Level } from '../../settings';
import type { OwnView, RaceTableView } from '../../view-types';
import { CAUTION, waysTo } from '../../bots/ways';

/** About how long a step takes, for weighing a wait against a walk. */
const STEP_GUESS_MS = 300;
/** How many steps further a hard bot will go for an item that no rival is nearer to. */
const CONTEST_STEPS = 3;
/** How often an easy bot takes a step without looking out for traps. */
const CARELESSNESS = 0.25;

/** Heads for the item that it can have soonest. Null to stand and wait for one that is coming. */
export function scrambleMove(
  table: RaceTableView,
  board: Board,
  own: OwnView,
  level: Level,
  { now, random }: { readonly now: number; readonly random: Random },
): Move | null {
  const caution = level === 'easy' && random.fraction() < CARELESSNESS ? CAUTION.reckless : CAUTION.sensible;
  const { items, coming } = itemsOnArrival(table, now, own.at);
  const goals = [...items.map((cell) => ({ cell, at: now })), ...coming];
  let best = { cost: Infinity, cell: own.at };
  for (const { cell, at } of shuffled(goals, random)) {
    const { costs } = waysTo(board, cell, caution);
    const stepsFrom = (from: number): number => Math.max(costs[from] ?? Infinity, (at - now) / STEP_GUESS_MS);
    const steps = stepsFrom(own.at);
    const isLost = level === 'hard' && table.racers.some((rival) => stepsFrom(rival.at ?? own.at) < steps);
    const cost = steps + (isLost ? CONTEST_STEPS : 0);
    if (cost < best.cost) best = { cost, cell };
  }
  const exits = waysTo(board, best.cell, caution).exitsFrom(own.at);
  return exits.length > 0 ? pick(exits, random).move : null;
}
