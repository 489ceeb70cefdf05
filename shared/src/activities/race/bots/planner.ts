import { pick, type Random } from '../../../core/random';
import { ITEM_POINTS, TRAP_POINTS, type Board } from '../../../traps/board';
import type { Level } from '../../bots';
import { CAUTION, nearestFirst, waysTo } from './ways';

/** A route so far, on one's own copy of the board. */
export interface Outing {
  readonly at: number;
  readonly items: readonly number[];
  readonly movesLeft: number;
  readonly score: number;
  readonly route: string;
}

/** A hard bot weighs this many of the nearest items, this many items deep, and is greedy for a few more. */
const BREADTH = 3;
const DEPTH = 3;
const HORIZON = 6;
/** How often an easy bot makes for an item that isn't the nearest. */
const DISTRACTION = 0.4;
/** Bots think on the server's main thread, where a long plan written at one go would hold up every room. */
const LEGS_PER_TURN = 3;

/** The outing with one more item collected, or null when nothing more is worth the moves. */
export function nextLeg(board: Board, outing: Outing, level: Level, random: Random): Outing | null {
  if (level === 'hard') return bestLeg(board, outing, 0)?.leg ?? null;
  const legs = legsFrom(board, outing, CAUTION.timid, BREADTH).filter(({ score }) => score > outing.score);
  const [nearest] = legs;
  if (!nearest) return null;
  return level === 'easy' && random.fraction() < DISTRACTION ? pick(legs, random) : nearest;
}

/** A few more legs of a plan, which is ready once there is nothing to add. */
export function extendPlan(
  board: Board,
  written: Outing,
  level: Level,
  random: Random,
): { text: string; ready: boolean } {
  let outing = written;
  for (let legs = 0; legs < LEGS_PER_TURN; legs++) {
    const next = nextLeg(board, outing, level, random);
    if (!next) return { text: outing.route, ready: true };
    outing = next;
  }
  return { text: outing.route, ready: false };
}

function bestLeg(board: Board, outing: Outing, depth: number): { leg: Outing; end: Outing } | null {
  if (depth === HORIZON) return null;
  const legs =
    depth < DEPTH
      ? [CAUTION.timid, CAUTION.reckless].flatMap((caution) => legsFrom(board, outing, caution, BREADTH))
      : legsFrom(board, outing, CAUTION.sensible, 1);
  let best: { leg: Outing; end: Outing } | null = null;
  for (const leg of new Map(legs.map((leg) => [leg.route, leg])).values()) {
    const end = bestLeg(board, leg, depth + 1)?.end ?? leg;
    const rival = best?.end ?? outing;
    if ((end.score - rival.score || end.movesLeft - rival.movesLeft) > 0) best = { leg, end };
  }
  return best;
}

/** Walks to each of the nearest few items that the moves left will reach. */
function legsFrom(board: Board, outing: Outing, caution: number, most: number): Outing[] {
  return nearestFirst(board, outing.at, outing.items, caution)
    .slice(0, most)
    .map((item) => {
      const ways = waysTo(board, item, caution);
      let { at, items, movesLeft, score, route } = outing;
      for (let exit = ways.exitsFrom(at)[0]; exit; exit = ways.exitsFrom(at)[0]) {
        at = exit.to;
        route += exit.move;
        movesLeft--;
        if (board.tiles[at] === 'trap') score += TRAP_POINTS;
        if (!items.includes(at)) continue;
        score += ITEM_POINTS;
        items = items.toSpliced(items.indexOf(at), 1);
      }
      return { at, items, movesLeft, score, route };
    })
    .filter(({ movesLeft }) => movesLeft >= 0);
}
