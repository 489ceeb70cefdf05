import { itemAt } from '../../core/lists';
import type { Cell } from '../../grid/cell';
import { NO_MOVES } from '../answers';
import { cellsHolding, namedCell, valueAt } from '../cases';
import type { Case, Task } from '../task';
import {
  COMPASS,
  drawStart,
  EMPTY,
  GEM,
  movesIn,
  onStarterBoard,
  pathOf,
  staysOn,
  SWAPPED,
  TRAP,
  UPSIDE_DOWN,
} from './boards';

const FEW_GEMS = [...new Array<string>(6).fill(EMPTY), GEM, TRAP];

type Distance = (down: number, across: number) => number;

const inMoves: Distance = (down, across) => Math.abs(down) + Math.abs(across);

/** The moves to the gem that some measure makes the nearest: the first of equals. */
function walkBy(distance: Distance): (one: Case) => string {
  return (one) => {
    const from = namedCell(one);
    const offsets = cellsHolding(one, GEM).map(({ row, col }): Cell => ({
      row: row - from.row,
      col: col - from.col,
    }));
    const [offset] = offsets.sort((a, b) => distance(a.row, a.col) - distance(b.row, b.col));
    if (!offset) return NO_MOVES;
    const { row, col } = offset;
    return (row < 0 ? 'U' : 'D').repeat(Math.abs(row)) + (col < 0 ? 'L' : 'R').repeat(Math.abs(col));
  };
}

const answer = walkBy(inMoves);
const toFirstGem = walkBy(() => 0);
const bySignedDistance = walkBy((down, across) => down + across);

function reachesGem(one: Case, given: string, compass = COMPASS): boolean {
  const path = pathOf(one, given, compass);
  return staysOn(one, path) && valueAt(one, itemAt(path, path.length - 1)) === GEM;
}

function isShortest(one: Case, given: string, compass = COMPASS): boolean {
  const best = movesIn(answer(one));
  return movesIn(given).length === best.length && (best === '' || reachesGem(one, given, compass));
}

export const nearest: Task = {
  cells: 'tiles',
  args: ['row', 'col'],
  form: 'moves',
  origin: 0,
  example: onStarterBoard(0, 0),
  draw: (size, random) => drawStart(size, random, FEW_GEMS),
  answer,
  accepts: isShortest,
  edges: [
    (one) => answer(one) === NO_MOVES,
    // With one gem, no other can make a wrong walk right.
    ...[/^U+L+$/, /^D+R+$/, /^U+$/].map(
      (way) => (one: Case) => cellsHolding(one, GEM).length === 1 && way.test(answer(one)),
    ),
    (one) => cellsHolding(one, GEM).length === 1 && one.cells.at(-1) === GEM,
    // On most boards these two slips give one answer.
    (one) => toFirstGem(one) !== bySignedDistance(one),
  ],
  slips: {
    'first-gem': toFirstGem,
    'signed-distance': bySignedDistance,
    'straight-line': walkBy(Math.hypot),
  },
  gistOf: (moves) => [...moves].sort().join(''),
  diagnose(one, given) {
    if (isShortest(one, given, UPSIDE_DOWN)) return 'upside-down';
    if (isShortest(one, given, SWAPPED)) return 'swapped-moves';
    if (!staysOn(one, pathOf(one, given))) return 'off-board';
    return reachesGem(one, given) ? 'not-nearest' : 'no-gem';
  },
  sketch: (one, moves) => ({ path: pathOf(one, moves) }),
};
