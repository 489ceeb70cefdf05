import { range } from '../../core/lists';
import { shuffled, type Random } from '../../core/random';
import { areaOf, indexOf } from '../../grid/cell';
import { distancesFrom, ITEM_POINTS, withTile, type Board, type Tile } from '../board';
import { solvePar } from '../par';
import type { Difficulty, Generated, GenerateRequest } from './request';

const TRIES = 40;
const FIRE_SHARES: Readonly<Record<Difficulty, number>> = { easy: 0.02, medium: 0.06, hard: 0.12 };
const WALL_SHARE = 0.08;

/** Gems on every side of a start in the middle, and more of them than the moves can reach, so that rivals must guess the way. */
export function centralBoard(
  { size, difficulty, walls, moves }: GenerateRequest,
  random: Random,
): Generated | null {
  const area = areaOf(size);
  const start = indexOf(size, { row: size.rows >> 1, col: size.cols >> 1 });
  const budget = moves ?? size.rows + size.cols - 2;
  const empty: Board = { size, tiles: Array<Tile>(area).fill('empty'), starts: [start] };
  const distances = distancesFrom(empty, [start]);
  const away = range(area).filter((cell) => (distances[cell] ?? 0) > 1);
  const gemCount = Math.min(Math.max(size.rows, size.cols), away.length);
  const [fireCount, wallCount] = [
    Math.round(area * FIRE_SHARES[difficulty]),
    walls ? Math.round(area * WALL_SHARE) : 0,
  ];

  let tooEasy: Generated | null = null;
  for (let tries = 0; tries < TRIES; tries++) {
    const cells = shuffled(away, random);
    const gems = cells.splice(0, gemCount);
    const lit = withTile(withTile(empty, gems, 'item'), cells.splice(0, fireCount), 'trap');
    const board = withTile(lit, cells.splice(0, wallCount), 'wall');
    const safely = distancesFrom(board, [start], (cell) => board.tiles[cell] !== 'trap');
    if (gems.some((gem) => safely[gem] === Infinity)) continue;
    const { score } = solvePar(board, start, budget);
    if (score <= 0) continue;
    if (score < gemCount * ITEM_POINTS) return { board, budget, target: null, compromise: null };
    tooEasy = { board, budget, target: null, compromise: { code: 'easier-than-asked' } };
  }
  return tooEasy;
}
