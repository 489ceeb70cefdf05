import { range } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { areaOf, indexOf, isInside, type Cell, type Size } from '../../grid/cell';
import { advance, type Direction } from '../../grid/direction';
import { MOVES, STARTER_BOARD, type Board, type Tile } from '../../traps/board';
import { NO_MOVES } from '../answers';
import { anyCell, namedCell } from '../cases';
import type { Case } from '../task';

export const [EMPTY, GEM, TRAP] = ['0', '1', '-1'];

/** What each move does. A program with a slip has another compass. */
export type Compass = Readonly<Record<string, Direction>>;
export const COMPASS: Compass = { U: 'N', D: 'S', L: 'W', R: 'E' };
export const SWAPPED: Compass = { U: 'W', D: 'E', L: 'N', R: 'S' };
export const UPSIDE_DOWN: Compass = { ...COMPASS, U: 'S', D: 'N' };

export function numberOf(tile: Tile): string {
  return tile === 'item' ? GEM : tile === 'trap' ? TRAP : EMPTY;
}

export function startOf(one: Case): number {
  return indexOf(one.size, namedCell(one));
}

export function boardOf({ size, cells }: Case): Board {
  const tiles = cells.map((cell) => (cell === GEM ? 'item' : cell === TRAP ? 'trap' : 'empty'));
  return { size, tiles, starts: [] };
}

export function onStarterBoard(...args: (string | number)[]): Case {
  return { size: STARTER_BOARD.size, cells: STARTER_BOARD.tiles.map(numberOf), args: args.map(String) };
}

export function drawTiles(size: Size, random: Random, mix = [EMPTY, EMPTY, GEM, TRAP]): string[] {
  return range(areaOf(size)).map(() => pick(mix, random));
}

/** A board with someone on an empty cell of it. */
export function drawStart(size: Size, random: Random, mix?: string[]): Case {
  const start = anyCell(size, random);
  const cells = drawTiles(size, random, mix).with(indexOf(size, start), EMPTY);
  return { size, cells, args: [String(start.row), String(start.col)] };
}

export function withArg(one: Case, arg: string | number): Case {
  return { ...one, args: [...one.args, String(arg)] };
}

/** A start, and moves that stay on the board. */
export function drawWalk(size: Size, random: Random): Case {
  const one = drawStart(size, random);
  let moves = '';
  for (const length = 3 + random.below(7); moves.length < length;) {
    const longer = moves + pick(MOVES, random);
    if (staysOn(one, pathOf(one, longer))) moves = longer;
  }
  return withArg(one, moves);
}

export function stepFrom(cell: Cell, move: string, compass = COMPASS): Cell {
  const direction = compass[move];
  return direction ? advance(cell, direction) : cell;
}

export function movesIn(answer: string): string {
  return answer === NO_MOVES ? '' : answer;
}

/** Every cell that some moves stand on, the start included, with no regard for the edges. */
export function pathOf(one: Case, moves: string, compass = COMPASS): Cell[] {
  let at = namedCell(one);
  return [at, ...[...movesIn(moves)].map((move) => (at = stepFrom(at, move, compass)))];
}

export function staysOn({ size }: Case, path: readonly Cell[]): boolean {
  return path.every((cell) => isInside(size, cell));
}
