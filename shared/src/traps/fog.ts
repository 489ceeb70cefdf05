import { itemAt, range } from '../core/lists';
import { neighboursOf } from '../grid/neighbours';
import { cellsWith, destination, distancesFrom, type Board, type Move } from './board';
import { moveNearer, positionAfter, walkOf, type Walk } from './walk';

/** Only what a player in the fog sees. */
export interface FogKnowledge {
  /** With hidden traps shown as empty. */
  readonly board: Board;
  /** Those not yet collected. */
  readonly items: readonly number[];
  /** How many traps are round each visited cell. */
  readonly counts: Readonly<Record<number, number>>;
}

/** Every cell that is certain, whether seen or worked out. Walls are in neither list. */
export interface Deduction {
  readonly safe: number[];
  readonly traps: number[];
}

/** Exactly this many of these cells are traps. */
interface Clue {
  readonly cells: readonly number[];
  readonly traps: number;
}

export function withoutTraps({ size, tiles, starts }: Board): Board {
  return { size, tiles: tiles.map((tile) => (tile === 'trap' ? 'empty' : tile)), starts };
}

/** The careful walk's moves, and a fifth more. */
export function fogBudget({ moves }: Walk): number {
  return moves + Math.ceil(moves / 5);
}

export function neighbouringTraps(board: Board, index: number): number {
  return neighboursOf(board.size, index).filter((cell) => board.tiles[cell] === 'trap').length;
}

/** Reasons as a person does: from one number at a time, and when that runs dry, from two that overlap. */
export function deduce({ board, items, counts }: FogKnowledge): Deduction {
  const isTrap = board.tiles.map((tile, cell): boolean | null => {
    if (tile !== 'empty') return tile === 'trap';
    return cell in counts || items.includes(cell) || board.starts.includes(cell) ? false : null;
  });
  let clues = Object.entries(counts).map(([cell, traps]): Clue => ({
    cells: neighboursOf(board.size, Number(cell)),
    traps,
  }));

  for (;;) {
    clues = clues
      .map(({ cells, traps }) => ({
        cells: cells.filter((cell) => isTrap[cell] === null),
        traps: traps - cells.filter((cell) => isTrap[cell]).length,
      }))
      .filter(({ cells }) => cells.length > 0);
    const plain = clues.filter(({ cells, traps }) => traps === 0 || traps === cells.length);
    const certain = plain.length > 0 ? plain : compareClues(clues);
    if (certain.length === 0) break;
    for (const { cells, traps } of certain) for (const cell of cells) isTrap[cell] = traps > 0;
  }

  const floor = range(isTrap.length).filter((cell) => board.tiles[cell] !== 'wall');
  return {
    safe: floor.filter((cell) => isTrap[cell] === false),
    traps: floor.filter((cell) => isTrap[cell]),
  };
}

/**
 * If one clue has as many more traps than another as it has cells of its own, then those cells are all
 * traps, and the other's own cells are all safe.
 */
function compareClues(clues: readonly Clue[]): Clue[] {
  for (const more of clues) {
    for (const fewer of clues) {
      const traps = more.cells.filter((cell) => !fewer.cells.includes(cell));
      if (more.traps - fewer.traps !== traps.length) continue;
      const safe = fewer.cells.filter((cell) => !more.cells.includes(cell));
      if (traps.length + safe.length === 0) continue;
      return [
        { cells: traps, traps: traps.length },
        { cells: safe, traps: 0 },
      ];
    }
  }
  return [];
}

/**
 * A step that is certainly safe: towards an item, or towards a cell whose number may open the way to
 * one, whichever promises the shorter trip. Null when only a guess could get any further.
 */
export function carefulMove(knowledge: FogKnowledge, at: number): Move | null {
  const { board, items, counts } = knowledge;
  const deduction = deduce(knowledge);
  const [safe, traps] = [new Set(deduction.safe), new Set(deduction.traps)];
  const isUnknown = (cell: number): boolean =>
    !safe.has(cell) && !traps.has(cell) && board.tiles[cell] !== 'wall';
  const fromHere = distancesFrom(board, [at], (cell) => safe.has(cell));
  const toAnItem = distancesFrom(board, items, (cell) => !traps.has(cell));

  const lookouts = deduction.safe.filter(
    (cell) => !(cell in counts) && neighboursOf(board.size, cell).some(isUnknown),
  );
  const tripVia = (cell: number): number => itemAt(fromHere, cell) + itemAt(toAnItem, cell);
  const goals = [...items, ...lookouts].filter((cell) => cell !== at && tripVia(cell) !== Infinity);
  const shortest = Math.min(...goals.map(tripVia));
  const goal = goals.find((cell) => tripVia(cell) === shortest);
  if (goal === undefined) return null;
  const toGoal = distancesFrom(board, [goal], (cell) => safe.has(cell) || cell === at);
  return moveNearer(board, at, toGoal);
}

/** The walk of a player who never guesses, as far as the last item that it collects. */
export function carefulWalk(board: Board, start: number, budget = Infinity): Walk {
  const seen = withoutTraps(board);
  const counts: Record<number, number> = {};
  let items = cellsWith(board, 'item');
  let [at, route, worthwhile] = [start, '', ''];
  while (items.length > 0 && route.length < budget) {
    counts[at] = neighbouringTraps(board, at);
    const move = carefulMove({ board: seen, items, counts }, at);
    if (move === null) break;
    at = destination(board, at, move) ?? at;
    route += move;
    if (items.includes(at)) worthwhile = route;
    items = items.filter((item) => item !== at);
  }
  return walkOf(board, start, worthwhile);
}

/** The walk of a player who ignores the numbers and heads straight for the nearest item in reach. */
export function blindWalk(board: Board, start: number, budget: number): Walk {
  let position = positionAfter(board, start, '');
  let route = '';
  for (;;) {
    const distances = distancesFrom(board, cellsWith(position.board, 'item'));
    const move = moveNearer(board, position.at, distances);
    if (move === null || route.length + itemAt(distances, position.at) > budget) break;
    position = positionAfter(position.board, position.at, move);
    route += move;
  }
  return walkOf(board, start, route);
}
