import { pick, shuffled, type Random } from '../../../../core/random';
import type { Board, Exit, Move } from '../../../../traps/board';
import type { BotSight } from '../mode';
import { giftOnArrival, itemsOnArrival } from './foresight';
import type { Level } from '../../../bots';
import type { OwnView, RaceTableView } from '../../view-types';
import { CAUTION, waysTo } from '../../bots/ways';
import { MOST_TRAPS_HELD } from './pace';

/** About how long a step takes, for weighing a wait against a walk. */
const STEP_GUESS_MS = 300;
/** How many steps further a hard bot will go for an item that no rival is nearer to. */
const CONTEST_STEPS = 3;
/** How often an easy bot takes a step without looking out for traps. */
const CARELESSNESS = 0.25;
/** How often a bot thinks of tricks. It has only a faint mark to go by, as a person has. */
const WATCHFULNESS: Readonly<Record<Level, number>> = { easy: 0.15, medium: 0.5, hard: 0.85 };
/** How many steps further a bot will go for a gift than for a gem. */
const GIFT_STEPS = 1;
const CHASE_STEPS = 3;

/** Heads for the item that it can have soonest. Null to stand and wait for one that is coming. */
export function scrambleMove(
  table: RaceTableView,
  board: Board,
  own: OwnView,
  level: Level,
  { now, random }: { readonly now: number; readonly random: Random },
): Move | null {
  const caution = level === 'easy' && random.fraction() < CARELESSNESS ? CAUTION.reckless : CAUTION.sensible;
  const { items, coming } = itemsOnArrival(table, now, own.at, own.member);
  const { traps = [] } = table.tricks ?? {};
  const gift = giftOnArrival(table.tricks, now, own.member);
  const gifts = gift && gift.cell !== own.at ? [gift] : [];
  const goals = [...items.map((cell) => ({ cell, at: now })), ...coming, ...gifts];
  let best = { cost: Infinity, cell: own.at };
  for (const { cell, at } of shuffled(goals, random)) {
    const { costs } = waysTo(board, cell, caution);
    const stepsFrom = (from: number): number => Math.max(costs[from] ?? Infinity, (at - now) / STEP_GUESS_MS);
    const steps = stepsFrom(own.at);
    const isLost = level === 'hard' && table.racers.some((rival) => stepsFrom(rival.at ?? own.at) < steps);
    const cost = steps + (isLost ? CONTEST_STEPS : 0) - (cell === gift?.cell ? GIFT_STEPS : 0);
    if (cost < best.cost) best = { cost, cell };
  }
  const exits = waysTo(board, best.cell, caution).exitsFrom(own.at);
  if (exits.length === 0) return null;
  const isTrapped = ({ to }: Exit): boolean => traps.some(({ cell, by }) => cell === to && by !== own.member);
  const clear =
    exits.some(isTrapped) && random.fraction() < WATCHFULNESS[level]
      ? exits.filter((exit) => !isTrapped(exit))
      : exits;
  return pick(clear.length > 0 ? clear : exits, random).move;
}

/** With a rival close by, or with no room to hold another. */
export function wantsToDrop({ table, course, own }: BotSight, level: Level, random: Random): boolean {
  if (
    !own.trapsHeld ||
    course.board.tiles[own.at] === 'trap' ||
    table.tricks?.traps.some(({ cell }) => cell === own.at)
  )
    return false;
  const { costs } = waysTo(course.board, own.at, CAUTION.sensible);
  const isChased = table.racers.some(
    ({ member, at }) => member !== own.member && (costs[at ?? -1] ?? Infinity) <= CHASE_STEPS,
  );
  return (isChased || own.trapsHeld === MOST_TRAPS_HELD) && random.fraction() < WATCHFULNESS[level];
}
