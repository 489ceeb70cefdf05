import { remembered } from '../../core/remember';
import { exitsOn, ITEM_POINTS, MOVES, STARTER_MOVES, type Board } from '../../traps/board';
import { greedyScore } from '../../traps/greed';
import { solvePar, type Par } from '../../traps/par';
import { walkOf } from '../../traps/walk';
import { NO_MOVES } from '../answers';
import { lastArg, namedCell, valueAt } from '../cases';
import type { Case, Task } from '../task';
import {
  boardOf,
  drawStart,
  EMPTY,
  GEM,
  movesIn,
  onStarterBoard,
  pathOf,
  startOf,
  staysOn,
  stepFrom,
  TRAP,
  withArg,
} from './boards';

/** Trying every route of this length takes a few thousand calls. */
const MOST_MOVES = 6;
const MIX = [EMPTY, EMPTY, EMPTY, GEM, GEM, TRAP, TRAP];
const BARREN_MIX = [EMPTY, TRAP, TRAP];

const budgetOf = (one: Case): number => Number(lastArg(one));

export const parOf = remembered((one: Case): Par => solvePar(boardOf(one), startOf(one), budgetOf(one)));

/** Null for a route that leaves the board or is over the budget. */
export function scoreOf(one: Case, given: string): number | null {
  const moves = movesIn(given);
  const isAllowed = moves.length <= budgetOf(one) && staysOn(one, pathOf(one, moves));
  return isAllowed ? walkOf(boardOf(one), startOf(one), moves).score : null;
}

function withoutTraps(one: Case): Board {
  const board = boardOf(one);
  return { ...board, tiles: board.tiles.map((tile) => (tile === 'trap' ? 'wall' : tile)) };
}

/** Every route within the budget, with what it would score if gems came back. */
function allRoutes(one: Case): { moves: string; believed: number }[] {
  const exits = exitsOn(boardOf(one));
  const routes: { moves: string; believed: number }[] = [];
  const tryFrom = (at: number, moves: string, believed: number): void => {
    routes.push({ moves, believed });
    for (const { move, to } of moves.length < budgetOf(one) ? (exits[at] ?? []) : [])
      tryFrom(to, moves + move, believed + ITEM_POINTS * Number(one.cells[to]));
  };
  tryFrom(startOf(one), '', 0);
  return routes;
}

/** Whether every route that is best when gems come back really scores less than par. */
function punishesGemTwice(one: Case): boolean {
  const routes = allRoutes(one);
  const best = Math.max(...routes.map(({ believed }) => believed));
  return routes.every(({ moves, believed }) => believed < best || scoreOf(one, moves) !== parOf(one).score);
}

/** Whether every move loses. */
function isHemmedIn(one: Case): boolean {
  const isRinged = MOVES.every((move) => (valueAt(one, stepFrom(namedCell(one), move)) ?? TRAP) === TRAP);
  return isRinged && allRoutes(one).every(({ moves, believed }) => moves === '' || believed < 0);
}

const needsATrap = (one: Case): boolean =>
  solvePar(withoutTraps(one), startOf(one), budgetOf(one)).score < parOf(one).score;
const needsEveryMove = (one: Case): boolean => parOf(one).moves === budgetOf(one);
const greedOf = (one: Case): number | null => greedyScore(boardOf(one), startOf(one), budgetOf(one));

export const route: Task = {
  cells: 'tiles',
  args: ['row', 'col', 'budget'],
  form: 'moves',
  origin: 0,
  example: onStarterBoard(0, 0, STARTER_MOVES),
  draw: (size, random) =>
    withArg(drawStart(size, random, random.below(12) > 0 ? MIX : BARREN_MIX), MOST_MOVES - random.below(3)),
  answer: (one) => parOf(one).route || NO_MOVES,
  accepts: (one, given) => scoreOf(one, given) === parOf(one).score,
  edges: [
    needsATrap,
    needsEveryMove,
    punishesGemTwice,
    (one) => solvePar(boardOf(one), startOf(one), budgetOf(one) + 1).score > parOf(one).score,
    (one) => !needsATrap(one) && greedOf(one) !== parOf(one).score,
    isHemmedIn,
  ],
  slips: {},
  diagnose(one, given) {
    const path = pathOf(one, given);
    if (!staysOn(one, path)) return 'off-board';
    if (movesIn(given).length > budgetOf(one)) return 'over-budget';
    const entered = path.slice(1).map((cell) => valueAt(one, cell));
    const believed = entered.reduce((sum, value) => sum + ITEM_POINTS * Number(value), 0);
    if (believed >= parOf(one).score) return 'gem-twice';
    if (parOf(one).score === 0) return 'never-stops';
    const score = scoreOf(one, given);
    if (given === NO_MOVES) return null;
    if (needsEveryMove(one) && entered.length === budgetOf(one) - 1) return 'spare-move';
    if (needsATrap(one) && !entered.includes(TRAP)) return 'avoids-traps';
    return score === greedOf(one) ? 'greedy' : null;
  },
  sketch: (one, moves) => ({ path: pathOf(one, moves) }),
};
