import { cellsOfRoute, MOVES, type Board } from '../../../traps/board';
import { readRoute } from './route-text';

/** From those that teach most to those that fit anywhere. */
const CANDIDATES = [
  ...MOVES.flatMap((first) => MOVES.flatMap((second) => (first === second ? [] : `2(${first}${second})`))),
  ...MOVES.map((move) => `2${move}`),
  ...MOVES,
];

export interface RouteExample {
  readonly text: string;
  /** Spelled out. */
  readonly route: string;
}

/** A short written route that can be walked from this start, round the traps if it can be, and never doubling back. */
export function exampleRoute(board: Board, start: number, budget: number): RouteExample | undefined {
  const walks = CANDIDATES.flatMap((text) => {
    const read = readRoute(text, board, start, budget);
    if (!read.ok) return [];
    const cells = cellsOfRoute(board, start, read.value);
    const isSafe = cells.every((cell) => board.tiles[cell] !== 'trap');
    return new Set(cells).size === cells.length ? { text, route: read.value, isSafe } : [];
  });
  return walks.find(({ isSafe, route }) => isSafe && route.length > 1) ?? walks[0];
}
