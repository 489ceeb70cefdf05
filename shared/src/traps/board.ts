import type { Size } from '../grid/cell';

export type Tile = 'empty' | 'item' | 'trap' | 'wall';

/** Places on a board are cell indexes. */
export interface Board {
  readonly size: Size;
  readonly tiles: readonly Tile[];
  /** At least one, each an empty cell. */
  readonly starts: readonly number[];
}

export const MOVES = ['U', 'D', 'L', 'R'] as const;
export type Move = (typeof MOVES)[number];

export const ITEM_POINTS = 10;
export const TRAP_POINTS = -10;

const [O, I, T] = ['empty', 'item', 'trap'] as const;

export const STARTER_BOARD: Board = {
  size: { rows: 5, cols: 5 },
  // prettier-ignore
  tiles: [
    O, O, O, O, O,
    O, I, O, T, O,
    O, O, T, O, O,
    O, O, T, O, I,
    O, T, I, I, O,
  ],
  starts: [0],
};
export const STARTER_MOVES = 10;

/** Where a move leads, or null if that is off the board or a wall. */
export function destination(board: Board, from: number, move: Move): number | null {
  const { cols } = board.size;
  const col = from % cols;
  if ((move === 'L' && col === 0) || (move === 'R' && col === cols - 1)) return null;
  const to = from + (move === 'U' ? -cols : move === 'D' ? cols : move === 'L' ? -1 : 1);
  return to < 0 || to >= board.tiles.length || board.tiles[to] === 'wall' ? null : to;
}

export interface Exit {
  readonly move: Move;
  readonly to: number;
}

/** For each cell, the moves that can be made from it. */
export function exitsOn(board: Board): Exit[][] {
  return board.tiles.map((_, from) =>
    MOVES.flatMap((move) => {
      const to = destination(board, from, move);
      return to === null ? [] : { move, to };
    }),
  );
}

export function usualBudget({ rows, cols }: Size): number {
  return rows + cols;
}

export function withTile(board: Board, cells: readonly number[], tile: Tile): Board {
  return { ...board, tiles: board.tiles.map((old, cell) => (cells.includes(cell) ? tile : old)) };
}

export function cellsWith(board: Board, tile: Tile): number[] {
  const cells: number[] = [];
  board.tiles.forEach((own, cell) => own === tile && cells.push(cell));
  return cells;
}

/** Every cell that a route stands on, the start included. It stops short of a move that can't be made. */
export function cellsOfRoute(board: Board, start: number, route: string): number[] {
  const cells = [start];
  for (const move of route) {
    const next = destination(board, cells.at(-1) ?? start, move as Move);
    if (next === null) break;
    cells.push(next);
  }
  return cells;
}

/** Steps from the nearest of some cells to each cell; Infinity where there is no way. */
export function distancesFrom(
  board: Board,
  origins: readonly number[],
  mayEnter: (index: number) => boolean = () => true,
): number[] {
  const distances = new Array<number>(board.tiles.length).fill(Infinity);
  for (const origin of origins) distances[origin] = 0;
  const queue = [...origins];
  for (const from of queue) {
    for (const move of MOVES) {
      const to = destination(board, from, move);
      if (to === null || distances[to] !== Infinity || !mayEnter(to)) continue;
      distances[to] = (distances[from] ?? 0) + 1;
      queue.push(to);
    }
  }
  return distances;
}
