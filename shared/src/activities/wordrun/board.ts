import { range } from '../../core/lists';
import { pick, shuffled, type Random } from '../../core/random';
import { areaOf, cellAt } from '../../grid/cell';
import { cellsWith, withTile, type Board, type Tile } from '../../traps/board';
import type { Place } from './types';

/** Wider than it is tall, to leave a phone room for its keyboard. */
const SIZE = { rows: 5, cols: 7 };
const TRAPS = 5;
const GEMS = 6;

/** No two traps touch, so every gem can be reached without crossing one. */
export function drawBoard(random: Random): Board {
  const start = (areaOf(SIZE) - 1) / 2;
  const cells = shuffled(range(areaOf(SIZE)), random).filter((cell) => cell !== start);
  const traps: number[] = [];
  for (const cell of cells)
    if (traps.length < TRAPS && !traps.some((trap) => touches(trap, cell))) traps.push(cell);
  const gems = shuffled(cells, random).filter((cell) => !traps.includes(cell));
  const bare = { size: SIZE, tiles: Array<Tile>(areaOf(SIZE)).fill('empty'), starts: [start] };
  return withTile(withTile(bare, traps, 'trap'), gems.slice(0, GEMS), 'item');
}

function touches(one: number, other: number): boolean {
  const [first, second] = [cellAt(SIZE, one), cellAt(SIZE, other)];
  return Math.abs(first.row - second.row) <= 1 && Math.abs(first.col - second.col) <= 1;
}

/** With a new gem for one that has been taken. */
export function refilled(board: Board, place: Place, random: Random): Place {
  if (place.items.length >= cellsWith(board, 'item').length) return place;
  const free = range(board.tiles.length).filter(
    (cell) => board.tiles[cell] !== 'trap' && cell !== place.at && !place.items.includes(cell),
  );
  return { ...place, items: [...place.items, pick(free, random)] };
}
