import { itemAt } from '../../../core/lists';
import { remembered } from '../../../core/remember';
import { exitsOn, type Board, type Exit } from '../../../traps/board';

/** The cheapest way from every cell to one target. */
export interface Ways {
  /** In steps; Infinity where there is no way. */
  readonly costs: readonly number[];
  /** The first moves that are as good as any, with where each leads. */
  exitsFrom(cell: number): readonly Exit[];
}

/** How many steps out of its way a walker goes to miss one trap. */
export const CAUTION = { reckless: 0.125, sensible: 6, timid: 1000 } as const;

interface Atlas {
  readonly exits: readonly (readonly Exit[])[];
  readonly ways: Map<string, Ways>;
}

// Bots ask about the same few targets at every step, and a board never changes.
const atlasOf = remembered((board: Board): Atlas => ({ exits: exitsOn(board), ways: new Map() }));

export function waysTo(board: Board, target: number, caution: number): Ways {
  const atlas = atlasOf(board);
  const key = `${target}:${caution}`;
  const ways = atlas.ways.get(key) ?? findWays(board, atlas.exits, target, caution);
  atlas.ways.set(key, ways);
  return ways;
}

/** The items that can be reached, cheapest first. A way back crosses the same cells, so one search ranks them all. */
export function nearestFirst(board: Board, at: number, items: readonly number[], caution: number): number[] {
  const { costs } = waysTo(board, at, caution);
  return items
    .filter((item) => costs[item] !== Infinity)
    .sort((one, other) => itemAt(costs, one) - itemAt(costs, other));
}

function findWays(board: Board, exits: Atlas['exits'], target: number, caution: number): Ways {
  const costs = board.tiles.map((_, cell) => (cell === target ? 0 : Infinity));
  const costVia = (cell: number): number =>
    (costs[cell] ?? Infinity) + 1 + (board.tiles[cell] === 'trap' ? caution : 0);
  const queue = [target];
  for (const cell of queue) {
    for (const { to } of exits[cell] ?? []) {
      if (costVia(cell) >= (costs[to] ?? 0)) continue;
      costs[to] = costVia(cell);
      queue.push(to);
    }
  }
  const exitsFrom = (from: number): Exit[] =>
    costs[from] === Infinity ? [] : itemAt(exits, from).filter(({ to }) => costVia(to) === costs[from]);
  return { costs, exitsFrom };
}
